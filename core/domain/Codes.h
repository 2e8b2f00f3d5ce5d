#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace recondesk {

/// Specialised for each enum that is stored or printed: `all` holds its stable codes, in the enum's order.
template <typename Enum>
struct Codes;

template <typename Enum>
constexpr std::string_view codeOf(Enum value) {
    return Codes<Enum>::all.at(static_cast<std::size_t>(value));
}

template <typename Enum>
constexpr std::optional<Enum> fromCode(std::string_view code) {
    for (std::size_t index = 0; index < Codes<Enum>::all.size(); ++index) {
        if (Codes<Enum>::all[index] == code) {
            return static_cast<Enum>(index);
        }
    }
    return std::nullopt;
}

} // namespace recondesk
