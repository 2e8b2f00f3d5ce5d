#pragma once

#include "domain/Accounts.h"
#include "domain/Record.h"

namespace recondesk {

/// States by status word, in upper case. It comes before a format's own words.
using StatusMap = std::map<std::string, State>;

/// A check that can hold a run back.
enum class Guard : std::uint8_t { EmptySource, SameFile, OtherDays, RowCount, TooManyDiffs };
inline constexpr std::array allGuards{Guard::EmptySource, Guard::SameFile, Guard::OtherDays, Guard::RowCount,
                                      Guard::TooManyDiffs};

/// The most that the grace and the delay window can be.
inline constexpr std::int64_t longestWaitDays = 31;

/// All that decides what a feed's files mean, and which days need them.
struct FeedSettings {
    std::string timeZone = "Asia/Shanghai";
    Currency currency;
    std::int64_t graceSeconds = 60;
    std::int64_t delayWindowSeconds = std::int64_t{4} * 3600;
    PerSource<StatusMap> statuses;
    int cutOffMinute = 0;        ///< See Calendar::inZone.
    int dueWeekdays = 0b1111111; ///< Never none. The lowest bit is Monday.
    std::optional<Day> lastDay;
    EnumSet<Guard> guardsOff;
    bool periodByLedger = false; ///< A trade belongs to the day of the ledger's time, and not of the channel's.
    std::string channelWords;    ///< What a ledger's `channel` column calls it beside its name, between commas.

    Result<Calendar> calendar() const;
    bool isDue(Day day) const { return day.isAmong(dueWeekdays) && day <= lastDay.value_or(day); }
    /// A day's files also cover the days just before it that are not due, as Monday's do the weekend.
    Day firstCoveredBy(Day day) const;
    bool operator==(const FeedSettings&) const = default;
};

/// One merchant account at one channel.
struct Feed {
    std::int64_t id = 0;
    std::string name;
    FeedSettings settings;
    PostingTemplate posting;
    std::int64_t revision = 0; ///< Goes up with whatever would change a run: another run, a voucher or a setting.
};

template <>
struct Codes<Guard> {
    static constexpr auto all =
        std::to_array<std::string_view>({"empty_source", "same_file", "other_days", "row_count", "too_many_diffs"});
};

} // namespace recondesk
