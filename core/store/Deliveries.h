#pragma once

#include "domain/Proposal.h"
#include "store/Database.h"

/// The outbox, and what has been handed over from it. The writes belong inside a transaction.
namespace recondesk::store {

Result<> queueDeliveries(Database& database, std::span<const Proposal> proposals);
Result<std::int64_t> countWaiting(Database& database);

/// Gives its id. Its file must be among the inputs.
Result<std::int64_t> insertHandover(Database& database, const Handover& handover, std::int64_t userId,
                                    std::span<const std::int64_t> proposalIds);
/// The latest first.
Result<std::vector<Handover>> handovers(Database& database);
Result<Handover> handoverById(Database& database, std::int64_t id);

} // namespace recondesk::store
