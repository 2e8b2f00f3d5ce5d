#pragma once

#include "formats/Conventions.h"
#include "formats/Encoding.h"

#include <deque>

namespace recondesk::formats {

/// Turns one file's cells into text and numbers. Each thread has its own.
class CellReader {
public:
    explicit CellReader(const Conventions& conventions) : m_conventions(conventions) {}

    Result<std::string> decoded(std::string_view bytes);
    /// Fails unless `bytes` is text in the file's encoding.
    Result<> checkBytes(std::string_view bytes);
    /// The cell's bare value.
    Result<std::string> text(std::string_view cell) { return decoded(cell).transform(cleanCell); }

    /// False, having set error(), if the cell holds no good id. The id lives as long as the cell, or until forget().
    bool id(std::string_view cell, std::string_view& value) {
        value = unwrapped(cell);
        return value.empty() || isOrdinaryId(value) || unusualId(cell, value);
    }

    /// The same, for the part of the cell that the pattern cuts out.
    bool idIn(std::string_view cell, const Pattern& pattern, std::string_view& value);

    /// False, having set error(), if the cell holds no number. An empty cell gives no value.
    bool number(std::string_view cell, std::optional<Decimal>& value) {
        const std::string_view bare = unwrapped(cell);
        if (bare.empty()) {
            value.reset();
            return true;
        }
        // With three decimals, the point may be marking thousands.
        return (parsePlainDecimal(bare, value.emplace()) && value->decimals != 3) || unusualNumber(cell, value);
    }

    bool numberIn(std::string_view cell, const Pattern& pattern, std::optional<Decimal>& value);

    /// For text that is already decoded and bare.
    Result<Decimal> numberIn(std::string_view bare) const;

    std::string_view keep(std::string text) { return m_kept.emplace_back(std::move(text)); }
    void forget() { m_kept.clear(); }

    bool refuse(Error error) {
        m_error = std::move(error);
        return false;
    }
    const Conventions& conventions() const { return m_conventions; }
    Error& error() { return m_error; }

private:
    static bool isOrdinaryId(std::string_view id);
    bool unusualId(std::string_view cell, std::string_view& value);
    bool takeId(std::string bare, std::string_view& value);
    bool takeNumber(const std::string& bare, std::optional<Decimal>& value);
    bool unusualNumber(std::string_view cell, std::optional<Decimal>& value);
    Result<Decoder*> decoder();

    const Conventions& m_conventions;
    std::optional<Decoder> m_decoder;
    std::string m_nonAscii;
    std::deque<std::string> m_kept;
    Error m_error;
};

inline bool CellReader::isOrdinaryId(std::string_view id) {
    constexpr std::size_t shortEnough = 128;
    // Ids like '0123 and 4.2E+27 show it in their first bytes.
    const bool numberLike = isDigit(id[0]) && id.size() > 2 && (id[1] == '.' || id[1] == ',' || id[2] == '+');
    const bool plainStart = id[0] != '\'' && id[0] != '#' && !numberLike;
    constexpr std::size_t longestPlaceholder = 6;
    return plainStart && id.size() <= shortEnough && isAsciiWithoutQuotes(id) &&
           (id.size() > longestPlaceholder || !isPlaceholder(id));
}

} // namespace recondesk::formats
