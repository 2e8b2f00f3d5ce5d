#pragma once

#include "domain/Money.h"
#include "formats/Cells.h"

#include <array>

namespace recondesk::formats {

/// A number exactly as it is written: digits × 10^-decimals.
struct Decimal {
    static constexpr int mostDecimals = 9;
    static constexpr auto powersOfTen = std::to_array<std::uint64_t>(
        {1, 10, 100, 1'000, 10'000, 100'000, 1'000'000, 10'000'000, 100'000'000, 1'000'000'000});

    std::uint64_t digits = 0;
    std::uint8_t decimals = 0;
    bool negative = false;
    bool cut = false;            ///< It had non-zero digits past mostDecimals.
    std::string_view currencies; ///< The codes that the symbol or code written with it can mean. Empty for none.

    bool suits(Currency currency) const { return currencies.empty() || currencies.contains(currency.code()); }

    /// In units of 10^-mostDecimals, for sums.
    WideSum billionths() const {
        const WideSum size = WideSum{digits} * powersOfTen[mostDecimals - decimals];
        return negative ? -size : size;
    }

    struct Minor {
        WideSum size; ///< Rounded half up.
        bool exact;
    };
    Minor inMinorUnits(int exponent) const {
        if (decimals <= exponent) {
            return {WideSum{digits} * powersOfTen[exponent - decimals], !cut};
        }
        const std::uint64_t unit = powersOfTen[decimals - exponent];
        const std::uint64_t rest = digits % unit;
        return {WideSum{digits / unit} + (rest * 2 >= unit ? 1 : 0), rest == 0 && !cut};
    }
};

enum class DecimalMark : std::uint8_t {
    Point,
    Comma,
    Unsettled, ///< "1.234" and "1,234" are then refused.
};

/// The common case, "-1234.50", without allocating. False if `text` is anything else.
inline bool parsePlainDecimal(std::string_view text, Decimal& number) {
    number = {.negative = text.starts_with('-')};
    text.remove_prefix(number.negative ? 1 : 0);
    std::size_t point = text.size();
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (isDigit(text[at])) {
            number.digits = number.digits * 10 + static_cast<unsigned>(text[at] - '0');
        } else if (text[at] == '.' && point == text.size()) {
            point = at;
            number.decimals = static_cast<std::uint8_t>(text.size() - at - 1);
        } else {
            return false;
        }
    }
    return point > 0 && text.size() <= 18 && number.decimals <= Decimal::mostDecimals;
}

/// The next most common, "-1,234.50" or "1234,5". False if `text` is anything else.
bool parseGroupedDecimal(std::string_view text, DecimalMark mark, Decimal& number);

/// Reads an amount as people write it: 1,234.50, ¥1 234,50, (12.00), 12.00-, 12元, USD 12.
Result<Decimal> parseDecimal(std::string_view text, DecimalMark mark);

/// As XML and SWIFT write an amount: with a point, if any, and no grouping.
std::optional<Decimal> parseBare(std::string_view text);

constexpr WideSum magnitude(WideSum value) {
    return value < 0 ? -value : value;
}
/// With no more decimals than it needs, but at least `fewest`.
std::string figureText(WideSum billionths, int fewest);
/// Takes billionths.
Error totalMismatch(std::string label, WideSum stated, WideSum actual, int fewestDecimals);

/// The mark that this amount proves its file to use, if it proves one.
std::optional<DecimalMark> markShownBy(std::string_view text);

} // namespace recondesk::formats
