#pragma once

#include "domain/Voucher.h"
#include "store/Database.h"

/// Suspense items. The writes belong inside a transaction.
namespace recondesk::store {

/// One that settles an earlier voucher's takes it from any partner that it had, which opens that partner again.
Result<> insertItems(Database& database, std::span<const SuspenseItem> items);
Result<> markEscalated(Database& database, std::span<const std::int64_t> itemIds);

/// In the order of `ids`.
Result<std::vector<SuspenseItem>> itemsById(Database& database, std::span<const std::int64_t> ids);
/// Oldest first.
Result<std::vector<SuspenseItem>> openItems(Database& database, std::optional<std::int64_t> feedId);
Result<std::int64_t> countOpenItems(Database& database);
/// Open and settled, of the whole orders that these keys belong to.
Result<std::vector<SuspenseItem>> itemsOfOrders(Database& database, std::span<const std::uint64_t> keyHashes);
/// Open since then or longer, and not yet escalated.
Result<std::vector<SuspenseItem>> agedItems(Database& database, Instant since, std::int64_t most);

} // namespace recondesk::store
