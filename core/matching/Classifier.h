#pragma once

#include "matching/Rules.h"
#include "matching/Trade.h"

namespace recondesk::matching {

/// What the files say nothing of, and the caller knows.
struct Coverage {
    /// The instant up to which the data is complete, for a trade of this day.
    std::function<Instant(Day tradeDay)> until;
    /// Whether the order system should have this trade.
    std::function<bool(const Trade&)> threeWay;
    bool shared = false; ///< Other feeds share the ledger, and `until` is that of the one that is furthest behind.
};

/// An E5 that is younger than this is routine, however many there are.
inline constexpr std::int64_t youngSeconds = 1800;

struct Verdict {
    std::vector<Diff> diffs; ///< By type, reason, side and currency.
    bool threeWay = false;
    bool inTransit = false;
    bool young = false;
    /// The trade's day, if it is in transit or awaits the channel: more days alone can then change the verdict.
    std::optional<Day> waitingSince;
};

/// The one place where diffs are named: docs/matching.md in code.
Result<Verdict> classify(const Trade& trade, const Rules& rules, const Coverage& coverage);

} // namespace recondesk::matching
