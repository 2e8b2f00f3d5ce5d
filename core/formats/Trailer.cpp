#include "formats/Trailer.h"

#include <QRegularExpression>

#include <span>

namespace recondesk::formats {
namespace {

struct Line {
    std::uint64_t offset;
    std::vector<std::string> cells;
    std::string first; ///< Its first cell that is not empty.
    std::size_t filled;
};

QRegularExpressionMatch search(const std::string& pattern, const std::string& text) {
    return QRegularExpression(QString::fromStdString(pattern)).match(QString::fromStdString(text));
}

/// The lines after the last one that is plainly a row, leaving out empty ones.
Result<std::vector<Line>> lastLines(const Document& document, const Layout& layout, CellReader& cells,
                                    const TimeParser& times) {
    constexpr std::uint64_t tailBytes = 1U << 16;
    constexpr std::size_t mostLines = 20;
    const std::uint64_t begin = document.bytes->size() - std::min(tailBytes, document.bytes->size() - layout.bodyBegin);
    std::string tail(begin == layout.bodyBegin ? 1 : 0, layout.dialect.lineEnd);
    const std::uint64_t base = begin - tail.size();
    RD_CHECK(document.bytes->append(begin, document.bytes->size() - begin, tail));

    std::vector<Line> lines;
    std::string_view rest = tail;
    for (std::size_t at = 0; lines.size() < mostLines && (at = rest.rfind(layout.dialect.lineEnd)) != rest.npos;) {
        const auto text = cells.decoded(rest.substr(at + 1));
        rest = rest.substr(0, at);
        // An odd quotation mark may end a cell that began on an earlier line.
        if (!text || std::ranges::count(*text, '"') % 2 != 0) {
            break;
        }
        Line line{.offset = base + at + 1, .cells = splitLine(*text, layout.dialect.delimiter)};
        if (line.cells.size() == layout.columns.size() && times.parse(line.cells[layout.columnOf(Field::Time)])) {
            break;
        }
        const auto isFilled = [](const std::string& cell) { return !cell.empty(); };
        line.filled = std::ranges::count_if(line.cells, isFilled);
        if (line.filled > 0) {
            line.first = *std::ranges::find_if(line.cells, isFilled);
            lines.insert(lines.begin(), std::move(line));
        }
    }
    return lines;
}

bool isTotalRow(const Line& line) {
    const std::string key = columnKey(line.first);
    const std::string_view label = std::string_view(key).substr(0, key.find_first_of(":("));
    constexpr auto labels =
        std::to_array<std::string_view>({"合计", "总计", "共计", "汇总", "TOTAL", "TOTALS", "GRANDTOTAL", "SUM"});
    return std::ranges::contains(labels, label);
}

/// A row of totals that a person or a report added under the columns.
void readTotalRow(const Line& line, const Layout& layout, CellReader& cells, Trailer& trailer) {
    const bool aligned = line.cells.size() == layout.columns.size();
    for (const Field field : {Field::Amount, Field::Fee}) {
        const int column = layout.columnOf(field);
        if (column == noColumn || (!aligned && (field == Field::Fee || line.filled < 2))) {
            continue;
        }
        const auto last =
            std::find_if(line.cells.rbegin(), line.cells.rend(), [](auto& cell) { return !cell.empty(); });
        const std::string& cell = aligned ? line.cells[column] : *last;
        if (cell.empty() || cell == line.first) {
            continue;
        }
        const auto value = cells.numberIn(cell);
        if (!value) {
            trailer.fault = Fault{line.offset, {.code = ErrorCode::TrailerUnreadable, .details = {line.first}}};
            return;
        }
        trailer.totals.push_back({.label = line.first + ' ' + layout.columns[column],
                                  .value = *value,
                                  .column = column,
                                  .mayBeNet = field == Field::Amount,
                                  .offset = line.offset});
    }
}

struct Figure {
    std::string label;
    std::string text;
    std::uint64_t offset;
};

std::optional<Figure> findFigure(const TotalRule& rule, std::span<const Line> lines) {
    if (!rule.pattern.empty()) {
        for (const Line& line : lines) {
            std::string joined;
            for (const std::string& cell : line.cells) {
                joined += cell + ',';
            }
            if (const auto match = search(rule.pattern, halfWidth(joined)); match.hasMatch()) {
                return Figure{rule.labels.front(), match.captured(1).toStdString(), line.offset};
            }
        }
        return std::nullopt;
    }
    const int column = Layout{.columns = lines[0].cells}.find(rule.labels);
    if (column == noColumn) {
        return std::nullopt;
    }
    const bool given = lines.size() > 1 && static_cast<std::size_t>(column) < lines[1].cells.size();
    return Figure{lines[0].cells[column], given ? lines[1].cells[column] : "", lines[given ? 1 : 0].offset};
}

void readFigures(std::span<const Line> lines, const Layout& layout, CellReader& cells, Trailer& trailer) {
    const auto& rowRules = layout.profile->rules;
    for (const TotalRule& rule : layout.profile->totals) {
        const auto figure = findFigure(rule, lines);
        if (!figure && !rule.required) {
            continue;
        }
        const auto value = cells.numberIn(figure ? figure->text : "");
        if (!value) {
            trailer.fault = Fault{figure ? figure->offset : lines[0].offset,
                                  {.code = ErrorCode::TrailerUnreadable, .details = {rule.labels.front()}}};
            return;
        }
        StatedTotal& total = trailer.totals.emplace_back(StatedTotal{.label = figure->label,
                                                                     .value = *value,
                                                                     .column = layout.find(rule.sum),
                                                                     .countsRows = rule.sum.empty(),
                                                                     .offset = figure->offset});
        if (!rule.rows.empty()) {
            total.rule = std::ranges::find(rowRules, rule.rows, &RowRule::word) - rowRules.begin();
        }
    }
}

/// With no more decimals than it needs, but at least `fewest`.
std::string figureText(WideSum billionths, int fewest) {
    int decimals = Decimal::mostDecimals;
    for (; decimals > fewest && billionths % 10 == 0; --decimals) {
        billionths /= 10;
    }
    return decimalText(billionths, decimals);
}

} // namespace

Result<Trailer> readTrailer(const Document& document, const Layout& layout, CellReader& cells,
                            const TimeParser& times) {
    RD_TRY(const std::vector<Line> lines, lastLines(document, layout, cells, times));
    const std::string& pattern = layout.profile->trailerStart;
    const auto starts = [&](const Line& line) {
        return pattern.empty() ? isTotalRow(line) || (line.filled == 1 && line.first.starts_with('#'))
                               : search(pattern, line.first).hasMatch();
    };
    const std::span<const Line> found(std::ranges::find_if(lines, starts), lines.end());

    // Anything else with several cells may be a damaged row, and must be reported as one.
    const bool labelled = !layout.profile->totals.empty() && layout.profile->totals.front().pattern.empty();
    const bool whole = !found.empty() && std::ranges::all_of(found, [&](const Line& line) {
        return line.filled == 1 || starts(line) || (labelled && &line == found.data() + 1);
    });
    Trailer trailer{.bodyEnd = whole ? found.front().offset : document.bytes->size()};
    if (!pattern.empty() && !whole) {
        trailer.fault = Fault{lines.empty() ? trailer.bodyEnd - 1 : lines.back().offset, {ErrorCode::TrailerMissing}};
    } else if (!pattern.empty()) {
        readFigures(found, layout, cells, trailer);
    } else if (whole) {
        for (const Line& line : found) {
            if (isTotalRow(line)) {
                readTotalRow(line, layout, cells, trailer);
            }
        }
    }
    return trailer;
}

void ControlSums::add(const ControlSums& other) {
    totals.resize(other.totals.size());
    std::ranges::transform(totals, other.totals, totals.begin(), std::plus());
    net += other.net;
}

std::vector<Fault> compareTotals(const Trailer& trailer, const ControlSums& sums) {
    std::vector<Fault> faults;
    for (std::size_t index = 0; index < trailer.totals.size(); ++index) {
        const StatedTotal& total = trailer.totals[index];
        const WideSum stated = total.value.billionths();
        const WideSum actual = sums.totals[index];
        const WideSum gap = stated > actual ? stated - actual : actual - stated;
        if (gap == 0 || (total.mayBeNet && stated == sums.net)) {
            continue;
        }
        const int fewest = total.countsRows ? 0 : 2;
        faults.push_back({total.offset,
                          {.code = ErrorCode::TotalMismatch,
                           .details = {total.label, figureText(stated, fewest), figureText(actual, fewest),
                                       figureText(gap, fewest)}}});
    }
    return faults;
}

} // namespace recondesk::formats
