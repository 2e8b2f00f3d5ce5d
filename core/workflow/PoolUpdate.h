#pragma once

#include "workflow/Act.h"
#include "workflow/Judging.h"

namespace recondesk::workflow {

/// Whose findings some changes are.
struct Finder {
    std::int64_t runId = 0;
    Day day;
    bool isRunning = true; ///< If not, this is the feed's latest run, which lends new diffs its day.
};

/// Stores the revisions, and voids the pending proposals of the trades that they touch.
Result<> updatePool(Act& act, const Finder& finder, std::span<const FeedRevision> revisions);

/// Judges some keys afresh from the stored inputs, in this feed and those that share its ledger.
Result<> rejudge(Act& act, std::int64_t feedId, std::vector<matching::KeyHash> keys);

/// The same for these corrections' trades, after their vouchers have changed.
Result<> rejudge(Act& act, std::span<const Correction> corrections);

} // namespace recondesk::workflow
