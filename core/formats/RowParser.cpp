#include "formats/RowParser.h"

#include <ranges>

namespace recondesk::formats {
namespace {

/// Such as 9:15, 103000 or 下午3:00.
bool isTimeOfDay(std::string_view text) {
    return text.size() <= 6 ? text.size() != 5 || text.contains(':')
                            : text.substr(0, 3).contains(':') || !isDigit(text[0]);
}

} // namespace

RowParser::RowParser(const Layout& layout, const Conventions& conventions, const Calendar& calendar, Currency currency,
                     const ChannelWords& channels)
    : m_layout(layout), m_profile(*layout.profile), m_calendar(calendar),
      m_currency(m_profile.currency.value_or(currency)), m_channels(channels), m_cells(conventions),
      m_times(layout.zone ? *layout.zone : calendar, [&conventions] { return conventions.dateOrder(); }),
      m_hasNet(layout.has(Field::Net)), m_filters(m_profile.filters.size()), m_statuses(m_profile.rules.size()) {}

void RowParser::check(std::span<const StatedTotal> totals) {
    m_totals = totals;
    m_checks = true;
    m_keepsSums = !totals.empty() || m_layout.has(Field::Balance) || m_profile.netsToZero;
    m_sums.totals.resize(totals.size());
    m_sumsNet = std::ranges::any_of(totals, &StatedTotal::mayBeNet);
}

RowParser::Outcome RowParser::parse(const RowCells& row, RecordView& record) {
    const std::size_t width = m_layout.columns.size();
    const RowCells cells = m_layout.fitted(row, m_rejoinedStarts);
    m_column = noColumn;
    const std::optional<bool> kept = m_filters.empty() ? true : isKept(cells);
    if (kept == false) {
        // The file's own totals still cover it, if it is a trade at all.
        std::ignore = m_keepsSums && cells.size() == width && parseFields(cells, record);
        return holdsNothing(row) ? Outcome::Empty : Outcome::LeftOut;
    }
    if (cells.size() != width) {
        m_cells.refuse({.code = m_layout.dialect.isFixed() ? ErrorCode::Misaligned : ErrorCode::CellCount,
                        .details = {std::to_string(row.size()), std::to_string(width)}});
    } else if (kept && parseFields(cells, record)) [[likely]] {
        return Outcome::Record;
    }
    if (m_column != noColumn) {
        m_cells.error().column = m_layout.columns[m_column];
    }
    return holdsNothing(row) ? Outcome::Empty : Outcome::Bad;
}

/// Empty after a fault.
std::optional<bool> RowParser::isKept(const RowCells& row) {
    for (const auto& [filter, column, words] : std::views::zip(m_profile.filters, m_layout.filterColumns, m_filters)) {
        // In a row of another width, only the first cell is sure to be in its place.
        if (column == noColumn || (column > 0 && row.size() != m_layout.columns.size())) {
            continue;
        }
        const bool* kept = lookUp(words, row[column], [&filter](const std::string& word) -> Result<bool> {
            return filter.words.contains(upperCase(word)) == filter.keeps;
        });
        if (kept == nullptr || !*kept) {
            return kept == nullptr ? std::nullopt : std::optional(false);
        }
    }
    return true;
}

Result<std::string> RowParser::voucherNo(const RowCells& row) {
    const std::string_view cell = cellOf(m_layout.fitted(row, m_rejoinedStarts), Field::VoucherNo);
    return cell.empty() ? std::string() : m_cells.text(cell).transform(upperCase);
}

/// An empty row, or the header again, where exports were joined.
bool RowParser::holdsNothing(const RowCells& row) {
    bool empty = true;
    bool header = row.size() == m_layout.columns.size();
    for (std::size_t column = 0; column < row.size() && (empty || header); ++column) {
        const auto text = m_cells.text(row[column]);
        empty = empty && text == std::string();
        header = header && text == m_layout.columns[column];
    }
    return empty || header;
}

bool RowParser::parseKind(const RowCells& row) {
    m_column = m_layout.kindColumn;
    const std::size_t* rule = lookUp(m_kinds, row[m_column], [&](const std::string& word) -> Result<std::size_t> {
        return m_profile.ruleFor(word);
    });
    m_rule = rule != nullptr ? *rule : 0;
    return rule != nullptr;
}

[[gnu::flatten]] bool RowParser::parseFields(const RowCells& row, RecordView& record) {
    if (m_layout.kindColumn != noColumn && !parseKind(row)) {
        return false;
    }
    m_columns = &m_layout.fieldColumns[m_rule];
    record.kind = m_profile.rules[m_rule].kind;
    return parseKey(row, record) && parseStatus(row, record) && parseMoney(row, record) && parseTime(row, record) &&
           (m_channels.empty() || parseChannel(row, record)) && (!m_keepsSums || addToSums(row, record));
}

inline bool RowParser::parseId(const RowCells& row, Field field, std::string_view& id) {
    const Pattern& cut = m_profile.rules[m_rule].cuts[field];
    return cut ? m_cells.idIn(cellOf(row, field), cut, id) : m_cells.id(cellOf(row, field), id);
}

bool RowParser::parseKey(const RowCells& row, RecordView& record) {
    if (!parseId(row, Field::TradeNo, record.tradeNo) || !parseId(row, Field::RefundNo, record.refundNo) ||
        !parseId(row, Field::Serial, record.serial)) {
        return false;
    }
    // A column that cannot be empty has 0 on a payment.
    if (record.refundNo == "0") {
        record.refundNo = {};
    }
    // A refund without a number of its own goes by its order's, and must not pass for the payment.
    if (m_profile.rules[m_rule].refund && record.refundNo.empty()) {
        record.refundNo = record.tradeNo;
    }
    return true;
}

bool RowParser::parseTime(const RowCells& row, RecordView& record) {
    const Zone* zone = nullptr;
    if (const std::string_view name = cellOf(row, Field::Zone); !name.empty() && !unwrapped(name).empty()) {
        zone = lookUp(m_zones, name, [this](const std::string& word) { return zoneNamed(word, m_calendar); });
        if (zone == nullptr) {
            return false;
        }
    }
    const std::string_view cell = cellOf(row, Field::Time);
    const int dateColumn = (*m_columns)[Field::Date];
    return m_times.parseUsual(unwrapped(cell), zone, record.time) ||
           (dateColumn != noColumn &&
            m_times.parseUsual(unwrapped(row[dateColumn]), unwrapped(cell), zone, record.time)) ||
           parseUnusualTime(row, zone, record);
}

[[gnu::noinline]] bool RowParser::parseUnusualTime(const RowCells& row, const Zone* zone, RecordView& record) {
    const auto bare = [this](std::string_view written) {
        return isAsciiWithoutQuotes(unwrapped(written)) && !written.contains('\'')
                   ? unwrapped(written)
                   : m_cells.keep(m_cells.text(written).value_or("?"));
    };
    std::string_view text = bare(cellOf(row, Field::Time));
    if ((*m_columns)[Field::Date] != noColumn && isTimeOfDay(text)) {
        std::string_view date = bare(cellOf(row, Field::Date));
        date.remove_suffix(date.ends_with(" 00:00:00") ? 9 : 0);
        text = trimmed(m_dateAndTime.assign(date).append(1, ' ').append(text));
    }
    auto time = m_profile.timeFormat == Profile::TimeFormat::WithoutYear
                    ? timeWithoutYear(text, record.serial)
                    : m_times.parseAny(text, zone, m_profile.timeFormat == Profile::TimeFormat::Epoch);
    record.time = time.value_or(0);
    return time || m_cells.refuse(std::move(time.error()));
}

Result<Instant> RowParser::timeWithoutYear(std::string_view text, std::string_view serial) const {
    if (m_layout.namedDay) {
        return m_times.parseWithoutYear(text, *m_layout.namedDay);
    }
    // UnionPay's serial may start with the whole time.
    const bool dated = serial.size() >= 14 && serial.substr(4, 10) == text;
    return dated ? m_times.parse(serial.substr(0, 14)) : fail(ErrorCode::YearUnknown, {std::string(text)});
}

bool RowParser::parseStatus(const RowCells& row, RecordView& record) {
    const bool refund = !record.refundNo.empty();
    const std::string_view cell = cellOf(row, Field::Status);
    if (const std::optional<State>& fixed = m_profile.rules[m_rule].state; fixed || m_column == noColumn) {
        record.state = fixed.value_or(refund ? State::Refunded : State::Paid);
        record.status = codeOf(record.state);
    } else {
        Words<Status>& words = m_statuses[m_rule];
        const Status* status = lookUp(words, cell, [&](const std::string& word) -> Result<Status> {
            const auto& states = m_profile.rules[m_rule].states;
            const auto found = states.find(upperCase(word));
            return Status{std::make_shared<const std::string>(word),
                          found == states.end() ? State::Unmapped : found->second};
        });
        if (status == nullptr) {
            return false;
        }
        // The word past the most that are remembered gives way to the next.
        record.status = status == &words.back().second && words.size() > mostWords ? m_cells.keep(*status->word)
                                                                                   : std::string_view(*status->word);
        record.state = refund && status->state == State::Paid ? State::Refunded : status->state;
    }
    record.staysPaidAfterRefund = m_profile.staysPaidAfterRefund && record.state == State::Paid;
    return true;
}

bool RowParser::parseChannel(const RowCells& row, RecordView& record) {
    const auto* feed =
        lookUp(m_feeds, cellOf(row, Field::Channel), [&](const std::string& word) -> Result<std::int32_t> {
            const auto found = m_channels.find(upperCase(word));
            return found != m_channels.end() ? found->second : 0;
        });
    record.bookedTo = feed != nullptr ? *feed : 0;
    return feed != nullptr;
}

} // namespace recondesk::formats
