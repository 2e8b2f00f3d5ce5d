#pragma once

#include "store/Runs.h"
#include "workflow/FileSet.h"
#include "workflow/PoolRevision.h"

namespace recondesk::workflow {

struct DayInput {
    Day day;
    const FileSet& files;
    const matching::RecordSet& records; ///< The rows that this day takes from the files.
    unsigned threads = 1;
    std::size_t sampleSize = 0;
    std::uint64_t sampleSeed = 0;
};

/// All that running one day would change, worked out without writing anything.
struct DayPlan {
    RunCounts counts;
    std::vector<Proof> proofs;
    std::vector<ProofTrade> sample;
    std::vector<matching::KeyHash> doubtful;
    PoolChanges changes;
    std::vector<std::int64_t> noLongerCarried;
    std::vector<store::Carried> carried;
};

/// `runs` are the feed's current runs, by day, with the one that this would replace.
///
/// A key is *tracked* while it fails to plainly agree in some day's files, or has a voucher. Tracked keys are
/// classified from every day's records, and the others have no diffs. That depends only on which input each day has,
/// which is why the order of runs does not matter; a run need only revisit the keys for which it changes something.
Result<DayPlan> planDay(store::Database& database, const Feed& feed, std::span<const store::RunHead> runs,
                        const DayInput& input, Progress& progress);

} // namespace recondesk::workflow
