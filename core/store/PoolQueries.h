#pragma once

#include "domain/Pool.h"
#include "store/Database.h"

/// Reading the diff pool.
namespace recondesk::store {

Result<std::vector<std::int64_t>> diffIds(Database& database, const DiffFilter& filter, DiffOrder order);
/// In the order of `ids`.
Result<std::vector<StoredDiff>> diffsById(Database& database, std::span<const std::int64_t> ids);
/// The other diffs of this one's trade, oldest first.
Result<std::vector<StoredDiff>> siblingsOf(Database& database, const StoredDiff& diff);

Result<PoolSummary> summarise(Database& database, const DiffFilter& filter);
Result<PoolSummary> summarise(Database& database, std::span<const std::int64_t> ids);

} // namespace recondesk::store
