#pragma once

#include "domain/Error.h"

#include <compare>
#include <map>
#include <optional>
#include <string_view>

namespace recondesk {

/// An ISO 4217 currency. The default is CNY.
class Currency {
public:
    constexpr Currency() = default;
    static std::optional<Currency> fromCode(std::string_view code);

    /// A small number for tables in memory. It may change between versions, so store the code.
    constexpr std::uint8_t index() const { return m_index; }
    static constexpr Currency fromIndex(std::uint8_t index) { return Currency(index); }

    std::string_view code() const;
    /// Decimals of the minor unit: 2 for CNY, 0 for JPY, 3 for KWD.
    int exponent() const;

    constexpr bool operator==(const Currency&) const = default;
    std::strong_ordering operator<=>(const Currency& other) const { return code() <=> other.code(); }

private:
    explicit constexpr Currency(std::uint8_t index) : m_index(index) {}
    std::uint8_t m_index = 0;
};

struct Money {
    std::int64_t minor = 0;
    Currency currency;

    /// Major units with the currency's own decimals, such as "-1234.50", whatever the locale.
    std::string text() const;

    auto operator<=>(const Money&) const = default;
};

/// Holds any sum of 64-bit amounts exactly, so that overflow is checked once and never depends on row order.
using WideSum = __int128;

Result<std::int64_t> narrow(WideSum sum);
std::string decimalText(WideSum units, int decimals);

/// Sums that never mix currencies.
class MoneySums {
public:
    void add(Money money) { m_sums[money.currency] += money.minor; }
    void add(Currency currency, WideSum minor) { m_sums[currency] += minor; }
    void add(const MoneySums& other);
    WideSum of(Currency currency) const;
    /// One amount per currency, by code.
    Result<std::vector<Money>> totals() const;

private:
    std::map<Currency, WideSum> m_sums;
};

} // namespace recondesk
