#pragma once

#include "domain/Proposal.h"
#include "store/Database.h"

/// The outbox, and what has been handed over from it. The writes belong inside a transaction.
namespace recondesk::store {

/// Of an outbox row `o`. A voucher that the ledger has wholly taken over in place would correct it twice.
inline constexpr std::string_view isWaiting =
    "o.handover_id = 0 AND COALESCE((SELECT MAX(CASE WHEN c.sight = 'in_place' THEN 0 ELSE 1 END) FROM corrections c "
    "WHERE c.voucher_id = o.proposal_id), 1) = 1";

Result<> queueDeliveries(Database& database, std::span<const Proposal> proposals);
Result<std::int64_t> countWaiting(Database& database);

/// Gives its id. Its file must be among the inputs.
Result<std::int64_t> insertHandover(Database& database, const Handover& handover, std::int64_t userId,
                                    std::span<const std::int64_t> proposalIds);
/// The latest first.
Result<std::vector<Handover>> handovers(Database& database);
Result<Handover> handoverById(Database& database, std::int64_t id);

} // namespace recondesk::store
