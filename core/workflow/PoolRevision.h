#pragma once

#include "domain/Correction.h"
#include "domain/Pool.h"
#include "store/Grounds.h"

namespace recondesk::workflow {

struct FoundDiff {
    Diff diff;
    std::uint64_t keyHash = 0;
    store::PackedGrounds grounds;
    bool young = false;
    bool looped = false;
};

/// What judging some trades afresh does to the pool.
struct PoolChanges {
    struct Closing {
        std::int64_t id = 0;
        std::optional<std::size_t> successor; ///< In `raised`. Without one, it was a false alarm.
    };
    struct Standing {
        std::int64_t id = 0;
        bool newEvidence = false; ///< What its records say has changed, and not only where they were read.
        FoundDiff now;
    };

    std::vector<FoundDiff> raised;
    std::vector<Closing> closed;
    std::vector<Standing> standing;
    std::vector<Correction> sighted; ///< Those of which the ledger now shows something else.
};

/// Compares what some trades' diffs are now with what the pool holds for those same trades.
/// `found` must be sorted by subject.
PoolChanges revisePool(std::vector<StoredDiff> known, std::vector<FoundDiff> found);

} // namespace recondesk::workflow
