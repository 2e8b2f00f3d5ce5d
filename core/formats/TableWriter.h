#pragma once

#include "formats/Packed.h"

#include <deque>
#include <span>

namespace recondesk::formats {

/// Writes rows as comma-separated UTF-8, one to a line, and pads them all to the widest.
class TableWriter {
public:
    /// The text is held to the allowance, as a short file can repeat a long cell.
    explicit TableWriter(Allowance& allowance) : m_allowance(allowance) {}

    /// Columns count from 0 and must rise. An empty cell need not be given.
    Result<> cell(std::size_t column, std::string_view text);
    Result<> endRow();
    /// A row that starts with its line in the original.
    Result<> row(std::int64_t line, std::span<const std::string> cells);
    std::size_t rows() const { return m_widths.size(); }
    bool hasCells() const { return m_widest > 0; }

    /// With `columns`, it starts with a header for rows that have their lines.
    Result<Document> finish(std::string name, Document::Kind kind, std::span<const std::string> columns = {});

private:
    Allowance& m_allowance;
    std::string m_row;
    std::size_t m_width = 0;
    std::size_t m_widest = 0;
    std::deque<std::string> m_blocks;
    std::vector<std::uint16_t> m_widths;
};

/// To the 15 digits that a spreadsheet keeps. A whole number with more has lost some, and is written like 4.2E+27.
std::string numberText(double number);

} // namespace recondesk::formats
