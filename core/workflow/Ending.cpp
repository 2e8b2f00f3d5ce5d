#include "workflow/Ending.h"

#include "workflow/Holding.h"

namespace recondesk::workflow {

void endProposal(Act& act, std::int64_t id, ProposalStatus status, const AuditRow& row) {
    Proposal proposal = act.proposal(id);
    proposal.status = status;
    proposal.ended = row.rule.empty() ? act.decision() : Decision{.time = act.now()};
    act.edit(proposal, row);
    for (const std::int64_t diffId : proposal.draft.diffIds) {
        StoredDiff diff = act.diff(diffId);
        diff.status = DiffStatus::InProgress;
        diff.ticket.due = diff.ticket.escalated ? diff.ticket.due : act.deadlines().of(diff.type());
        const auto holder = act.login(diff.ticket.assigneeId);
        const bool stillWorks = holder && holder->user.mayActAs(Role::Operator);
        act.edit(stillWorks ? std::move(diff) : released(std::move(diff)), citing(proposal, row));
    }
}

AuditRow citing(const Proposal& proposal, AuditRow row) {
    row.changes.push_back({"proposal", "", std::to_string(proposal.id)});
    return row;
}

} // namespace recondesk::workflow
