#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace recondesk::formats {

/// Commas, semicolons, tabs and line ends are never part of a GB18030 or UTF-8 character.
struct Dialect {
    char delimiter = ',';
    char lineEnd = '\n';
    /// Of a fixed-width file: where each cell starts. A row that is shorter than `shortestRow`, or that lacks the
    /// space which `spaced` puts before each cell, comes out as one cell.
    std::span<const std::uint32_t> cellStarts;
    std::uint32_t shortestRow = 0;
    bool spaced = false;

    bool isFixed() const { return !cellStarts.empty(); }
};

/// One row's cells, as they are written: with their quotation marks and padding.
class RowCells {
public:
    RowCells(const char* text, const std::uint32_t* starts, std::size_t count, std::uint32_t separatorBytes = 1)
        : m_text(text), m_starts(starts), m_count(count), m_separatorBytes(separatorBytes) {}

    std::size_t size() const { return m_count; }
    std::string_view operator[](std::size_t column) const {
        return {m_text + m_starts[column], m_starts[column + 1] - m_starts[column] - m_separatorBytes};
    }
    /// From the start of the text that was tokenized.
    std::uint32_t offsetOf(std::size_t column) const { return m_starts[column]; }
    std::string_view whole() const { return {m_text + m_starts[0], m_starts[m_count] - m_starts[0] - 1}; }
    RowCells withStarts(const std::uint32_t* starts, std::size_t count) const { return {m_text, starts, count}; }

private:
    const char* m_text;
    const std::uint32_t* m_starts;
    std::size_t m_count;
    std::uint32_t m_separatorBytes;
};

/// Finds the cells and rows of a piece of text that starts at a row's start. Reuses its memory from call to call.
/// A quotation mark quotes only at the start of a cell; anywhere else it is text.
class Tokenizer {
public:
    struct Output {
        std::uint32_t* cellStarts = nullptr;
        std::uint32_t* rowStarts = nullptr; ///< Indexes into cellStarts.
        std::size_t rows = 0;
        bool ascii = true;
        std::optional<std::uint32_t> runawayQuote;
    };

    explicit Tokenizer(Dialect dialect) : m_dialect(dialect) {}

    /// `text` must outlive the rows. What follows the last line end is not a row.
    void tokenize(std::string_view text);

    std::size_t rowCount() const { return m_output.rows; }
    RowCells row(std::size_t index) const {
        const std::uint32_t first = m_output.rowStarts[index];
        return {m_text, m_output.cellStarts + first, m_output.rowStarts[index + 1] - first,
                m_dialect.isFixed() ? 0U : 1U};
    }
    /// The length of the whole rows.
    std::size_t rowsEnd() const { return m_output.cellStarts[m_output.rowStarts[m_output.rows]]; }
    /// False also if there is a zero byte.
    bool isAscii() const { return m_output.ascii; }
    /// A quotation mark that swallowed line ends and then closed in the middle of a cell.
    std::optional<std::uint32_t> runawayQuote() const { return m_output.runawayQuote; }

private:
    void cutAtFixedPlaces(std::string_view text);

    Dialect m_dialect;
    const char* m_text = nullptr;
    std::unique_ptr<std::uint32_t[]> m_memory;
    std::size_t m_capacity = 0;
    Output m_output;
};

/// Appends each run of zero or non-ASCII bytes and the byte after it, which in GBK may be half of a character.
/// Whether the text is validly encoded can be told from these alone.
void gatherNonAscii(std::string_view text, std::string& into);

/// `byte` must not be a space.
std::int64_t countByte(std::string_view text, char byte);

} // namespace recondesk::formats
