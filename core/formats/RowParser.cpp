#include "formats/RowParser.h"

#include <algorithm>
#include <limits>

namespace recondesk::formats {
namespace {

constexpr WideSum largestAmount = std::numeric_limits<std::int64_t>::max();
constexpr std::size_t mostWords = 32;

bool sameBytes(std::string_view left, std::string_view right) {
    // Words are a few bytes long, for which calling memcmp costs more than comparing.
    if (left.size() != right.size()) {
        return false;
    }
    std::size_t at = 0;
    while (at < left.size() && left[at] == right[at]) {
        ++at;
    }
    return at == left.size();
}

Result<std::optional<Direction>> directionNamed(const std::string& word) {
    const std::string upper = upperCase(word);
    if (upper == "IN" || upper == "收入") {
        return Direction::In;
    }
    if (upper == "OUT" || upper == "支出") {
        return Direction::Out;
    }
    return word.empty() ? Result<std::optional<Direction>>() : fail(ErrorCode::BadDirection, {word});
}

Result<Currency> currencyNamed(const std::string& word) {
    const std::string code = upperCase(word);
    const auto currency = Currency::fromCode(code == "RMB" || code == "人民币" ? "CNY" : code);
    return currency ? Result<Currency>(*currency) : fail(ErrorCode::BadCurrency, {word});
}

} // namespace

RowParser::RowParser(const Layout& layout, const Conventions& conventions, const Calendar& calendar, Currency currency,
                     const ChannelWords& channels)
    : m_layout(layout), m_profile(*layout.profile), m_currency(m_profile.currency.value_or(currency)),
      m_channels(channels), m_cells(conventions), m_times(calendar, [&conventions] { return conventions.dateOrder(); }),
      m_statuses(m_profile.rules.size()) {}

void RowParser::sumFor(const Trailer& trailer) {
    m_totals = trailer.totals.empty() ? nullptr : &trailer.totals;
    m_sums.totals.resize(trailer.totals.size());
    m_sumsNet = std::ranges::any_of(trailer.totals, &StatedTotal::mayBeNet);
}

template <typename Meaning, typename Interpret>
const Meaning* RowParser::lookUp(Words<Meaning>& words, std::string_view cell, Interpret interpret) {
    for (const auto& [known, meaning] : words) {
        if (sameBytes(known, cell)) {
            return &meaning;
        }
    }
    Result<Meaning> meaning = m_cells.text(cell).and_then(interpret);
    if (!meaning) {
        m_cells.refuse(std::move(meaning.error()));
        return nullptr;
    }
    if (words.size() > mostWords) {
        words.pop_back();
    }
    return &words.emplace_back(cell, std::move(*meaning)).second;
}

RowParser::Outcome RowParser::parse(const RowCells& row, RecordView& record) {
    const std::size_t width = m_layout.columns.size();
    const RowCells cells = m_layout.fitted(row, m_rejoinedStarts);
    m_column = noColumn;
    if (cells.size() != width) {
        m_cells.refuse({.code = ErrorCode::CellCount, .details = {std::to_string(row.size()), std::to_string(width)}});
    } else if (parseFields(cells, record)) [[likely]] {
        return Outcome::Record;
    }
    if (m_column != noColumn) {
        m_cells.error().column = m_layout.columns[m_column];
    }
    return isEmpty(row) ? Outcome::Empty : Outcome::Bad;
}

Result<std::string> RowParser::voucherNo(const RowCells& row) {
    const std::string_view cell = cellOf(m_layout.fitted(row, m_rejoinedStarts), Field::VoucherNo);
    return cell.empty() ? std::string() : m_cells.text(cell).transform(upperCase);
}

bool RowParser::isEmpty(const RowCells& row) {
    for (std::size_t column = 0; column < row.size(); ++column) {
        if (m_cells.text(row[column]) != std::string()) {
            return false;
        }
    }
    return true;
}

bool RowParser::parseFields(const RowCells& row, RecordView& record) {
    if (m_layout.kindColumn != noColumn) {
        m_column = m_layout.kindColumn;
        const std::size_t* rule = lookUp(m_kinds, row[m_column], [&](const std::string& word) -> Result<std::size_t> {
            const auto found = std::ranges::find(m_profile.rules, upperCase(word), &RowRule::word);
            return found == m_profile.rules.end() ? 0 : found - m_profile.rules.begin();
        });
        if (rule == nullptr) {
            return false;
        }
        m_rule = *rule;
    }
    m_columns = &m_layout.fieldColumns[m_rule];
    record.kind = m_profile.rules[m_rule].kind;
    return parseKey(row, record) && parseMoney(row, record) && parseTime(row, record) && parseStatus(row, record) &&
           (m_channels.empty() || parseChannel(row, record)) && (m_totals == nullptr || addToSums(row));
}

bool RowParser::parseKey(const RowCells& row, RecordView& record) {
    if (!m_cells.id(cellOf(row, Field::TradeNo), record.tradeNo) ||
        !m_cells.id(cellOf(row, Field::RefundNo), record.refundNo) ||
        !m_cells.id(cellOf(row, Field::Serial), record.serial)) {
        return false;
    }
    // A refund without a number of its own goes by its order's, and must not pass for the payment.
    if (m_profile.rules[m_rule].refund && record.refundNo.empty()) {
        record.refundNo = record.tradeNo;
    }
    return true;
}

bool RowParser::parseMoney(const RowCells& row, RecordView& record) {
    const auto* direction = lookUp(m_directions, cellOf(row, Field::Direction), directionNamed);
    const auto* currency =
        direction == nullptr ? nullptr : lookUp(m_currencies, cellOf(row, Field::Currency), [&](const auto& word) {
            return word.empty() ? m_currency : currencyNamed(word);
        });
    if (currency == nullptr) {
        return false;
    }
    record.currency = *currency;
    const int exponent = currency->exponent();

    std::optional<Decimal> number;
    const auto refuse = [&](ErrorCode code) {
        return m_cells.refuse({.code = code,
                               .details = {m_column == noColumn ? "" : m_cells.text(row[m_column]).value_or(""),
                                           std::string(currency->code()), std::to_string(exponent)}});
    };
    if (!m_cells.number(cellOf(row, Field::Amount), number)) {
        return false;
    }
    if (!number) {
        return refuse(ErrorCode::BadAmount);
    }
    const Decimal::Minor amount = number->inMinorUnits(exponent);
    if (!number->suits(*currency) || !amount.exact || amount.size > largestAmount) {
        return refuse(!number->suits(*currency) ? ErrorCode::OtherCurrency
                      : amount.exact            ? ErrorCode::Overflow
                                                : ErrorCode::TooManyDecimals);
    }
    record.amountMinor = static_cast<std::int64_t>(amount.size);
    const bool refund = !record.refundNo.empty() || record.kind == RowKind::Reversal;
    const bool negative = number->negative && number->digits != 0;
    record.direction = negative ? Direction::Out : direction->value_or(refund ? Direction::Out : Direction::In);
    if (m_sumsNet) {
        number->negative = record.direction == Direction::Out;
        m_sums.net += number->billionths();
    }

    record.feeMinor.reset();
    if (!m_cells.number(cellOf(row, Field::Fee), number)) {
        return false;
    }
    if (number) {
        const WideSum fee = number->inMinorUnits(exponent).size;
        if (!number->suits(*currency) || fee > largestAmount) {
            return refuse(number->suits(*currency) ? ErrorCode::Overflow : ErrorCode::OtherCurrency);
        }
        record.feeMinor = static_cast<std::int64_t>(number->negative != m_profile.feeIsNegative ? -fee : fee);
    }
    return true;
}

bool RowParser::parseTime(const RowCells& row, RecordView& record) {
    const std::string_view cell = cellOf(row, Field::Time);
    if (m_times.parsePlain(unwrapped(cell), record.time)) [[likely]] {
        return true;
    }
    auto time = m_cells.text(cell).and_then([&](const std::string& text) { return m_times.parse(text); });
    record.time = time.value_or(0);
    return time || m_cells.refuse(std::move(time.error()));
}

bool RowParser::parseStatus(const RowCells& row, RecordView& record) {
    const bool refund = !record.refundNo.empty();
    const std::string_view cell = cellOf(row, Field::Status);
    if (m_column == noColumn) {
        record.state = refund ? State::Refunded : State::Paid;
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

bool RowParser::addToSums(const RowCells& row) {
    std::optional<Decimal> number;
    WideSum* sum = m_sums.totals.data();
    for (const StatedTotal& total : *m_totals) {
        if (total.rule.value_or(m_rule) == m_rule) {
            m_column = total.column;
            if (total.countsRows) {
                *sum += Decimal::powersOfTen.back();
            } else if (m_column != noColumn) {
                if (!m_cells.number(row[m_column], number)) {
                    return false;
                }
                *sum += number ? number->billionths() : 0;
            }
        }
        ++sum;
    }
    return true;
}

} // namespace recondesk::formats
