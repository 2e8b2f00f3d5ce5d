#include "formats/Times.h"

namespace recondesk::formats {
namespace {

class Cursor {
public:
    explicit Cursor(std::string_view text) : m_rest(text) {}

    bool atEnd() const { return m_rest.empty(); }
    std::size_t digitsAhead() const { return std::ranges::find_if_not(m_rest, isDigit) - m_rest.begin(); }
    std::string_view rest() const { return m_rest; }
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
    DateOrder order = DateOrder::Unsettled; ///< If its form shows it.
    bool compact = false;
    bool shortYear = false;

    std::optional<Day> dayIn(DateOrder given) const {
        const auto [first, second, third] = numbers;
        const int century = shortYear ? 2000 : 0;
        return given == DateOrder::YearFirst  ? Day::fromDate(century + first, second, third)
               : given == DateOrder::DayFirst ? Day::fromDate(century + third, second, first)
                                              : Day::fromDate(century + third, first, second);
    }
};

/// 0 if no month's name is next.
int readMonthName(Cursor& cursor) {
    constexpr std::string_view names = "JANFEBMARAPRMAYJUNJULAUGSEPOCTNOVDEC";
    const std::string_view rest = cursor.rest();
    const std::size_t at = rest.size() > 3 && rest[0] >= 'A' ? names.find(rest.substr(0, 3)) : std::string_view::npos;
    if (at == std::string_view::npos || at % 3 != 0) {
        return 0;
    }
    cursor.take({rest.substr(0, rest.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ"))});
    return static_cast<int>(at / 3 + 1);
}

std::optional<DateParts> readDate(Cursor& cursor) {
    const std::size_t digits = cursor.digitsAhead();
    if (digits == 8 || digits == 12 || digits == 14 || digits == 17) {
        return DateParts{{cursor.number(4), cursor.number(2), cursor.number(2)}, DateOrder::YearFirst, true};
    }
    DateParts date;
    const int leadingMonth = readMonthName(cursor);
    date.numbers[0] = leadingMonth != 0 ? leadingMonth : cursor.number(digits == 4 ? 4 : 2);
    const bool dotted = cursor.rest().starts_with('.');
    const bool chinese = cursor.take({"年"});
    const bool separated = chinese || cursor.take({"-", "/", ". ", ".", " "});
    const int middleMonth = readMonthName(cursor);
    date.numbers[1] = middleMonth != 0 ? middleMonth : cursor.number(2);
    const bool named = leadingMonth + middleMonth != 0;
    const bool separatedAgain = cursor.take({"-", "/", ".", "月"}) || (named && cursor.take({", ", " "}));
    if (!separated || !separatedAgain) {
        return std::nullopt;
    }
    date.shortYear = digits != 4 && cursor.digitsAhead() == 2;
    date.numbers[2] = cursor.number(digits == 4 ? 2 : 4);
    if (cursor.digitsAhead() > 0) {
        return std::nullopt;
    }
    cursor.take({"日"});
    // Nobody writes the month first with points.
    date.order = digits == 4 || chinese                            ? DateOrder::YearFirst
                 : leadingMonth != 0                               ? DateOrder::MonthFirst
                 : middleMonth != 0 || (dotted && !date.shortYear) ? DateOrder::DayFirst
                                                                   : DateOrder::Unsettled;
    return date;
}

std::optional<DateOrder> orderOf(const DateParts& date) {
    if (date.order != DateOrder::Unsettled || (date.numbers[0] > 12) == (date.numbers[1] > 12)) {
        return std::nullopt;
    }
    // 26/09/14 may start with its year, as it does in Asia.
    return date.numbers[1] > 12 ? DateOrder::MonthFirst
           : date.shortYear     ? std::optional<DateOrder>()
                                : DateOrder::DayFirst;
}

/// Seconds since midnight.
std::optional<int> readClock(Cursor& cursor, bool compact) {
    cursor.take({"T", ","});
    cursor.skipSpaces();
    bool morning = cursor.take({"上午"});
    bool afternoon = cursor.take({"下午"});
    cursor.skipSpaces();
    compact = cursor.digitsAhead() == 6 || (compact && (cursor.digitsAhead() == 4 || cursor.digitsAhead() == 9));
    int hour = cursor.number(2);
    if (!compact && !cursor.take({":", "时"})) {
        return std::nullopt;
    }
    const int minute = cursor.number(2);
    const int second = (compact || cursor.take({":", "分"})) && !cursor.atEnd() ? cursor.number(2) : 0;
    if (cursor.take({".", ","}) || compact) {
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

/// A whole number, and the digits of its fraction.
std::optional<std::pair<std::string_view, std::string_view>> splitNumber(std::string_view text) {
    const std::size_t digits = Cursor(text).digitsAhead();
    const std::string_view fraction = text.substr(std::min(digits + 1, text.size()));
    const bool number = digits == text.size() ||
                        ((text[digits] == '.' || text[digits] == ',') && std::ranges::all_of(fraction, isDigit));
    return number ? std::optional(std::pair(text.substr(0, digits), fraction)) : std::nullopt;
}

std::int64_t valueOf(std::string_view digits) {
    return std::ranges::fold_left(digits, std::int64_t{0},
                                  [](std::int64_t sum, char digit) { return sum * 10 + (digit - '0'); });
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
    if (!parts || !cursor.atEnd()) {
        return false;
    }
    const DateOrder order = parts->order != DateOrder::Unsettled ? parts->order : m_fileOrder();
    const auto day = order != DateOrder::Unsettled ? parts->dayIn(order) : std::nullopt;
    if (day) {
        m_date = date;
        m_midnight = day->number * secondsPerDay;
    }
    return day.has_value();
}

bool TimeParser::rememberSuffix(std::string_view suffix) {
    const auto offset = suffix.starts_with('.') ? std::nullopt : offsetNamed(trimmed(suffix), m_calendar);
    if (offset) {
        m_suffix = suffix;
        m_offset = *offset;
    }
    return offset.has_value();
}

std::optional<Day> nearestDate(int month, int day, Day near) {
    const int year = static_cast<int>(valueOf(near.text().substr(0, 4)));
    std::optional<Day> nearest;
    for (const int tried : {year - 1, year, year + 1}) {
        if (const auto first = Day::fromDate(tried, month, 1); first && day >= 1 && day <= 31) {
            const Day date = std::min(*first + (day - 1), first->lastOfMonth());
            const bool nearer =
                !nearest || std::abs(date.number - near.number) < std::abs(nearest->number - near.number);
            nearest = nearer ? date : nearest;
        }
    }
    return nearest;
}

Result<Instant> TimeParser::parse(std::string_view text, const Zone* zone) const {
    const auto refuse = [&](ErrorCode code) { return fail(code, {std::string(text)}); };
    const bool isNormal = std::ranges::all_of(text, [](char byte) { return static_cast<unsigned char>(byte) < 'a'; });
    const std::string normal = isNormal ? "" : upperCase(halfWidth(text));
    Cursor cursor(isNormal ? text : normal);
    const auto date = readDate(cursor);
    if (!date) {
        return refuse(ErrorCode::BadTime);
    }
    const DateOrder order = date->order != DateOrder::Unsettled ? date->order : m_fileOrder();
    const bool unsettled = order == DateOrder::Unsettled;
    const auto day =
        date->dayIn(order).or_else([&] { return unsettled ? date->dayIn(DateOrder::DayFirst) : std::nullopt; });
    const bool dateOnly = cursor.atEnd() || (cursor.rest().size() <= 6 && cursor.rest().find_first_of("Z+") == 0);
    const auto clock = dateOnly ? 0 : readClock(cursor, date->compact);
    if (!day || !clock) {
        return refuse(ErrorCode::BadTime);
    }
    if (unsettled && (date->shortYear || date->numbers[0] != date->numbers[1])) {
        return refuse(ErrorCode::AmbiguousDate);
    }
    const std::int64_t wallClock = day->number * secondsPerDay + *clock;
    if (dateOnly) {
        // A date alone names a business day, which may start after midnight.
        return std::max(m_calendar.fromLocal(wallClock), m_calendar.startOf(*day));
    }
    cursor.skipSpaces();
    if (cursor.atEnd()) {
        return instantOf(wallClock, zone);
    }
    const auto offset = offsetNamed(cursor.rest(), m_calendar);
    return offset ? Result<Instant>(wallClock - *offset) : refuse(ErrorCode::BadTime);
}

Result<Instant> TimeParser::parseAny(std::string_view text, const Zone* zone, bool surelyEpoch) const {
    const auto [whole, fraction] = splitNumber(text).value_or(std::pair<std::string_view, std::string_view>());
    if (whole.size() == 10 || whole.size() == 13 || whole.size() == 16 || whole.size() == 19) {
        const Instant time = valueOf(whole.substr(0, 10));
        if (surelyEpoch ? time >= 365 * secondsPerDay && time < 4'102'444'800
                        : time >= 1'300'000'000 && time < 2'000'000'000) {
            return time;
        }
    }
    // From 2000 to 2099. A smaller number is more likely a count than a date.
    if (const std::int64_t days = whole.size() == 5 ? valueOf(whole) : 0; days >= 36'526 && days <= 73'050) {
        constexpr std::int64_t serialOf1970 = 25'569;
        constexpr std::int64_t unit = 1'000'000'000;
        const std::int64_t part = valueOf((std::string(fraction) + "000000000").substr(0, 9));
        return fraction.empty()
                   ? parse(Day{static_cast<std::int32_t>(days - serialOf1970)}.text())
                   : instantOf((days - serialOf1970) * secondsPerDay + (part * secondsPerDay + unit / 2) / unit, zone);
    }
    return parse(text, zone);
}

Result<Instant> TimeParser::parseWithoutYear(std::string_view text, Day near) const {
    Cursor cursor(text);
    const bool whole = text.size() == 10 && cursor.digitsAhead() == 10;
    const int month = cursor.number(2);
    const int dayOfMonth = cursor.number(2);
    const auto day = nearestDate(month, dayOfMonth, near);
    const auto clock = readClock(cursor, true);
    if (!whole || !day || !clock || day->firstOfMonth() + (dayOfMonth - 1) != *day) {
        return fail(ErrorCode::BadTime, {std::string(text)});
    }
    return m_calendar.fromLocal(day->number * secondsPerDay + *clock);
}

} // namespace recondesk::formats
