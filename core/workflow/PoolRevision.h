#pragma once

#include "store/Diffs.h"

namespace recondesk::workflow {

/// Compares what some trades' diffs are now with what the pool holds for those same trades.
/// `found` must be sorted by subject.
store::PoolChanges revisePool(std::vector<store::KnownDiff> known, std::vector<store::FoundDiff> found);

} // namespace recondesk::workflow
