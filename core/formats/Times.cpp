#include "formats/Times.h"

namespace recondesk::formats {
namespace {

class Cursor {
public:
    explicit Cursor(std::string_view text) : m_rest(text) {}

    bool atEnd() const { return m_rest.empty(); }
    std::size_t digitsAhead() const { return std::min(m_rest.find_first_not_of("0123456789"), m_rest.size()); }
    void skipDigits() { m_rest.remove_prefix(digitsAhead()); }
    void skipSpaces() { m_rest = trimmed(m_rest); }

    /// -1 if there is no digit.
    int number(std::size_t mostDigits) {
        int value = -1;
        for (; mostDigits > 0 && !atEnd() && isDigit(m_rest[0]); --mostDigits, m_rest.remove_prefix(1)) {
            value = std::max(value, 0) * 10 + (m_rest[0] - '0');
        }
        return value;
    }

    bool take(std::initializer_list<std::string_view> choices) {
        for (const std::string_view choice : choices) {
            if (m_rest.starts_with(choice)) {
                m_rest.remove_prefix(choice.size());
                return true;
            }
        }
        return false;
    }

private:
    std::string_view m_rest;
};

struct DateParts {
    std::array<int, 3> numbers{};
    bool yearFirst = true;
    bool compact = false;
};

std::optional<DateParts> readDate(Cursor& cursor) {
    const std::size_t digits = cursor.digitsAhead();
    if (digits == 8 || digits == 14) {
        return DateParts{.numbers = {cursor.number(4), cursor.number(2), cursor.number(2)}, .compact = true};
    }
    DateParts date{.yearFirst = digits == 4};
    date.numbers[0] = cursor.number(date.yearFirst ? 4 : 2);
    const bool separated = cursor.take({"-", "/", ".", "年"});
    date.numbers[1] = cursor.number(2);
    if (!separated || !cursor.take({"-", "/", ".", "月"})) {
        return std::nullopt;
    }
    date.numbers[2] = cursor.number(date.yearFirst ? 2 : 4);
    if (cursor.digitsAhead() > 0) {
        return std::nullopt;
    }
    cursor.take({"日"});
    return date;
}

std::optional<DateOrder> orderOf(const DateParts& date) {
    if (date.yearFirst || (date.numbers[0] > 12) == (date.numbers[1] > 12)) {
        return std::nullopt;
    }
    return date.numbers[0] > 12 ? DateOrder::DayFirst : DateOrder::MonthFirst;
}

/// Seconds since midnight.
std::optional<int> readClock(Cursor& cursor, bool compact) {
    cursor.take({"T", ","});
    cursor.skipSpaces();
    bool morning = cursor.take({"上午"});
    bool afternoon = cursor.take({"下午"});
    cursor.skipSpaces();
    compact = compact && cursor.digitsAhead() == 6;
    int hour = cursor.number(2);
    if (!compact && !cursor.take({":", "时"})) {
        return std::nullopt;
    }
    const int minute = cursor.number(2);
    const int second = (compact || cursor.take({":", "分"})) && !cursor.atEnd() ? cursor.number(2) : 0;
    if (cursor.take({".", ","})) {
        cursor.skipDigits();
    }
    cursor.take({"秒"});
    cursor.skipSpaces();
    morning = morning || cursor.take({"AM"});
    afternoon = afternoon || cursor.take({"PM"});
    if (hour < 0 || hour > (morning || afternoon ? 12 : 23) || minute < 0 || minute > 59 || second < 0 || second > 59) {
        return std::nullopt;
    }
    if (morning || afternoon) {
        hour = hour % 12 + (afternoon ? 12 : 0);
    }
    return hour * 3600 + minute * 60 + second;
}

/// Seconds ahead of UTC.
std::optional<int> readOffset(Cursor& cursor) {
    if (cursor.take({"Z", "UTC", "GMT"}) && cursor.atEnd()) {
        return 0;
    }
    const bool behind = cursor.take({"-"});
    if (!behind && !cursor.take({"+"})) {
        return std::nullopt;
    }
    const int hours = cursor.number(2);
    cursor.take({":"});
    const int minutes = cursor.atEnd() ? 0 : cursor.number(2);
    if (!cursor.atEnd() || hours < 0 || hours > 14 || minutes > 59) {
        return std::nullopt;
    }
    return (hours * 3600 + minutes * 60) * (behind ? -1 : 1);
}

} // namespace

std::optional<DateOrder> orderShownBy(std::string_view text) {
    Cursor cursor(text);
    const auto date = readDate(cursor);
    return date ? orderOf(*date) : std::nullopt;
}

bool TimeParser::rememberDate(std::string_view date) {
    Cursor cursor(date);
    const auto parts = readDate(cursor);
    const auto day = parts && parts->yearFirst && cursor.atEnd()
                         ? Day::fromDate(parts->numbers[0], parts->numbers[1], parts->numbers[2])
                         : std::nullopt;
    if (day) {
        date.copy(m_date.data(), m_date.size());
        m_midnight = day->number * secondsPerDay;
    }
    return day.has_value();
}

Result<Instant> TimeParser::parse(std::string_view text) const {
    const auto refuse = [&](ErrorCode code) { return fail(code, {std::string(text)}); };
    const std::string normal = upperCase(halfWidth(text));
    Cursor cursor(normal);
    const auto date = readDate(cursor);
    if (!date) {
        return refuse(ErrorCode::BadTime);
    }
    const auto [first, second, third] = date->numbers;
    const DateOrder order = date->yearFirst ? DateOrder::Unsettled : m_fileOrder();
    const auto day = date->yearFirst                ? Day::fromDate(first, second, third)
                     : order == DateOrder::DayFirst ? Day::fromDate(third, second, first)
                                                    : Day::fromDate(third, first, second);
    const auto clock = cursor.atEnd() ? 0 : readClock(cursor, date->compact);
    if (!day || !clock) {
        return refuse(ErrorCode::BadTime);
    }
    if (!date->yearFirst && order == DateOrder::Unsettled && first != second) {
        return refuse(ErrorCode::AmbiguousDate);
    }
    const std::int64_t wallClock = day->number * secondsPerDay + *clock;
    cursor.skipSpaces();
    if (cursor.atEnd()) {
        return m_calendar.fromLocal(wallClock);
    }
    const auto offset = readOffset(cursor);
    return offset ? Result<Instant>(wallClock - *offset) : refuse(ErrorCode::BadTime);
}

} // namespace recondesk::formats
