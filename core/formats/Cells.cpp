#include "formats/Cells.h"

#include <unicode/normalizer2.h>

#include <algorithm>
#include <array>

namespace recondesk::formats {
namespace {

std::string_view withoutPadding(std::string_view text) {
    // No-break, ideographic and zero-width spaces, and a stray byte order mark.
    constexpr auto spaces = std::to_array<std::string_view>({"\u00A0", "\u3000", "\u200B", "\uFEFF"});
    for (std::size_t before = 0; before != text.size();) {
        before = text.size();
        text = trimmed(text);
        for (const std::string_view space : spaces) {
            text.remove_prefix(text.starts_with(space) ? space.size() : 0);
            text.remove_suffix(text.ends_with(space) ? space.size() : 0);
        }
    }
    return text;
}

bool isWrapped(std::string_view text, std::string_view opening) {
    return text.size() > opening.size() && text.starts_with(opening) && text.ends_with('"');
}

} // namespace

std::string cleanCell(std::string_view cell) {
    std::string unquoted;
    cell = withoutPadding(cell);
    if (isWrapped(cell, "\"")) {
        for (std::size_t at = 1; at + 1 < cell.size(); at += cell[at] == '"' && cell[at + 1] == '"' ? 2 : 1) {
            unquoted += cell[at];
        }
        cell = withoutPadding(unquoted);
    }
    if (isWrapped(cell, "=\"")) {
        cell = cell.substr(2, cell.size() - 3);
    } else if (cell.starts_with('`') || (cell.size() > 1 && cell[0] == '\'' && isDigit(cell[1]))) {
        cell.remove_prefix(1);
    }
    return std::string(withoutPadding(cell));
}

bool isPlaceholder(std::string_view bare) {
    constexpr auto words = std::to_array<std::string_view>({"-", "--", "/", "...", "—", "\\N", "NULL", "null", "(null)",
                                                            "None", "nan", "NaN", "N/A", "n/a", "<auto>", "无"});
    return std::ranges::contains(words, bare);
}

std::vector<std::string> rawCells(std::string_view line, Dialect dialect) {
    const std::string ended = std::string(line) + '\n';
    dialect.lineEnd = '\n';
    Tokenizer tokenizer(dialect);
    tokenizer.tokenize(ended);
    if (tokenizer.rowCount() == 0) {
        return {std::string(line)};
    }
    const RowCells row = tokenizer.row(0);
    std::vector<std::string> cells;
    cells.reserve(row.size());
    for (std::size_t column = 0; column < row.size(); ++column) {
        cells.emplace_back(row[column]);
    }
    return cells;
}

std::vector<std::string> splitLine(std::string_view line, char delimiter) {
    std::vector<std::string> cells = rawCells(line, {.delimiter = delimiter});
    std::ranges::transform(cells, cells.begin(), cleanCell);
    return cells;
}

RowCells rejoined(const RowCells& row, char prefix, std::vector<std::uint32_t>& starts) {
    starts.assign({row.offsetOf(0)});
    for (std::size_t column = 1; column < row.size(); ++column) {
        if (row[column].starts_with(prefix)) {
            starts.push_back(row.offsetOf(column));
        }
    }
    starts.push_back(row.offsetOf(row.size()));
    return row.withStarts(starts.data(), starts.size() - 1);
}

std::string listed(const std::vector<std::string>& names) {
    std::string text;
    for (const std::string& name : names) {
        text.append(text.empty() ? "" : ", ").append(name);
    }
    return text;
}

std::string halfWidth(std::string_view text) {
    if (isAscii(text)) {
        return std::string(text);
    }
    std::string normal;
    icu::StringByteSink<std::string> sink(&normal);
    UErrorCode status = U_ZERO_ERROR;
    icu::Normalizer2::getNFKCInstance(status)->normalizeUTF8(0, text, sink, nullptr, status);
    return normal;
}

std::string upperCase(std::string_view text) {
    std::string upper(text);
    for (char& byte : upper) {
        byte = byte >= 'a' && byte <= 'z' ? static_cast<char>(byte - 'a' + 'A') : byte;
    }
    return upper;
}

std::string columnKey(std::string_view name) {
    std::string key = upperCase(halfWidth(name));
    std::erase_if(key, [](char byte) { return static_cast<unsigned char>(byte) <= ' ' || byte == '_' || byte == '-'; });
    return key;
}

} // namespace recondesk::formats
