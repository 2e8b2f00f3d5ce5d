#pragma once

#include "store/Database.h"

/// Counts of what has waited long, in one feed or in all. None of them reads the table of diffs.
namespace recondesk::store {

/// Open diffs whose trade had been fixed before.
Result<std::int64_t> countLoops(Database& database, std::optional<std::int64_t> feedId);
Result<std::int64_t> countLateApprovals(Database& database, std::optional<std::int64_t> feedId, Instant now);
Result<std::int64_t> countInOutboxSince(Database& database, std::optional<std::int64_t> feedId, Instant since);
Result<std::int64_t> countInSuspenseSince(Database& database, std::optional<std::int64_t> feedId, Instant since);

/// The feed's days whose sample someone has reviewed.
Result<std::vector<Day>> reviewedDays(Database& database, std::int64_t feedId);

} // namespace recondesk::store
