#include "approvals/ProposalCase.h"

#include "tickets/DiffCase.h"
#include "workflow/Books.h"

#include <algorithm>

namespace recondesk::ui {

Result<ProposalCase> ProposalCase::load(workflow::Session& session, std::int64_t id) {
    ProposalCase found;
    RD_TRY(found.proposal, workflow::proposalById(session, id));
    if (const std::span diffIds(found.proposal.draft.diffIds); !diffIds.empty()) {
        RD_TRY(found.detail, workflow::diffDetail(session, diffIds.front()));
        RD_TRY(found.alsoCloses, workflow::diffsById(session, diffIds.subspan(1)));
    }
    return found;
}

const Proposal* ProposalCase::successor() const {
    const Proposal* last = detail ? lastProposal(*detail) : nullptr;
    return last != nullptr && last->id > proposal.id ? last : nullptr;
}

const Proposal* ProposalCase::rejectedBefore() const {
    if (!detail) {
        return nullptr;
    }
    const auto self = std::ranges::find(detail->proposals, proposal.id, &Proposal::id);
    const Proposal* before = self == detail->proposals.begin() ? nullptr : &*std::prev(self);
    return before != nullptr && before->status == ProposalStatus::Rejected ? before : nullptr;
}

} // namespace recondesk::ui
