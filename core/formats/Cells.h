#pragma once

#include "formats/Tokenizer.h"

#include <cstring>
#include <vector>

namespace recondesk::formats {

inline constexpr auto npos = std::string_view::npos;

inline bool isDigit(char byte) {
    return byte >= '0' && byte <= '9';
}

/// Without spaces, tabs and carriage returns at the ends. Safe on bytes that are not yet decoded.
inline std::string_view trimmed(std::string_view text) {
    while (!text.empty() && static_cast<unsigned char>(text.back()) <= ' ') {
        text.remove_suffix(1);
    }
    while (!text.empty() && static_cast<unsigned char>(text.front()) <= ' ') {
        text.remove_prefix(1);
    }
    return text;
}

/// Takes off the padding, quotation marks and backtick that exporters put around a value. Quotation marks
/// inside are left doubled; cleanCell does the whole job.
inline std::string_view unwrapped(std::string_view cell) {
    cell = trimmed(cell);
    if (cell.size() >= 2 && cell.front() == '"' && cell.back() == '"') {
        cell = trimmed(cell.substr(1, cell.size() - 2));
    }
    return cell.starts_with('`') ? trimmed(cell.substr(1)) : cell;
}

/// Whether `highBits`, applied to the text eight bytes at a time, ever sets a byte's top bit.
template <typename Marker>
bool marksAnyByte(std::string_view text, Marker highBits) {
    std::uint64_t marks = 0;
    std::uint64_t word = 0;
    if (text.size() < sizeof word) {
        for (const char byte : text) {
            word = word << 8 | static_cast<unsigned char>(byte);
        }
    } else {
        for (std::size_t at = 0; at + sizeof word < text.size(); at += sizeof word) {
            std::memcpy(&word, text.data() + at, sizeof word);
            marks |= highBits(word);
        }
        std::memcpy(&word, text.data() + text.size() - sizeof word, sizeof word);
    }
    return ((marks | highBits(word)) & 0x8080808080808080U) != 0;
}

/// For a few bytes, for which calling memcmp costs more than comparing.
inline bool sameBytes(std::string_view left, std::string_view right) {
    if (left.size() != right.size()) {
        return false;
    }
    std::size_t at = 0;
    while (at + 8 <= left.size() && std::memcmp(left.data() + at, right.data() + at, 8) == 0) {
        at += 8;
    }
    while (at < left.size() && left[at] == right[at]) {
        ++at;
    }
    return at == left.size();
}

inline bool isAscii(std::string_view text) {
    return !marksAnyByte(text, [](std::uint64_t word) { return word; });
}

inline bool isAsciiWithoutQuotes(std::string_view text) {
    // A quotation mark becomes a zero byte, from which taking one borrows the top bit.
    constexpr std::uint64_t ones = 0x0101010101010101U;
    return !marksAnyByte(text, [](std::uint64_t word) { return word | ((word ^ (ones * '"')) - ones); });
}

/// The bare value of a UTF-8 cell: also without ="…", an apostrophe before digits, or wide and no-break spaces.
std::string cleanCell(std::string_view cell);

/// What databases and reports write for no value, such as NULL or a dash.
bool isPlaceholder(std::string_view bare);

/// The cells of one line, as they are written.
std::vector<std::string> rawCells(std::string_view line, Dialect dialect);
/// The bare values of one line of UTF-8.
std::vector<std::string> splitLine(std::string_view line, char delimiter);

/// Joins cells that a bare comma split, where each real cell starts with `prefix`. `starts` is working memory.
RowCells rejoined(const RowCells& row, char prefix, std::vector<std::uint32_t>& starts);

/// Between commas, for a message.
std::string listed(const std::vector<std::string>& names);

/// With full-width letters, digits and signs as their ASCII twins.
std::string halfWidth(std::string_view text);
std::string upperCase(std::string_view text);
/// A column's name as it is compared: whatever its case, width, spaces, hyphens and underscores.
std::string columnKey(std::string_view name);

} // namespace recondesk::formats
