#include "domain/Voucher.h"

namespace recondesk {
namespace {

constexpr auto numerals = std::to_array<const char*>({"零", "壹", "贰", "叁", "肆", "伍", "陆", "柒", "捌", "玖"});

/// Any run of zeros between two other digits is one 零.
std::string wholeNumber(std::uint64_t number) {
    constexpr auto units = std::to_array<std::pair<std::uint64_t, const char*>>(
        {{100'000'000, "亿"}, {10'000, "万"}, {1000, "仟"}, {100, "佰"}, {10, "拾"}});
    for (const auto& [size, name] : units) {
        if (const std::uint64_t rest = number % size; number >= size) {
            return wholeNumber(number / size) + name +
                   (rest == 0 ? "" : (rest < size / 10 ? numerals[0] : "") + wholeNumber(rest));
        }
    }
    return numerals.at(number);
}

} // namespace

std::string amountInCapitals(Money amount) {
    const std::uint64_t size = amount.minor < 0 ? 0 - static_cast<std::uint64_t>(amount.minor) : amount.minor;
    std::uint64_t scale = 1;
    for (int place = 0; place < amount.currency.exponent(); ++place) {
        scale *= 10;
    }
    std::string text = size >= scale || size == 0 ? wholeNumber(size / scale) + "元" : "";
    bool endsInTenths = true;
    bool skipped = false;
    constexpr auto fractions = std::to_array<const char*>({"角", "分", "厘", "毫"});
    for (std::size_t place = 0; (scale /= 10) > 0; ++place) {
        const std::uint64_t digit = size / scale % 10;
        if (digit != 0) {
            text.append(skipped && !text.empty() ? numerals[0] : "")
                .append(numerals.at(digit))
                .append(fractions.at(place));
            endsInTenths = place == 0;
        }
        skipped = digit == 0;
    }
    const std::string currency = amount.currency == Currency() ? "人民币" : std::string(amount.currency.code()) + ' ';
    return currency + (amount.minor < 0 ? "负" : "") + text + (endsInTenths ? "整" : "");
}

} // namespace recondesk
