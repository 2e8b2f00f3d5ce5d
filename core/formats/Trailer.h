#pragma once

#include "formats/CellReader.h"
#include "formats/ChunkReader.h"

namespace recondesk::formats {

/// A line that may state totals.
struct FigureLine {
    std::uint64_t offset = 0;
    std::vector<std::string> cells;
    std::string first; ///< Its first cell that is not empty.
    std::size_t filled = 0;

    FigureLine(std::uint64_t at, std::vector<std::string> bareCells);
    bool isTotalRow() const;
};

/// A figure that a file states about its own rows.
struct StatedTotal {
    std::string label;
    WideSum value = 0; ///< In billionths.
    const TotalRule* rule = nullptr;
    int column = noColumn;              ///< What it sums. A column that the layout lacks sums to 0.
    std::optional<std::size_t> rowRule; ///< The kind of row that it covers, if not all.
    std::optional<Currency> currency;
    bool mayBeNet = false; ///< Someone's own sum of amounts, in which money out may be taken off.
    std::uint64_t offset = 0;

    static StatedTotal of(const TotalRule& rule, const Layout& layout);
    /// Empty if the rows come to it.
    std::optional<Error> mismatch(WideSum actual) const;
};

/// What `lines` state for one rule; labels are looked for in the first, and their figures in the second.
FaultOr<std::vector<StatedTotal>> findTotals(const TotalRule& rule, std::span<const FigureLine> lines,
                                             const Layout& layout, const CellReader& cells);

struct Trailer {
    std::uint64_t bodyEnd = 0;
    std::vector<StatedTotal> totals;
    std::optional<Fault> fault; ///< The format needs a trailer, and it is missing or cannot be read.
};

/// Looks at the lines after the last row.
Result<Trailer> readTrailer(const Document& document, const Layout& layout, CellReader& cells, const TimeParser& times);

} // namespace recondesk::formats
