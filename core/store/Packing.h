#pragma once

#include "domain/Codes.h"
#include "domain/Money.h"
#include "store/Bytes.h"

#include <tuple>

/// Stores a whole value in one column, from a single list of its fields.
namespace recondesk::store {

/// Specialised for each stored struct: `of` ties its fields. Their order is part of the workspace's format.
template <typename T>
struct Fields;

template <typename T>
void pack(ByteWriter& out, const T& value) {
    if constexpr (std::is_same_v<T, std::string>) {
        out.text(value);
    } else if constexpr (std::is_same_v<T, Currency>) {
        out.text(value.code());
    } else if constexpr (requires { Codes<T>::all; }) {
        out.text(codeOf(value));
    } else if constexpr (std::is_scalar_v<T>) {
        out.number(static_cast<std::int64_t>(value));
    } else if constexpr (requires { value.bits(); }) {
        out.number(value.bits());
    } else if constexpr (requires { value.has_value(); }) {
        out.count(value ? 1 : 0);
        if (value) {
            pack(out, *value);
        }
    } else if constexpr (requires { value.begin(); }) {
        out.count(value.size());
        for (const auto& item : value) {
            pack(out, item);
        }
    } else if constexpr (requires { std::tuple_size<T>::value; }) {
        std::apply([&](const auto&... field) { (pack(out, field), ...); }, value);
    } else {
        pack(out, Fields<T>::of(value));
    }
}

template <typename T>
void unpack(ByteReader& in, T& value) {
    if constexpr (std::is_same_v<T, std::string>) {
        value = in.text();
    } else if constexpr (std::is_same_v<T, Currency>) {
        value = in.expect(Currency::fromCode(in.text()));
    } else if constexpr (requires { Codes<T>::all; }) {
        value = in.expect(fromCode<T>(in.text()));
    } else if constexpr (std::is_scalar_v<T>) {
        value = static_cast<T>(in.number());
    } else if constexpr (requires { value.bits(); }) {
        value = T::fromBits(in.number());
    } else if constexpr (requires { value.has_value(); }) {
        if (in.count() != 0) {
            unpack(in, value.emplace());
        }
    } else if constexpr (requires { value.begin(); }) {
        for (std::uint64_t left = in.count(); left > 0 && !in.damaged(); --left) {
            if constexpr (requires { typename T::key_type; }) {
                typename T::key_type key{};
                unpack(in, key);
                unpack(in, value[key]);
            } else {
                unpack(in, value.emplace_back());
            }
        }
    } else {
        std::apply([&](auto&... field) { (unpack(in, field), ...); }, Fields<T>::of(value));
    }
}

template <typename... T>
std::string packed(const T&... values) {
    ByteWriter out;
    (pack(out, values), ...);
    return std::move(out.bytes());
}

/// Empty if the bytes are damaged.
template <typename T>
std::optional<T> unpacked(std::string_view bytes) {
    ByteReader in(bytes);
    T value{};
    unpack(in, value);
    return in.damaged() ? std::nullopt : std::optional(std::move(value));
}

} // namespace recondesk::store
