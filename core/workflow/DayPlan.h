#pragma once

#include "workflow/Judging.h"

namespace recondesk::workflow {

struct DayInput {
    std::int64_t feedId = 0;
    Day day;
    const FileSet& files;
    const matching::RecordSet& records;        ///< The rows that this day takes from the files.
    store::IndexedRun replaced;                ///< Its id is 0 if the day has no run yet.
    bool shared = false;                       ///< Its ledger may have other feeds' rows.
    std::vector<matching::KeyHash> unanswered; ///< Among all the feeds' files of the day, once they are complete.
    unsigned threads = 1;
    std::size_t sampleSize = 0;
    std::uint64_t sampleSeed = 0;
};

/// All that running one day would change, worked out without writing anything.
struct DayPlan {
    RunCounts counts;
    std::vector<Proof> proofs;
    std::vector<ProofTrade> sample;
    std::vector<Movement> plain;
    std::vector<matching::KeyHash> doubtful;
    std::vector<FeedRevision> revisions;
};

/// A key is *tracked* while it fails to plainly agree in some day's files, or has a voucher, in any feed of the group.
/// Tracked keys are classified from every day's records, and the others have no diffs. That depends only on which input
/// each day has, which is why the order of runs does not matter; a run need only revisit the keys for which it changes
/// something.
Result<DayPlan> planDay(store::Database& database, const LedgerGroup& group, const DayInput& input, Progress& progress);

} // namespace recondesk::workflow
