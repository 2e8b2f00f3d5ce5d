#pragma once

#include "domain/Movement.h"
#include "matching/Apportion.h"
#include "matching/Judge.h"
#include "workflow/LedgerGroup.h"
#include "workflow/PoolRevision.h"

namespace recondesk::workflow {

/// All that judging some keys afresh changes in one feed.
struct FeedRevision {
    std::int64_t feedId = 0;
    std::vector<std::int64_t> keys;
    PoolChanges changes;
    std::vector<store::Carried> carried;
    std::vector<Movement> movements;
};

/// Judges some keys in each feed of a group, with their vouchers, and holds the verdicts against the pool. It writes
/// nothing.
struct Judging {
    using Keys = std::span<const matching::KeyHash>;
    using Witness = std::function<Result<>(const matching::Share&, std::span<const matching::Judged>)>;

    store::Database& database;
    const LedgerGroup& group;
    Keys keys;                        ///< Sorted.
    const store::KeysByRun& doubtful; ///< Of the group's runs, and under 0 of the one that is being worked out.
    unsigned threads;
    Progress& progress;

    /// What the stored runs have of these sorted keys.
    Result<std::vector<matching::Share>> lookUp(Keys tracked) const;
    /// Takes all that is known of the keys. `witness` sees each feed's trades, which point into its records.
    Result<std::vector<FeedRevision>> revise(std::vector<matching::Share> shares, const Witness& witness = {}) const;
};

/// Of the group's current runs.
Result<store::KeysByRun> doubtfulKeysOf(store::Database& database, const LedgerGroup& group);

} // namespace recondesk::workflow
