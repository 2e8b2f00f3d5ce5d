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

    /// The common case, "2026-09-14 10:30:00", without allocating. False if `text` is anything else.
    bool parsePlain(std::string_view text, Instant& time) {
        if (text.size() != 19 || (text[10] != ' ' && text[10] != 'T')) {
            return false;
        }
        if (std::memcmp(text.data(), m_date.data(), m_date.size()) != 0 && !rememberDate(text.substr(0, 10))) {
            return false;
        }
        const auto pair = [&](std::size_t at) {
            return isDigit(text[at]) && isDigit(text[at + 1]) ? (text[at] - '0') * 10 + (text[at + 1] - '0') : 99;
        };
        const int hour = pair(11);
        const int minute = pair(14);
        const int second = pair(17);
        time = m_calendar.fromLocal(m_midnight + (hour * 3600 + minute * 60 + second));
        return text[13] == ':' && text[16] == ':' && hour < 24 && minute < 60 && second < 60;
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
    Instant instantOf(std::int64_t wallClock, const Zone* zone) const;

    const Calendar& m_calendar;
    std::function<DateOrder()> m_fileOrder;
    std::array<char, 10> m_date{'2', '0', '0', '0', '-', '0', '1', '-', '0', '1'};
    std::int64_t m_midnight = 946'684'800; ///< Of m_date, in wall-clock seconds.
};

} // namespace recondesk::formats
