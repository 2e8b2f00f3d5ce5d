#pragma once

#include "domain/Proposal.h"
#include "workflow/Session.h"

/// Reading proposals, the journal and suspense. Any role may.
namespace recondesk::workflow {

using recondesk::ProposalOrder;

/// A list is these ids, and its rows are fetched a page at a time with proposalsById.
Result<std::vector<std::int64_t>> proposalIds(Session& session, const ProposalFilter& filter, ProposalOrder order = {});
/// In the order of `ids`. A posted voucher's entries come from the journal.
Result<std::vector<Proposal>> proposalsById(Session& session, std::span<const std::int64_t> ids);
Result<Proposal> proposalById(Session& session, std::int64_t id);
/// The sizes of the proposals' stakes, summed for each currency.
Result<std::vector<Money>> sumOfProposals(Session& session, std::span<const std::int64_t> ids);
/// The periods that have vouchers, the latest first.
Result<std::vector<std::string>> journalPeriods(Session& session);

/// The open ones, oldest first.
Result<std::vector<SuspenseItem>> suspenseItems(Session& session, std::optional<std::int64_t> feedId = {});
/// Pairs of these items that belong to one order and come to 0.
std::vector<std::pair<std::int64_t, std::int64_t>> offsetPairs(std::span<const SuspenseItem> items);

struct AgeBand {
    std::int64_t fromDays = 0; ///< 0, 8, 31 and 91.
    std::int64_t count = 0;
    std::vector<Money> debits;
    std::vector<Money> credits; ///< Negative.
};
Result<std::vector<AgeBand>> ageing(std::span<const SuspenseItem> items, Instant now);

/// What waits for people.
struct Workload {
    std::int64_t myTickets = 0; ///< In progress with this person.
    std::int64_t toApprove = 0; ///< That this person could approve.
    std::int64_t escalated = 0; ///< Open diffs past their deadline.
    std::int64_t inOutbox = 0;
    std::int64_t inSuspense = 0;
};
Result<Workload> workload(Session& session);

} // namespace recondesk::workflow
