#pragma once

#include "formats/CellReader.h"
#include "formats/ChunkReader.h"

namespace recondesk::formats {

/// A figure that a file states about its own rows.
struct StatedTotal {
    std::string label;
    Decimal value;
    int column = noColumn; ///< What it sums. A column that the layout lacks sums to 0.
    bool countsRows = false;
    std::optional<std::size_t> rule; ///< The kind of row that it covers, if not all.
    bool mayBeNet = false;           ///< Someone's own sum of amounts, in which money out may be taken off.
    std::uint64_t offset = 0;
};

struct Trailer {
    std::uint64_t bodyEnd = 0;
    std::vector<StatedTotal> totals;
    std::optional<Fault> fault; ///< The format needs a trailer, and it is missing or cannot be read.
};

/// Looks at the lines after the last row.
Result<Trailer> readTrailer(const Document& document, const Layout& layout, CellReader& cells, const TimeParser& times);

/// What the rows really come to, in billionths, for each of a trailer's totals.
struct ControlSums {
    std::vector<WideSum> totals;
    WideSum net = 0;

    void add(const ControlSums& other);
};

/// One fault for each total that is off.
std::vector<Fault> compareTotals(const Trailer& trailer, const ControlSums& sums);

} // namespace recondesk::formats
