#include "formats/Amounts.h"

#include <algorithm>

namespace recondesk::formats {
namespace {

constexpr auto symbols = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"CN¥", "CNY CNH"},
    {"RMB", "CNY CNH"},
    {"¥", "CNY CNH JPY"},
    {"元", "CNY CNH HKD MOP TWD"},
    {"US$", "USD"},
    {"HK$", "HKD"},
    {"$", "USD HKD TWD MOP SGD AUD NZD CAD MXN ARS CLP COP"},
    {"€", "EUR"},
    {"£", "GBP"},
});

bool strip(std::string_view& text, std::string_view affix, bool fromEnd) {
    if (!(fromEnd ? text.ends_with(affix) : text.starts_with(affix))) {
        return false;
    }
    text = trimmed(text.substr(fromEnd ? 0 : affix.size(), text.size() - affix.size()));
    return true;
}

/// Takes signs, brackets and currency marks off both ends. Empty if they contradict each other.
std::string_view bareNumber(std::string_view text, Decimal& number) {
    int signs = 0;
    const auto noteSign = [&](bool negative) {
        number.negative = negative;
        ++signs;
    };
    for (std::size_t before = 0; before != text.size();) {
        before = text.size();
        if (text.size() > 2 && text.front() == '(' && text.back() == ')') {
            text = trimmed(text.substr(1, text.size() - 2));
            noteSign(true);
        }
        if (strip(text, "+", false)) {
            noteSign(false);
        }
        for (const bool fromEnd : {false, true}) {
            if (strip(text, "-", fromEnd) || strip(text, "−", fromEnd)) {
                noteSign(true);
            }
            for (const auto& [symbol, currencies] : symbols) {
                if (strip(text, symbol, fromEnd) && number.currencies.empty()) {
                    number.currencies = currencies;
                }
            }
            const std::string_view code = text.size() > 3 ? text.substr(fromEnd ? text.size() - 3 : 0, 3) : "";
            if (const auto currency = Currency::fromCode(code); currency) {
                number.currencies = currency->code();
                strip(text, code, fromEnd);
            }
        }
    }
    return signs > 1 ? std::string_view() : text;
}

/// Groups of three, or of two as in India, after a first group that does not start with zero.
bool isWellGrouped(std::string_view whole, std::string_view separators) {
    const std::size_t first = whole.find_first_of(separators);
    if (first == npos) {
        return true;
    }
    if (first == 0 || first > 3 || whole[0] == '0') {
        return false;
    }
    for (std::size_t at = first; at != npos;) {
        const std::size_t next = whole.find(whole[first], at + 1);
        const std::size_t length = std::min(next, whole.size()) - at - 1;
        if (length != 3 && (length != 2 || next == npos)) {
            return false;
        }
        at = next;
    }
    return true;
}

std::optional<DecimalMark> markOfBare(std::string_view bare) {
    const std::size_t last = bare.find_last_of(".,");
    if (last == npos) {
        return std::nullopt;
    }
    const bool comma = bare[last] == ',';
    if (bare.find(bare[last]) != last) {
        return comma ? DecimalMark::Point : DecimalMark::Comma;
    }
    if (bare.find_first_of(".,") == last && isWellGrouped(bare, ".,")) {
        return std::nullopt;
    }
    return comma ? DecimalMark::Comma : DecimalMark::Point;
}

/// 1.25E7 as programs write it, or 1.250000E+04 where its digits reach to the hundredths. A spreadsheet's 1.25E+04 may
/// have been rounded, and is no amount.
std::optional<Decimal> parseScientific(std::string_view text) {
    const std::size_t mark = text.find_first_of("Ee");
    std::string_view power = text.substr(mark == npos ? text.size() : mark + 1);
    const bool mayBeRounded = power.starts_with('+');
    power.remove_prefix(mayBeRounded ? 1 : 0);
    Decimal number;
    if (power.empty() || power.size() > 2 || !std::ranges::all_of(power, isDigit) ||
        !parsePlainDecimal(text.substr(0, mark), number) || number.decimals == 0) {
        return std::nullopt;
    }
    const int left = number.decimals - std::stoi(std::string(power));
    if (left < (mayBeRounded ? 2 : -Decimal::mostDecimals)) {
        return std::nullopt;
    }
    const auto digits = narrow(WideSum{number.digits} * Decimal::powersOfTen.at(std::max(0, -left)));
    number.digits = static_cast<std::uint64_t>(digits.value_or(0));
    number.decimals = static_cast<std::uint8_t>(std::max(0, left));
    return digits ? std::optional(number) : std::nullopt;
}

} // namespace

