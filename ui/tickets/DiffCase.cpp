#include "tickets/DiffCase.h"

#include "workflow/Books.h"
#include "workflow/Proposing.h"
#include "workflow/Setup.h"

#include <algorithm>

namespace recondesk::ui {
namespace {

Result<StrangeWord> follow(workflow::Session& session, std::int64_t feedId, const Record& record) {
    StrangeWord strange{.source = record.source, .word = record.status};
    const std::string path = statusPath(feedId, record.source, workflow::statusKey(record.status));
    RD_TRY(const Settings settings, workflow::loadSettings(session));
    if (flatten(settings).contains(path)) {
        strange.step = StrangeWord::Mapped;
        return strange;
    }
    RD_TRY(const auto ids,
           workflow::proposalIds(session, {.statuses = {ProposalStatus::Pending}, .kinds = {ProposalKind::Settings}}));
    RD_TRY(const auto pending, workflow::proposalsById(session, ids));
    for (const Proposal& proposal : pending) {
        if (std::ranges::contains(proposal.draft.changes, path, &FieldChange::field)) {
            strange.step = StrangeWord::Proposed;
            strange.proposalId = proposal.id;
        }
    }
    return strange;
}

} // namespace

Result<DiffCase> DiffCase::load(workflow::Session& session, std::int64_t id) {
    RD_TRY(workflow::DiffDetail detail, workflow::diffDetail(session, id));
    DiffCase found{std::move(detail)};
    if (!isOpen(found.diff.status) || found.diff.status == DiffStatus::AwaitingApproval) {
        return found;
    }
    for (const workflow::EvidenceRow& row : found.evidence) {
        if (row.record.state != State::Unmapped) {
            continue;
        }
        RD_TRY(const StrangeWord strange, follow(session, found.diff.feedId, row.record));
        if (!found.strangeWord || strange.step < found.strangeWord->step) {
            found.strangeWord = strange;
        }
    }
    // Any other refusal is worth reading, so it is left to the form that proposes the fix.
    const auto fix = workflow::draftFix(session, id);
    found.fixable =
        fix || (fix.error().code != ErrorCode::NothingAtStake && fix.error().code != ErrorCode::StatusUnmapped);
    return found;
}

const Proposal* lastProposal(const workflow::DiffDetail& detail) {
    const auto found = std::find_if(detail.proposals.rbegin(), detail.proposals.rend(), [&](const Proposal& proposal) {
        return std::ranges::contains(proposal.draft.diffIds, detail.diff.id);
    });
    return found == detail.proposals.rend() ? nullptr : &*found;
}

const Proposal* proposalToAmend(const workflow::DiffDetail& detail) {
    const Proposal* last = lastProposal(detail);
    const bool cameBack = last != nullptr && goesToOutbox(last->draft.kind) &&
                          (last->status == ProposalStatus::Rejected || last->status == ProposalStatus::Withdrawn);
    return cameBack && isOpen(detail.diff.status) ? last : nullptr;
}

} // namespace recondesk::ui
