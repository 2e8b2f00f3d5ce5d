#include "formats/TableWriter.h"

#include "formats/Cells.h"
#include "formats/Limits.h"

#include <array>
#include <charconv>
#include <cmath>

namespace recondesk::formats {
namespace {

void addCell(std::string& row, std::string_view text) {
    const auto isPlain = [](char byte) {
        return byte != ',' && byte != '"' && static_cast<unsigned char>(byte) >= ' ';
    };
    if (std::ranges::all_of(text, isPlain)) {
        row += text;
        return;
    }
    row += '"';
    for (const char byte : text) {
        row.append(byte == '"' ? 2 : 1, static_cast<unsigned char>(byte) < ' ' ? ' ' : byte);
    }
    row += '"';
}

} // namespace

Result<> TableWriter::cell(std::size_t column, std::string_view text) {
    if (text.empty()) {
        return {};
    }
    if (column >= limits::columns) {
        return fail(ErrorCode::TooManyColumns, {std::to_string(limits::columns)});
    }
    if (column < m_width) {
        return fail(ErrorCode::Workbook);
    }
    m_row.append(column + 1 - std::max<std::size_t>(m_width, 1), ',');
    m_width = column + 1;
    addCell(m_row, text);
    return m_row.size() < limits::rowBytes ? Result<>()
                                           : fail(ErrorCode::RowTooLong, {std::to_string(limits::rowBytes >> 10)});
}

Result<> TableWriter::endRow() {
    constexpr std::size_t blockBytes = std::size_t{1} << 18;
    m_row += '\n';
    if (m_blocks.empty() || m_blocks.back().size() + m_row.size() > blockBytes) {
        m_blocks.emplace_back().reserve(blockBytes);
    }
    m_blocks.back() += m_row;
    m_widths.push_back(static_cast<std::uint16_t>(m_width));
    m_widest = std::max(m_widest, std::exchange(m_width, 0));
    const std::size_t written = m_row.size();
    m_row.clear();
    return m_allowance.spend(written + sizeof(std::uint16_t));
}

Result<> TableWriter::row(std::int64_t line, std::span<const std::string> cells) {
    RD_CHECK(cell(0, std::to_string(line)));
    for (std::size_t column = 0; column < cells.size(); ++column) {
        RD_CHECK(cell(column + 1, cells[column]));
    }
    return endRow();
}

Result<Document> TableWriter::finish(std::string name, Document::Kind kind, std::span<const std::string> columns) {
    std::string padded = "\uFEFF";
    if (kind != Document::Kind::Sheet) {
        padded += lineColumn;
        for (const std::string& column : columns) {
            addCell(padded += ',', column);
        }
        padded += '\n';
        m_widest = columns.size() + 1;
    }
    auto text = std::make_shared<TextBuffer>();
    text->add(padded);
    for (auto width = m_widths.begin(); !m_blocks.empty(); m_blocks.pop_front()) {
        for (std::string_view rest = m_blocks.front(); !rest.empty(); ++width) {
            const std::size_t padding = *width == 0 ? 0 : m_widest - *width;
            RD_CHECK(m_allowance.spend(padding));
            padded.assign(rest, 0, rest.find('\n'));
            rest.remove_prefix(padded.size() + 1);
            text->add(padded.append(padding, ',') += '\n');
        }
    }
    return Document{std::move(name), std::move(text), kind};
}

std::string numberText(double number) {
    constexpr int digits = 15;
    constexpr int mostDecimals = 10;
    std::array<char, 64> buffer{};
    const double size = std::abs(number);
    if (!(size < 1e15)) {
        return upperCase(
            {buffer.data(),
             std::to_chars(buffer.data(), buffer.data() + buffer.size(), number, std::chars_format::scientific).ptr});
    }
    const int whole = size < 1 ? 0 : static_cast<int>(std::log10(size)) + 1;
    const int decimals = std::clamp(digits - whole, 0, mostDecimals);
    std::string_view text(
        buffer.data(),
        std::to_chars(buffer.data(), buffer.data() + buffer.size(), number, std::chars_format::fixed, decimals).ptr);
    if (decimals > 0) {
        text = text.substr(0, text.find_last_not_of('0') + 1);
        text.remove_suffix(text.ends_with('.') ? 1 : 0);
    }
    return std::string(text);
}

} // namespace recondesk::formats