std::optional<DecimalMark> markShownBy(std::string_view text) {
    if (isAscii(text) && text.find_first_of(".,") == npos) {
        return std::nullopt;
    }
    Decimal ignored;
    const std::string normal = halfWidth(text);
    const auto mark = markOfBare(bareNumber(normal, ignored));
    return mark && parseDecimal(text, *mark) ? mark : std::nullopt;
}

bool parseGroupedDecimal(std::string_view text, DecimalMark mark, Decimal& number) {
    const char point = mark == DecimalMark::Point ? '.' : ',';
    const char separator = mark == DecimalMark::Point ? ',' : '.';
    std::array<char, 24> plain{};
    if (mark == DecimalMark::Unsettled || text.size() > plain.size()) {
        return false;
    }
    const std::size_t begin = text.starts_with('-') ? 1 : 0;
    const std::size_t whole = std::ranges::find(text, point) - text.begin();
    const bool grouped =
        whole > begin + 4 && text[whole - 4] == separator && text[begin] != '0' && (whole - begin) % 4 != 0;
    std::size_t length = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool separates = grouped && at > begin && at < whole && (whole - at) % 4 == 0;
        if (separates != (text[at] == separator)) {
            return false;
        }
        plain[length] = at == whole ? '.' : text[at];
        length += separates ? 0 : 1;
    }
    return parsePlainDecimal({plain.data(), length}, number);
}

std::optional<Decimal> parseBare(std::string_view text) {
    if (Decimal number; parsePlainDecimal(text, number)) {
        return number;
    }
    const auto number = parseDecimal(text, DecimalMark::Point);
    return number && !number->cut && text.find_first_not_of("+-.0123456789") == npos ? std::optional(*number)
                                                                                     : std::nullopt;
}

std::string figureText(WideSum billionths, int fewest) {
    int decimals = Decimal::mostDecimals;
    for (; decimals > fewest && billionths % 10 == 0; --decimals) {
        billionths /= 10;
    }
    return decimalText(billionths, decimals);
}

Error totalMismatch(std::string label, WideSum stated, WideSum actual, int fewestDecimals) {
    return {ErrorCode::TotalMismatch,
            {std::move(label), figureText(stated, fewestDecimals), figureText(actual, fewestDecimals),
             figureText(magnitude(stated - actual), fewestDecimals)}};
}

Result<Decimal> parseDecimal(std::string_view text, DecimalMark mark) {
    const auto refuse = [&](ErrorCode code) { return fail(code, {std::string(text)}); };
    if (const auto scientific = parseScientific(text)) {
        return *scientific;
    }
    Decimal number;
    const std::string normal = halfWidth(text);
    const std::string_view bare = bareNumber(trimmed(normal), number);
    if (mark == DecimalMark::Unsettled) {
        const auto shown = markOfBare(bare);
        if (!shown && bare.find_first_of(".,") != npos) {
            return refuse(ErrorCode::AmbiguousAmount);
        }
        mark = shown.value_or(DecimalMark::Point);
    }
    const std::string_view separators = mark == DecimalMark::Point ? ", '" : ". '";
    const std::size_t point = bare.find(mark == DecimalMark::Point ? '.' : ',');
    if (bare.find_first_of("0123456789") == npos || !isWellGrouped(bare.substr(0, point), separators)) {
        return refuse(ErrorCode::BadAmount);
    }
    // Zeros that end the decimals would only use up digits.
    const std::size_t end = point == npos ? bare.size() : bare.find_last_not_of('0') + 1;
    for (std::size_t at = 0; at < end; ++at) {
        if (at == point || (at < point && separators.contains(bare[at]))) {
            continue;
        }
        if (!isDigit(bare[at])) {
            return refuse(ErrorCode::BadAmount);
        }
        if (at > point && number.decimals == Decimal::mostDecimals) {
            number.cut = true;
            continue;
        }
        const WideSum digits = WideSum{number.digits} * 10 + (bare[at] - '0');
        if (!narrow(digits)) {
            return refuse(ErrorCode::Overflow);
        }
        number.digits = static_cast<std::uint64_t>(digits);
        number.decimals += at > point ? 1 : 0;
    }
    return number;
}

} // namespace recondesk::formats
