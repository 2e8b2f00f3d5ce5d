#pragma once

#include "domain/Feed.h"
#include "domain/Progress.h"

/// The totals-only check, for a source that gives no more than counts and sums. It needs no workspace.
namespace recondesk::workflow {

/// Of the trades that moved money. A refund counts as one, and is taken off the amount.
struct Total {
    std::int64_t count = 0;
    std::int64_t amountMinor = 0;

    bool operator==(const Total&) const = default;
};

struct TotalsLine {
    Day day;
    Currency currency;
    std::optional<int> hour; ///< Empty for the whole day.
    Total ledger;
    Total channel;
    Total gap;            ///< The channel's less the ledger's.
    bool differs = false; ///< A day also does if only its hours do.
};

/// Hours of one business day that are worth matching trade by trade.
struct HourRange {
    Day day;
    int fromHour = 0;
    int toHour = 24; ///< The first that is not part of it.

    static HourRange of(Day day, std::optional<int> hour) {
        return hour ? HourRange{day, *hour, *hour + 1} : HourRange{day};
    }
    /// Such as "2026-09-14 09:00–11:00", or the day alone.
    std::string text() const;
};

struct TotalsCheck {
    /// By day and currency. Where both sides give hours, those follow their day.
    std::vector<TotalsLine> lines;
    std::int64_t days = 0;
    std::int64_t differingDays = 0;
    std::vector<HourRange> toMatch;
};

/// Each file of the ledger and the channel is a table of totals, or has records, which are summed.
Result<TotalsCheck> checkTotals(const PerSource<std::vector<std::string>>& paths, const FeedSettings& settings,
                                Progress& progress);

} // namespace recondesk::workflow
