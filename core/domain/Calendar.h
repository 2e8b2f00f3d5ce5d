#pragma once

#include "domain/Error.h"

#include <compare>
#include <functional>
#include <optional>
#include <string_view>

namespace recondesk {

/// Seconds since 1970-01-01T00:00:00Z.
using Instant = std::int64_t;
using Clock = std::function<Instant()>;
Instant systemTime();

inline constexpr std::int64_t secondsPerDay = 86'400;
inline constexpr int firstYear = 1971;
inline constexpr int lastYear = 2099;

/// A business day.
struct Day {
    std::int32_t number = 0; ///< Days since 1970-01-01.

    /// Empty for a date that does not exist, or lies outside firstYear to lastYear.
    static std::optional<Day> fromDate(int year, int month, int day);
    /// Reads YYYY-MM-DD.
    static Result<Day> parse(std::string_view text);
    std::string text() const;
    Day firstOfMonth() const;
    Day lastOfMonth() const;
    Day firstOfYear() const;

    /// The lowest bit of `weekdays` is Monday.
    constexpr bool isAmong(int weekdays) const { return ((weekdays >> ((number + 3) % 7)) & 1) != 0; }
    constexpr Day operator+(int days) const { return {number + days}; }
    constexpr auto operator<=>(const Day&) const = default;
};

/// The days from `from` to `to`, with both.
struct DayRange {
    Day from;
    Day to;

    /// Reads YYYY-MM, or YYYYMM as vouchers' periods are written.
    static Result<DayRange> parseMonth(std::string_view text);
    static DayRange monthOf(Day day) { return {day.firstOfMonth(), day.lastOfMonth()}; }

    constexpr bool contains(Day day) const { return day >= from && day <= to; }
    constexpr auto operator<=>(const DayRange&) const = default;
};

/// The instants from `begin` up to, but without, `end`.
struct TimeSpan {
    Instant begin = 0;
    Instant end = 0;

    static constexpr TimeSpan always() { return {0, Instant{1} << 40}; }
    constexpr bool contains(Instant time) const { return time >= begin && time < end; }
    constexpr bool operator==(const TimeSpan&) const = default;
};

/// A time zone, unrolled into a table so that converting a row's time costs a comparison or two.
class Calendar {
public:
    /// Takes an IANA name, such as Asia/Shanghai. A business day ends at its cut-off: that evening if it is from noon
    /// on, or else the next morning.
    static Result<Calendar> inZone(const std::string& name, int cutOffMinute = 0);

    /// From a wall-clock time, given as seconds since 1970-01-01 00:00. A time that occurs twice is the first.
    Instant fromLocal(std::int64_t localSeconds) const {
        const Period& last = m_periods.back();
        return localSeconds - (localSeconds >= last.localBegin ? last.offset : offsetAtLocal(localSeconds));
    }
    Day dayOf(Instant time) const {
        return {static_cast<std::int32_t>((time + offsetAt(time) - m_dayStart) / secondsPerDay)};
    }
    Instant startOf(Day day) const { return fromLocal(day.number * secondsPerDay + m_dayStart); }
    TimeSpan spanOf(Day day) const { return {startOf(day), startOf(day + 1)}; }

    /// Such as 2026-09-14 10:00:00.
    std::string localText(Instant time) const;
    /// Such as 2026-09-14T10:00:00+08:00.
    std::string isoText(Instant time) const;

private:
    struct Period {
        Instant begin;
        std::int64_t localBegin;
        std::int32_t offset;
    };

    Calendar() = default;
    std::int32_t offsetAt(Instant time) const;
    std::int32_t offsetAtLocal(std::int64_t localSeconds) const;

    std::vector<Period> m_periods;
    std::int64_t m_dayStart = 0; ///< Seconds after midnight; negative for the evening before.
};

} // namespace recondesk
