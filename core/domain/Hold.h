#pragma once

#include "domain/Feed.h"
#include "domain/Pool.h"

namespace recondesk {

/// Why one guard holds a run back.
struct Hold {
    Guard guard{};
    Sources sources;          ///< Empty for TooManyDiffs.
    std::int64_t count = 0;   ///< Rows of other days, the source's rows, or diffs.
    std::int64_t measure = 0; ///< What that is held against: all its rows, its recent median, or the trades.
    Day from;                 ///< OtherDays: the days that the source's rows do belong to.
    Day to;
    Cause cause; ///< TooManyDiffs: what most of them have in common, and how many have.
    std::int64_t causeCount = 0;
};
using Holds = std::vector<Hold>;

} // namespace recondesk
