#include "domain/Money.h"

#include <algorithm>
#include <limits>

namespace recondesk {
namespace {

// ISO 4217, with withdrawn currencies that old statements still name. Each code takes four characters.
constexpr std::string_view codes =
    // Two decimals
    "CNY AED AFN ALL AMD ANG AOA ARS AUD AWG AZN BAM BBD BDT BGN BMD BND BOB BRL BSD BTN BWP BYN BZD CAD CDF CHF CNH "
    "COP CRC CUC CUP CVE CZK DEM DKK DOP DZD EGP ERN ETB EUR FJD FKP FRF GBP GEL GHS GIP GMD GTQ GYD HKD HNL HRK HTG "
    "HUF IDR ILS INR IRR JMD KES KGS KHR KPW KYD KZT LAK LBP LKR LRD LSL MAD MDL MGA MKD MMK MNT MOP MRU MUR MVR MWK "
    "MXN MYR MZN NAD NGN NIO NLG NOK NPR NZD PAB PEN PGK PHP PKR PLN QAR RON RSD RUB SAR SBD SCR SDG SEK SGD SHP SLE "
    "SLL SOS SRD SSP STN SVC SYP SZL THB TJS TMT TOP TRY TTD TWD TZS UAH USD UYU UZS VED VES WST XCD XCG YER ZAR ZMW "
    "ZWG ZWL "
    // None
    "BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX VND VUV XAF XOF XPF "
    // Three
    "BHD IQD JOD KWD LYD OMR TND "
    // Four
    "CLF UYW ";
constexpr std::size_t stride = 4;
constexpr std::size_t firstWithNone = codes.find("BIF") / stride;
constexpr std::size_t firstWithThree = codes.find("BHD") / stride;
constexpr std::size_t firstWithFour = codes.find("CLF") / stride;
static_assert(codes.size() / stride <= 256);

} // namespace

std::optional<Currency> Currency::fromCode(std::string_view code) {
    const std::size_t at = code.size() == 3 ? codes.find(code) : std::string_view::npos;
    if (at == std::string_view::npos || at % stride != 0) {
        return std::nullopt;
    }
    return Currency(static_cast<std::uint8_t>(at / stride));
}

std::string_view Currency::code() const {
    return codes.substr(m_index * stride, 3);
}

int Currency::exponent() const {
    if (m_index < firstWithNone) {
        return 2;
    }
    if (m_index < firstWithThree) {
        return 0;
    }
    return m_index < firstWithFour ? 3 : 4;
}

std::string Money::text() const {
    return decimalText(minor, currency.exponent());
}

Result<std::int64_t> narrow(WideSum sum) {
    // The lowest value is left out so that every amount can be negated.
    constexpr std::int64_t largest = std::numeric_limits<std::int64_t>::max();
    if (sum > largest || sum < -largest) {
        return fail(ErrorCode::Overflow);
    }
    return static_cast<std::int64_t>(sum);
}

std::string decimalText(WideSum units, int decimals) {
    std::string text;
    WideSum rest = units < 0 ? -units : units;
    for (int place = 0; rest != 0 || place <= decimals; ++place, rest /= 10) {
        if (place == decimals && place != 0) {
            text += '.';
        }
        text += static_cast<char>('0' + static_cast<int>(rest % 10));
    }
    if (units < 0) {
        text += '-';
    }
    std::ranges::reverse(text);
    return text;
}

void MoneySums::add(const MoneySums& other) {
    for (const auto& [currency, sum] : other.m_sums) {
        add(currency, sum);
    }
}

WideSum MoneySums::of(Currency currency) const {
    const auto found = m_sums.find(currency);
    return found == m_sums.end() ? 0 : found->second;
}

Result<std::vector<Money>> MoneySums::totals() const {
    std::vector<Money> amounts;
    for (const auto& [currency, sum] : m_sums) {
        RD_TRY(const std::int64_t minor, narrow(sum));
        amounts.push_back({minor, currency});
    }
    return amounts;
}

} // namespace recondesk
