#include "formats/RowParser.h"

#include <limits>

namespace recondesk::formats {
namespace {

constexpr WideSum largestAmount = std::numeric_limits<std::int64_t>::max();

Result<Currency> currencyNamed(const std::string& word) {
    constexpr auto names = std::to_array<std::pair<std::string_view, std::string_view>>({{"RMB", "CNY"},
                                                                                         {"人民币", "CNY"},
                                                                                         {"人民币元", "CNY"},
                                                                                         {"美元", "USD"},
                                                                                         {"欧元", "EUR"},
                                                                                         {"港币", "HKD"},
                                                                                         {"港元", "HKD"},
                                                                                         {"日元", "JPY"},
                                                                                         {"英镑", "GBP"}});
    const std::string code = upperCase(word);
    const auto named = std::ranges::find(names, code, [](const auto& name) { return name.first; });
    const auto currency = Currency::fromCode(named != names.end() ? named->second : code);
    return currency ? Result<Currency>(*currency) : fail(ErrorCode::BadCurrency, {word});
}

WideSum billionths(WideSum minor, Currency currency, int implied = 0) {
    return minor * Decimal::powersOfTen[Decimal::mostDecimals - currency.exponent()] * Decimal::powersOfTen[implied];
}

} // namespace

/// Debit and credit are not here: they mean the opposite in a ledger and on a statement.
Result<std::optional<Direction>> directionNamed(const std::string& word, const Profile& profile) {
    constexpr auto in = std::to_array<std::string_view>({"IN", "INCOME", "收入", "收", "收款", "入账"});
    constexpr auto out = std::to_array<std::string_view>({"OUT", "EXPENSE", "支出", "支", "退款", "出账"});
    const std::string upper = upperCase(word);
    if (const auto own = profile.directions.find(upper); own != profile.directions.end()) {
        return own->second;
    }
    if (std::ranges::contains(in, upper) || std::ranges::contains(out, upper)) {
        return std::ranges::contains(in, upper) ? Direction::In : Direction::Out;
    }
    return word.empty() ? Result<std::optional<Direction>>() : fail(ErrorCode::BadDirection, {word});
}

inline const std::optional<Direction>* RowParser::directionIn(const RowCells& row, Field field) {
    return lookUp(m_directions, cellOf(row, field),
                  [this](const std::string& word) { return directionNamed(word, m_profile); });
}

inline bool RowParser::parseCurrency(const RowCells& row, Field field, Currency& currency) {
    const Currency* named = lookUp(m_currencies, cellOf(row, field), [this](const std::string& word) {
        return word.empty() ? m_currency : currencyNamed(word);
    });
    currency = named != nullptr ? *named : currency;
    return named != nullptr;
}

[[gnu::noinline]] bool RowParser::refuseFigure(const RowCells& row, ErrorCode code, Currency currency) {
    const int decimals = std::max(0, currency.exponent() - m_profile.impliedDecimals(currency));
    return m_cells.refuse({.code = code,
                           .details = {m_column == noColumn ? "" : m_cells.text(row[m_column]).value_or(""),
                                       std::string(currency.code()), std::to_string(decimals)}});
}

inline bool RowParser::toMinor(const RowCells& row, const Decimal& number, Currency currency, bool rounds,
                               Minor& minor) {
    Decimal scaled = number;
    int exponent = currency.exponent();
    if (m_profile.unit != Profile::Unit::Major) {
        exponent -= m_profile.impliedDecimals(currency);
        scaled.decimals =
            static_cast<std::uint8_t>(std::min(Decimal::mostDecimals, scaled.decimals - std::min(exponent, 0)));
        exponent = std::max(exponent, 0);
    }
    const Decimal::Minor size = scaled.inMinorUnits(exponent);
    if (!number.suits(currency) || (!size.exact && !rounds) || size.size > largestAmount) [[unlikely]] {
        return refuseFigure(row,
                            !number.suits(currency)     ? ErrorCode::OtherCurrency
                            : size.size > largestAmount ? ErrorCode::Overflow
                                                        : ErrorCode::TooManyDecimals,
                            currency);
    }
    minor = static_cast<std::int64_t>(number.negative ? -size.size : size.size);
    return true;
}

/// Empty for an empty cell.
inline bool RowParser::figure(const RowCells& row, Field field, Currency currency, Minor& minor) {
    const Pattern& cut = m_profile.rules[m_rule].cuts[field];
    std::optional<Decimal> number;
    minor.reset();
    return (cut ? m_cells.numberIn(cellOf(row, field), cut, number) : m_cells.number(cellOf(row, field), number)) &&
           (!number || toMinor(row, *number, currency, field == Field::Fee, minor));
}

/// Takes off what a column of money out has.
bool RowParser::subtract(const RowCells& row, Field field, Currency currency, Minor& minor) {
    Minor out;
    if (!figure(row, field, currency, out)) {
        return false;
    }
    if (out) {
        const bool repeatsSign = *out < 0 && field == Field::AmountOut && m_cells.conventions().outIsNegative();
        const WideSum rest = WideSum{minor.value_or(0)} - (repeatsSign ? -*out : *out);
        minor = static_cast<std::int64_t>(rest);
        return magnitude(rest) <= largestAmount || refuseFigure(row, ErrorCode::Overflow, currency);
    }
    return true;
}

inline bool RowParser::parseFee(const RowCells& row, RecordView& record) {
    if (!figure(row, Field::Fee, record.currency, record.feeMinor)) {
        return false;
    }
    bool negative = m_profile.feeIsNegative;
    if ((*m_columns)[Field::FeeDirection] != noColumn) {
        const auto* direction = directionIn(row, Field::FeeDirection);
        if (direction == nullptr) {
            return false;
        }
        negative = *direction == Direction::In;
    }
    if (record.feeMinor && negative) {
        record.feeMinor = -*record.feeMinor;
    }
    return true;
}

[[gnu::flatten]] bool RowParser::parseMoney(const RowCells& row, RecordView& record) {
    const auto* named = directionIn(row, Field::Direction);
    if (named == nullptr) {
        return false;
    }
    std::optional<Direction> direction = *named;
    Minor amount;
    if (!parseCurrency(row, Field::Currency, record.currency) || !figure(row, Field::Amount, record.currency, amount)) {
        return false;
    }
    const bool twoColumns = (*m_columns)[Field::AmountOut] != noColumn;
    if (twoColumns && !subtract(row, Field::AmountOut, record.currency, amount)) {
        return false;
    }
    if (!direction) {
        const bool refund = !record.refundNo.empty() || record.kind == RowKind::Reversal;
        direction = refund && !twoColumns && !m_profile.signedAmounts ? Direction::Out : Direction::In;
    }
    if (amount > 0 && direction == Direction::Out) {
        amount = -*amount;
    }
    if (!parseFee(row, record) || (m_hasNet && !parseSettlement(row, record, amount, *direction))) {
        return false;
    }
    if (!amount) {
        cellOf(row, Field::Amount);
        return refuseFigure(row, ErrorCode::BadAmount, record.currency);
    }
    record.amountMinor = std::abs(*amount);
    record.direction = *amount == 0 ? *direction : *amount < 0 ? Direction::Out : Direction::In;
    return true;
}

/// The net amount checks the fee, or gives it. Where there is no gross amount in the currency that was settled, the
/// net amount and its fees stand in.
bool RowParser::parseSettlement(const RowCells& row, RecordView& record, Minor& amount, Direction direction) {
    Currency settled = record.currency;
    Minor net;
    const bool twoColumns = (*m_columns)[Field::NetOut] != noColumn;
    if (((*m_columns)[Field::NetCurrency] != noColumn && !parseCurrency(row, Field::NetCurrency, settled)) ||
        !figure(row, Field::Net, settled, net) || (twoColumns && !subtract(row, Field::NetOut, settled, net))) {
        return false;
    }
    if (!record.moved() && amount) {
        return true;
    }
    if (!net && !(twoColumns && amount)) {
        return true;
    }
    const bool unsignedNet = (*m_columns)[Field::Direction] != noColumn && direction == Direction::Out && net > 0;
    const WideSum signedNet = unsignedNet ? -*net : net.value_or(0);
    WideSum gross = amount.value_or(0);
    if (!amount || settled != record.currency) {
        gross = signedNet + record.feeMinor.value_or(0);
        for (const int column : m_layout.feePartColumns) {
            std::optional<Decimal> number;
            Minor part;
            m_column = column;
            if (!m_cells.number(row[column], number) || (number && !toMinor(row, *number, settled, true, part))) {
                return false;
            }
            gross += m_profile.feeIsNegative ? -part.value_or(0) : part.value_or(0);
        }
    } else if (record.feeMinor && gross - *record.feeMinor != signedNet) {
        return !m_checks || m_cells.refuse({ErrorCode::NetMismatch,
                                            {decimalText(signedNet, settled.exponent()),
                                             decimalText(gross - *record.feeMinor, settled.exponent())}});
    }
    if (magnitude(gross) > largestAmount || magnitude(gross - signedNet) > largestAmount) {
        return refuseFigure(row, ErrorCode::Overflow, settled);
    }
    record.currency = settled;
    record.feeMinor = static_cast<std::int64_t>(gross - signedNet);
    amount = static_cast<std::int64_t>(gross);
    return true;
}

[[gnu::flatten]] bool RowParser::addToSums(const RowCells& row, const RecordView& record) {
    using enum TotalRule::Of;
    const WideSum net = WideSum{record.signedMinor()} - record.feeMinor.value_or(0);
    std::optional<Decimal> number;
    WideSum* next = m_sums.totals.data();
    for (const StatedTotal& total : m_totals) {
        WideSum& sum = *next++;
        if (total.rowRule.value_or(m_rule) != m_rule ||
            total.rule->direction.value_or(record.direction) != record.direction ||
            total.currency.value_or(record.currency) != record.currency) {
            continue;
        }
        if (const TotalRule::Of of = total.rule->of; of == Rows) {
            sum += Decimal::powersOfTen.back();
        } else if (of != Column) {
            const WideSum minor = of == Amounts ? record.amountMinor : of == Fees ? record.feeMinor.value_or(0) : net;
            sum += record.moved() ? billionths(minor, record.currency) : 0;
        } else if (total.column != noColumn) {
            m_column = total.column;
            if (!m_cells.number(row[m_column], number)) {
                return false;
            }
            sum += number ? number->billionths() : 0;
        }
    }
    if (m_sumsNet) {
        m_sums.net += billionths(record.signedMinor(), record.currency, m_profile.impliedDecimals(record.currency));
    }
    if (m_profile.netsToZero && record.moved()) {
        m_sums.balance.add(record.currency, net);
    }
    if ((*m_columns)[Field::Balance] != noColumn && record.moved()) {
        BalanceStep step{record.offset, net, {}, record.currency};
        if (!figure(row, Field::Balance, record.currency, step.after)) {
            return false;
        }
        m_sums.add(step);
    }
    return true;
}

} // namespace recondesk::formats
