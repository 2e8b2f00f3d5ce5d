#include "formats/Trailer.h"

namespace recondesk::formats {
namespace {

using Lines = std::span<const FigureLine>;

bool isFilled(const std::string& cell) {
    return !cell.empty();
}

/// The lines after the last one that is plainly a row, leaving out empty ones.
Result<std::vector<FigureLine>> lastLines(const Document& document, const Layout& layout, CellReader& cells,
                                          const TimeParser& times) {
    constexpr std::uint64_t tailBytes = 1U << 16;
    constexpr std::size_t mostLines = 100;
    const std::uint64_t begin = document.bytes->size() - std::min(tailBytes, document.bytes->size() - layout.bodyBegin);
    std::string tail(begin == layout.bodyBegin ? 1 : 0, layout.dialect.lineEnd);
    const std::uint64_t base = begin - tail.size();
    RD_CHECK(document.bytes->append(begin, document.bytes->size() - begin, tail));

    std::vector<FigureLine> lines;
    std::string_view rest = tail;
    for (std::size_t at = 0; lines.size() < mostLines && (at = rest.rfind(layout.dialect.lineEnd)) != rest.npos;) {
        const std::string_view bytes = rest.substr(at + 1);
        rest = rest.substr(0, at);
        // An odd quotation mark may end a cell that began on an earlier line.
        if (!cells.decoded(bytes) || std::ranges::count(bytes, '"') % 2 != 0) {
            break;
        }
        std::vector<std::string> bare = rawCells(bytes, layout.dialect);
        for (std::string& cell : bare) {
            cell = cells.text(cell).value_or("?");
        }
        if (bare.size() == layout.columns.size() && times.parse(bare[layout.columnOf(Field::Time)])) {
            break;
        }
        if (FigureLine line(base + at + 1, std::move(bare)); line.filled > 0) {
            lines.insert(lines.begin(), std::move(line));
        }
    }
    return lines;
}

/// A row of totals that a person or a report added under the columns.
void readTotalRow(const FigureLine& line, const Layout& layout, CellReader& cells, Trailer& trailer) {
    static const TotalRule sum{.of = TotalRule::Of::Column};
    const bool aligned = line.cells.size() == layout.columns.size();
    for (const Field field : {Field::Amount, Field::AmountOut, Field::Fee}) {
        const int column = layout.columnOf(field);
        if (column == noColumn || (!aligned && (field != Field::Amount || line.filled < 2))) {
            continue;
        }
        const std::string& cell =
            aligned ? line.cells[column] : *std::ranges::find_last_if(line.cells, isFilled).begin();
        // A formula that has not been worked out states nothing.
        if (cell.empty() || cell == line.first || cell == "#N/A" || cell.starts_with('=') || isPlaceholder(cell)) {
            continue;
        }
        const auto value = cells.numberIn(cell);
        if (!value) {
            trailer.fault = Fault{line.offset, {.code = ErrorCode::TrailerUnreadable, .details = {line.first}}};
            return;
        }
        trailer.totals.push_back({.label = line.first + ' ' + layout.columns[column],
                                  .value = value->billionths(),
                                  .rule = &sum,
                                  .column = column,
                                  .mayBeNet = field == Field::Amount,
                                  .offset = line.offset});
    }
}

struct Figure {
    std::string label;
    std::vector<std::string> parts;
    std::uint64_t offset;
};

std::vector<Figure> figuresOf(const TotalRule& rule, Lines lines) {
    std::vector<Figure> figures;
    for (const Pattern& pattern : rule.patterns) {
        for (const FigureLine& line : lines) {
            std::string joined;
            for (const std::string& cell : line.cells) {
                joined += cell + ',';
            }
            if (auto parts = pattern.groups(halfWidth(joined)); parts && (figures.empty() || rule.byCurrency)) {
                figures.push_back({rule.labels.front(), std::move(*parts), line.offset});
            }
        }
        if (!figures.empty()) {
            return figures;
        }
    }
    if (const int column =
            lines.empty() || !rule.patterns.empty() ? noColumn : ColumnKeys(lines[0].cells).find(rule.labels);
        column != noColumn) {
        const bool given = lines.size() > 1 && std::cmp_less(column, lines[1].cells.size());
        figures.push_back({lines[0].cells[column], {given ? lines[1].cells[column] : ""}, lines[given ? 1 : 0].offset});
    }
    return figures;
}

/// A trailer is written in its rows' unit, but its rows' amounts have been read as money.
void toMajorUnits(StatedTotal& total, const Profile& profile) {
    if (total.rule->of > TotalRule::Of::Column) {
        total.value /= Decimal::powersOfTen.at(
            profile.impliedDecimals(total.currency.value_or(profile.currency.value_or(Currency()))));
    }
}

} // namespace

FigureLine::FigureLine(std::uint64_t at, std::vector<std::string> bareCells)
    : offset(at), cells(std::move(bareCells)), filled(std::ranges::count_if(cells, isFilled)) {
    first = filled > 0 ? *std::ranges::find_if(cells, isFilled) : "";
}

bool FigureLine::isTotalRow() const {
    const std::string key = columnKey(first);
    const std::string_view label = std::string_view(key).substr(0, key.find_first_of(":("));
    constexpr auto labels =
        std::to_array<std::string_view>({"合计", "总计", "共计", "汇总", "TOTAL", "TOTALS", "GRANDTOTAL", "SUM"});
    return std::ranges::contains(labels, label);
}

StatedTotal StatedTotal::of(const TotalRule& rule, const Layout& layout) {
    const auto& rowRules = layout.profile->rules;
    StatedTotal total{.label = rule.labels.front(), .rule = &rule, .column = layout.find(rule.sum)};
    if (!rule.rows.empty()) {
        total.rowRule = std::ranges::find(rowRules, rule.rows, &RowRule::word) - rowRules.begin();
    }
    return total;
}

std::optional<Error> StatedTotal::mismatch(WideSum actual) const {
    const WideSum stated = rule->anySign ? magnitude(value) : value;
    actual = rule->anySign ? magnitude(actual) : actual;
    return stated == actual
               ? std::nullopt
               : std::optional(totalMismatch(label, stated, actual, rule->of == TotalRule::Of::Rows ? 0 : 2));
}

FaultOr<std::vector<StatedTotal>> findTotals(const TotalRule& rule, Lines lines, const Layout& layout,
                                             const CellReader& cells) {
    const auto unreadable = [&](std::uint64_t offset) {
        return faultAt(offset, {ErrorCode::TrailerUnreadable, {rule.labels.front()}});
    };
    std::vector<StatedTotal> totals;
    for (const Figure& figure : figuresOf(rule, lines)) {
        StatedTotal& total = totals.emplace_back(StatedTotal::of(rule, layout));
        total.label = figure.label + (rule.byCurrency ? ' ' + figure.parts.front() : "");
        total.offset = figure.offset;
        total.currency = rule.byCurrency ? Currency::fromCode(figure.parts.front()) : std::nullopt;
        for (const std::string& part : std::span(figure.parts).subspan(rule.byCurrency ? 1 : 0)) {
            const auto number = cells.numberIn(part);
            if (!number || rule.byCurrency != total.currency.has_value()) {
                return unreadable(figure.offset);
            }
            total.value = number->billionths() - total.value;
        }
    }
    if (totals.empty() && rule.required) {
        return unreadable(lines.empty() ? 0 : lines[0].offset);
    }
    return totals;
}

Result<Trailer> readTrailer(const Document& document, const Layout& layout, CellReader& cells,
                            const TimeParser& times) {
    RD_TRY(const std::vector<FigureLine> lines, lastLines(document, layout, cells, times));
    const Profile& profile = *layout.profile;
    const auto starts = [&](const FigureLine& line) {
        return profile.trailerStart ? profile.trailerStart.isIn(line.first)
                                    : line.isTotalRow() || (line.filled == 1 && line.first.starts_with('#'));
    };
    // Anything else with several cells may be a damaged row, and must be reported as one.
    const bool labelled = !profile.totals.empty() && profile.totals.front().patterns.empty();
    const auto beginsTrailer = [&](const FigureLine& first) {
        return starts(first) && std::all_of(&first, lines.data() + lines.size(), [&](const FigureLine& line) {
                   return (line.filled == 1 && !layout.dialect.isFixed()) || starts(line) ||
                          (labelled && &line == &first + 1);
               });
    };
    const Lines found(std::ranges::find_if(lines, beginsTrailer), lines.end());
    Trailer trailer{.bodyEnd = found.empty() ? document.bytes->size() : found.front().offset};
    if (!profile.trailerStart) {
        for (const FigureLine& line : found) {
            if (line.isTotalRow()) {
                readTotalRow(line, layout, cells, trailer);
            }
        }
    } else if (found.empty()) {
        trailer.fault = Fault{lines.empty() ? trailer.bodyEnd - 1 : lines.back().offset, {ErrorCode::TrailerMissing}};
        return trailer;
    }
    for (const TotalRule& rule : profile.totals) {
        auto totals = findTotals(rule, found, layout, cells);
        if (!totals) {
            trailer.fault = std::move(totals.error());
            break;
        }
        for (StatedTotal& total : *totals) {
            toMajorUnits(trailer.totals.emplace_back(std::move(total)), profile);
        }
    }
    return trailer;
}

} // namespace recondesk::formats
