#pragma once

#include "formats/Cells.h"
#include "formats/Zones.h"

#include <array>

namespace recondesk::formats {

/// For dates that do not start with a year of four digits.
enum class DateOrder : std::uint8_t { Unsettled, DayFirst, MonthFirst, YearFirst };

/// That day of the year in which it lies nearest to `near`. A day past the month's end is its last.
std::optional<Day> nearestDate(int month, int day, Day near);

/// The order that this time proves its file to use, if it proves one.
std::optional<DateOrder> orderShownBy(std::string_view text);

/// Reads times to the second. Not for several threads at once.
class TimeParser {
public:
    /// `fileOrder` is asked only about a date whose order is in doubt.
    TimeParser(const Calendar& calendar, std::function<DateOrder()> fileOrder)
        : m_calendar(calendar), m_fileOrder(std::move(fileOrder)) {}

    /// The common case, quickly: a date, which is mostly the last one again, and 10:30:00 or 9:15 with any offset.
    /// False if it is anything else.
    bool parseUsual(std::string_view text, const Zone* zone, Instant& time) {
        const bool sameLength =
            text.size() > m_date.size() && (text[m_date.size()] == ' ' || text[m_date.size()] == 'T');
        const std::size_t end = sameLength ? m_date.size() : text.find_first_of(" T");
        return end != std::string_view::npos && parseUsual(text.substr(0, end), text.substr(end + 1), zone, time);
    }
    bool parseUsual(std::string_view date, std::string_view clock, const Zone* zone, Instant& time) {
        const std::size_t colon = clock.size() > 1 && clock[1] == ':' ? 1 : 2;
        if (clock.size() < colon + 3 || clock[colon] != ':' || (!sameBytes(date, m_date) && !rememberDate(date))) {
            return false;
        }
        const auto pair = [&](std::size_t at) {
            return isDigit(clock[at]) && isDigit(clock[at + 1]) ? (clock[at] - '0') * 10 + (clock[at + 1] - '0') : 99;
        };
        const bool hasSeconds = clock.size() >= colon + 6 && clock[colon + 3] == ':';
        const int hour = colon == 2 ? pair(0) : isDigit(clock[0]) ? clock[0] - '0' : 99;
        const int minute = pair(colon + 1);
        const int second = hasSeconds ? pair(colon + 4) : 0;
        const std::string_view rest = clock.substr(colon + (hasSeconds ? 6 : 3));
        if (hour > 23 || minute > 59 || second > 59 ||
            (!rest.empty() && !sameBytes(rest, m_suffix) && !rememberSuffix(rest))) {
            return false;
        }
        const std::int64_t wallClock = m_midnight + (hour * 3600 + minute * 60 + second);
        time = rest.empty() ? instantOf(wallClock, zone) : wallClock - m_offset;
        return true;
    }

    /// Also 2026/9/14 9:15, 14.09.2026, 2026年9月14日, 20260914103000, 14-Sep-26, fractions, AM and PM, and offsets.
    /// A time that names no zone is in `zone`, or else in the calendar's.
    Result<Instant> parse(std::string_view text, const Zone* zone = nullptr) const;
    /// Also seconds or milliseconds since 1970, and a spreadsheet's count of days. Ten digits could be a compact date,
    /// so unless they are `surelyEpoch` they must lie between 2011 and 2033.
    Result<Instant> parseAny(std::string_view text, const Zone* zone, bool surelyEpoch) const;
    /// MMDDhhmmss.
    Result<Instant> parseWithoutYear(std::string_view text, Day near) const;

private:
    bool rememberDate(std::string_view date);
    bool rememberSuffix(std::string_view suffix);
    Instant instantOf(std::int64_t wallClock, const Zone* zone) const {
        return zone != nullptr ? zone->fromLocal(wallClock) : m_calendar.fromLocal(wallClock);
    }

    const Calendar& m_calendar;
    std::function<DateOrder()> m_fileOrder;
    std::string m_date = "2000-01-01";
    std::int64_t m_midnight = 946'684'800; ///< Of m_date, in wall-clock seconds.
    std::string m_suffix = "Z";
    int m_offset = 0; ///< Of m_suffix.
};

} // namespace recondesk::formats
