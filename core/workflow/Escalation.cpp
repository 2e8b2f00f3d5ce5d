#include "domain/Vectors.h"
#include "store/Suspense.h"
#include "workflow/Act.h"
#include "workflow/Tickets.h"

namespace recondesk::workflow {

Result<std::int64_t> escalate(Session& session) {
    RD_CHECK(session.refreshUser());
    if (!session.user().mayActAs(Role::Operator)) {
        return 0;
    }
    return Act::performOne(session, {Role::Operator}, [](Act& act) -> Result<std::int64_t> {
        store::Database& database = act.database();
        const AuditRow breach{.rule = "deadline", .action = AuditAction::Escalated};
        RD_TRY(const auto diffs, store::overdueDiffs(database, act.now(), mostEscalations));
        for (const StoredDiff& overdue : diffs) {
            StoredDiff diff = act.remember(overdue);
            diff.ticket.escalated = true;
            diff.ticket.priority = Priority::Urgent;
            act.edit(std::move(diff), breach);
        }

        RD_TRY(const auto proposalIds, store::overdueProposals(database, act.now(), mostEscalations));
        RD_CHECK(act.loadProposals(proposalIds));
        for (const std::int64_t id : proposalIds) {
            Proposal proposal = act.proposal(id);
            proposal.escalated = true;
            act.edit(std::move(proposal), breach);
        }

        const int days = act.settings().policy.suspenseDays;
        RD_TRY(const auto items,
               store::agedItems(database, days == 0 ? 0 : act.now() - days * secondsPerDay, mostEscalations));
        RD_CHECK(store::markEscalated(database, eachOf(items, &SuspenseItem::id)));
        for (const SuspenseItem& item : items) {
            act.log({0, 0, "", breach.rule, breach.action, AuditObject::Suspense, item.id, item.subject.tradeNo});
        }
        return std::ssize(diffs) + std::ssize(proposalIds) + std::ssize(items);
    });
}

} // namespace recondesk::workflow
