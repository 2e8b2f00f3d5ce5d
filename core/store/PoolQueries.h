#pragma once

#include "domain/Pool.h"
#include "store/Database.h"

/// Reading the diff pool.
namespace recondesk::store {

Result<std::vector<std::int64_t>> diffIds(Database& database, const DiffFilter& filter, DiffOrder order);
/// In the order of `ids`.
Result<std::vector<StoredDiff>> diffsById(Database& database, std::span<const std::int64_t> ids);
Result<std::int64_t> countDiffs(Database& database, const DiffFilter& filter);
Result<std::vector<Day>> daysWithOpen(Database& database, std::int64_t feedId, Reason reason);

Result<PoolSummary> summarise(Database& database, const DiffFilter& filter);
Result<PoolSummary> summarise(Database& database, std::span<const std::int64_t> ids);

} // namespace recondesk::store
