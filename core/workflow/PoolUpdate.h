#pragma once

#include "workflow/Act.h"
#include "workflow/PoolRevision.h"

namespace recondesk::workflow {

/// Whose findings some changes are.
struct Finder {
    std::int64_t feedId = 0;
    std::int64_t runId = 0;
    Day day;
    bool isRunning = true; ///< If not, this is the feed's latest run, which lends new diffs its day.
};

/// Stores the changes, and voids the pending proposals of the trades that they touch.
Result<> updatePool(Act& act, const Finder& finder, const PoolChanges& changes);

/// Judges these corrections' trades afresh from the stored inputs, after their vouchers have changed.
Result<> rejudge(Act& act, std::span<const Correction> corrections);

} // namespace recondesk::workflow
