#pragma once

#include "accounting/Drafter.h"
#include "store/Database.h"

/// Drafts that start from the journal.
namespace recondesk::workflow {

/// Adds a posted voucher's cancellation to the drafter's draft, after that of any voucher that cleared its items.
Result<> addCancellation(store::Database& database, accounting::Drafter& drafter, const Draft& draft,
                         std::int64_t voucherId);

Result<Draft> cancellationOf(store::Database& database, const Settings& settings, std::int64_t voucherId);
Result<Draft> clearingOf(store::Database& database, const Settings& settings, std::vector<std::int64_t> itemIds,
                         const std::string& account);

} // namespace recondesk::workflow
