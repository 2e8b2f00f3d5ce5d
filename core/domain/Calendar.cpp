#include "domain/Calendar.h"

#include <unicode/basictz.h>
#include <unicode/tzrule.h>
#include <unicode/tztrans.h>

#include <algorithm>
#include <charconv>
#include <chrono>
#include <limits>
#include <memory>

namespace recondesk {
namespace {

int digits(std::string_view text) {
    int value = 0;
    const char* end = std::to_address(text.end());
    return std::from_chars(std::to_address(text.begin()), end, value).ptr == end ? value : 0;
}

std::string padded(std::int64_t value) {
    return (value < 10 ? "0" : "") + std::to_string(value);
}

std::chrono::year_month_day dateOf(Day day) {
    return std::chrono::sys_days(std::chrono::days(day.number));
}

Day dayAt(std::chrono::sys_days date) {
    return {static_cast<std::int32_t>(date.time_since_epoch().count())};
}

} // namespace

Instant systemTime() {
    return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now()).time_since_epoch().count();
}

std::optional<Day> Day::fromDate(int year, int month, int day) {
    if (year < firstYear || year > lastYear || month < 1 || month > 12 || day < 1 || day > 31) {
        return std::nullopt;
    }
    const std::chrono::year_month_day date = std::chrono::year(year) / month / day;
    if (!date.ok()) {
        return std::nullopt;
    }
    return dayAt(date);
}

Result<Day> Day::parse(std::string_view text) {
    if (text.size() == 10 && text[4] == '-' && text[7] == '-') {
        if (const auto day = fromDate(digits(text.substr(0, 4)), digits(text.substr(5, 2)), digits(text.substr(8)))) {
            return *day;
        }
    }
    return fail(ErrorCode::BadDay, {std::string(text)});
}

std::string Day::text() const {
    const std::chrono::year_month_day date = dateOf(*this);
    return std::to_string(static_cast<int>(date.year())) + '-' + padded(static_cast<unsigned>(date.month())) + '-' +
           padded(static_cast<unsigned>(date.day()));
}

Day Day::firstOfMonth() const {
    return dayAt(dateOf(*this).year() / dateOf(*this).month() / 1);
}

Day Day::lastOfMonth() const {
    return dayAt(dateOf(*this).year() / dateOf(*this).month() / std::chrono::last);
}

Day Day::firstOfYear() const {
    return dayAt(dateOf(*this).year() / 1 / 1);
}

Result<DayRange> DayRange::parseMonth(std::string_view text) {
    std::string month(text);
    const auto first = Day::parse((text.size() == 6 ? month.insert(4, "-") : month) + "-01");
    return first ? Result<DayRange>(monthOf(*first)) : fail(ErrorCode::BadMonth, {std::string(text)});
}

Result<Calendar> Calendar::inZone(const std::string& name, int cutOffMinute) {
    const std::unique_ptr<icu::TimeZone> zone(icu::TimeZone::createTimeZone(icu::UnicodeString::fromUTF8(name)));
    const auto* rules = dynamic_cast<const icu::BasicTimeZone*>(zone.get());
    if (rules == nullptr || *zone == icu::TimeZone::getUnknown()) {
        return fail(ErrorCode::BadTimeZone, {name});
    }
    std::int32_t standard = 0;
    std::int32_t summer = 0;
    UErrorCode status = U_ZERO_ERROR;
    zone->getOffset(0, false, standard, summer, status);

    constexpr Instant dawn = std::numeric_limits<Instant>::min();
    constexpr double horizonMilliseconds = (lastYear + 2 - 1970) * 365.25 * secondsPerDay * 1000;
    Calendar calendar;
    calendar.m_dayStart = std::int64_t{cutOffMinute} * 60 - (cutOffMinute >= 12 * 60 ? secondsPerDay : 0);
    calendar.m_periods.push_back({dawn, dawn, (standard + summer) / 1000});
    icu::TimeZoneTransition change;
    for (UDate at = 0; at < horizonMilliseconds && rules->getNextTransition(at, false, change) != 0;) {
        at = change.getTime();
        const auto begin = static_cast<Instant>(at / 1000);
        const std::int32_t offset = (change.getTo()->getRawOffset() + change.getTo()->getDSTSavings()) / 1000;
        // Wall-clock times that are skipped or repeated stay with the period before the change.
        calendar.m_periods.push_back({begin, begin + std::max(offset, calendar.m_periods.back().offset), offset});
    }
    return calendar;
}

std::int32_t Calendar::offsetAt(Instant time) const {
    if (time >= m_periods.back().begin) {
        return m_periods.back().offset;
    }
    return std::prev(std::ranges::upper_bound(m_periods, time, {}, &Period::begin))->offset;
}

std::int32_t Calendar::offsetAtLocal(std::int64_t localSeconds) const {
    return std::prev(std::ranges::upper_bound(m_periods, localSeconds, {}, &Period::localBegin))->offset;
}

std::string Calendar::localText(Instant time) const {
    const std::int64_t local = time + offsetAt(time);
    const std::int64_t second = local % secondsPerDay;
    return Day{static_cast<std::int32_t>(local / secondsPerDay)}.text() + ' ' + padded(second / 3600) + ':' +
           padded(second / 60 % 60) + ':' + padded(second % 60);
}

std::string Calendar::isoText(Instant time) const {
    const int minutes = offsetAt(time) / 60;
    std::string text = localText(time);
    text[10] = 'T';
    return text + (minutes < 0 ? '-' : '+') + padded(std::abs(minutes) / 60) + ':' + padded(std::abs(minutes) % 60);
}

} // namespace recondesk
