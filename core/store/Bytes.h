#pragma once

#include "domain/Error.h"

#include <memory>
#include <optional>
#include <string_view>

struct evp_md_ctx_st;

namespace recondesk::store {

std::string compress(std::string_view bytes);
Result<std::string> decompress(std::string_view packed);

class Sha256 {
public:
    Sha256();
    Sha256& add(std::string_view bytes);
    /// In hexadecimal. Call it once.
    std::string finish();

private:
    std::unique_ptr<evp_md_ctx_st, void (*)(evp_md_ctx_st*)> m_context;
};

/// Writes the stored form of lists: numbers in LEB128, and text after its length.
class ByteWriter {
public:
    ByteWriter& count(std::uint64_t value) {
        for (; value >= 0x80; value >>= 7) {
            m_bytes += static_cast<char>(value | 0x80);
        }
        m_bytes += static_cast<char>(value);
        return *this;
    }
    ByteWriter& number(std::int64_t value) {
        return count((static_cast<std::uint64_t>(value) << 1) ^ static_cast<std::uint64_t>(value >> 63));
    }
    ByteWriter& text(std::string_view value) {
        count(value.size()).m_bytes += value;
        return *this;
    }
    std::string& bytes() { return m_bytes; }
    const std::string& bytes() const { return m_bytes; }

private:
    std::string m_bytes;
};

/// Reads what ByteWriter wrote. Past damage it gives empty values, and check() fails.
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes) : m_rest(bytes) {}

    bool atEnd() const { return m_rest.empty() || m_damaged; }
    bool damaged() const { return m_damaged; }
    std::uint64_t count();
    std::int64_t number() {
        const std::uint64_t folded = count();
        return static_cast<std::int64_t>((folded >> 1) ^ (0 - (folded & 1)));
    }
    std::string text();
    template <typename T>
    T expect(std::optional<T> value) {
        m_damaged = m_damaged || !value;
        return value.value_or(T{});
    }
    Result<> check(const char* what) const {
        return m_damaged ? fail(ErrorCode::StoredDataDamaged, {what}) : Result<>();
    }

private:
    std::string_view m_rest;
    bool m_damaged = false;
};

} // namespace recondesk::store
