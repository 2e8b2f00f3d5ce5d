#include "workflow/Deciding.h"

#include "accounting/Drafter.h"
#include "workflow/Access.h"
#include "workflow/Ending.h"
#include "workflow/Posting.h"
#include "workflow/SettingsChange.h"

namespace recondesk::workflow {
namespace {

Result<> checkPending(Act& act, std::int64_t id) {
    if (!act.hasProposal(id)) {
        return fail(ErrorCode::NotFound);
    }
    return act.proposal(id).status == ProposalStatus::Pending ? Result<>() : act.overtaken(AuditObject::Proposal, id);
}

Result<> checkDecidable(Act& act, std::int64_t id) {
    RD_CHECK(requireRole(act.user(), Role::Supervisor));
    RD_CHECK(checkPending(act, id));
    return act.proposal(id).proposed.userId != act.user().id ? Result<>() : fail(ErrorCode::OwnProposal);
}

/// Gives how many approvals it needs, as a limit may have been set since it was proposed.
Result<int> checkApprovable(Act& act, std::int64_t id) {
    RD_CHECK(checkDecidable(act, id));
    const Proposal& proposal = act.proposal(id);
    const Draft& draft = proposal.draft;
    if (!proposal.awaits(act.user().id)) {
        return fail(ErrorCode::AlreadyApproved);
    }
    RD_CHECK(checkPostable(act, draft));
    if (draft.kind == ProposalKind::Settings) {
        RD_CHECK(settingsAfter(act, draft.changes));
    } else if (draft.kind == ProposalKind::Access) {
        RD_CHECK(accessAfter(act, draft.userId, draft.changes));
    }
    RD_TRY(const int needed, accounting::approvalsNeeded(draft, act.settings().policy));
    return std::max(needed, proposal.approvalsNeeded);
}

const char* reasonFor(ErrorCode code) {
    switch (code) {
    case ErrorCode::RoleNeeded:
    case ErrorCode::UserDisabled:
        return "role";
    case ErrorCode::OwnProposal:
        return "own_proposal";
    case ErrorCode::AlreadyApproved:
        return "already_approved";
    case ErrorCode::Overtaken:
        return "already_decided";
    default:
        return "invalid";
    }
}

Result<> carryOut(Act& act, const Proposal& proposal, Posting& posting) {
    const Draft& draft = proposal.draft;
    if (draft.kind == ProposalKind::Settings) {
        return applySettings(act, draft.changes);
    }
    if (draft.kind == ProposalKind::Access) {
        return applyAccess(act, draft.userId, draft.changes);
    }
    if (draft.kind == ProposalKind::Password) {
        RD_TRY(const std::string hash, store::passwordHashOf(act.database(), proposal.id));
        return applyPassword(act, draft.userId, hash, AuditAction::PasswordReset);
    }
    RD_CHECK(goesToOutbox(draft.kind) ? posting.add(proposal) : Result<>());
    const bool voucher = isVoucher(draft.kind);
    for (const std::int64_t id : draft.diffIds) {
        StoredDiff diff = act.diff(id);
        if (diff.status != DiffStatus::AwaitingApproval) {
            return fail(ErrorCode::Conflict);
        }
        diff.status = voucher ? DiffStatus::Corrected : DiffStatus::Resolved;
        act.edit(std::move(diff), citing(proposal, {.action = voucher ? AuditAction::Posted : AuditAction::Approved}));
    }
    return {};
}

Result<std::int64_t> approveOne(Act& act, std::int64_t id, Posting& posting) {
    const Result<int> needed = checkApprovable(act, id);
    if (!needed) {
        if (act.hasProposal(id)) {
            act.logOn(act.proposal(id), {.action = AuditAction::ApprovalRefused,
                                         .changes = {{"reason", "", reasonFor(needed.error().code)}}});
        }
        return Failure(needed.error());
    }
    Proposal proposal = act.proposal(id);
    proposal.approvalsNeeded = *needed;
    proposal.approvals.push_back(act.decision());
    const bool last = std::ssize(proposal.approvals) >= *needed;
    proposal.status = last ? ProposalStatus::Approved : ProposalStatus::Pending;
    act.edit(std::move(proposal), {.action = AuditAction::Approved});
    if (auto done = last ? carryOut(act, act.proposal(id), posting) : Result<>(); !done) {
        // It is too late to refuse this one alone.
        return done.error().code == ErrorCode::Database ? Failure(std::move(done.error())) : fail(ErrorCode::Conflict);
    }
    return 0;
}

Result<Outcomes> endEach(Session& session, std::span<const std::int64_t> ids, const Request& request,
                         ProposalStatus status, AuditAction action,
                         const std::function<Result<>(Act&, std::int64_t)>& check) {
    return Act::perform(session, {{}, request, store::packed(action, ids)}, [&](Act& act) -> Result<Outcomes> {
        RD_CHECK(act.loadProposals(ids));
        return forEachItem(ids, [&](std::size_t index) -> Result<std::int64_t> {
            RD_CHECK(check(act, ids[index]));
            endProposal(act, ids[index], status, {.action = action});
            return 0;
        });
    });
}

} // namespace

Result<Outcomes> approve(Session& session, std::span<const std::int64_t> proposalIds, const Request& request) {
    // The role is checked for each item, so that a refusal is audited.
    const Terms terms{{}, request, store::packed(AuditAction::Approved, proposalIds)};
    return Act::perform(session, terms, [&](Act& act) -> Result<Outcomes> {
        RD_CHECK(act.loadProposals(proposalIds));
        Posting posting(act);
        RD_TRY(Outcomes outcomes, forEachItem(proposalIds, [&](std::size_t index) {
                   return approveOne(act, proposalIds[index], posting);
               }));
        RD_CHECK(posting.finish());
        return outcomes;
    });
}

Result<Outcomes> reject(Session& session, std::span<const std::int64_t> proposalIds, const Request& request) {
    return endEach(
        session, proposalIds, request, ProposalStatus::Rejected, AuditAction::Rejected,
        [](Act& act, std::int64_t id) { return checkDecidable(act, id).and_then([&] { return act.needNote(); }); });
}

Result<Outcomes> withdraw(Session& session, std::span<const std::int64_t> proposalIds, const Request& request) {
    return endEach(
        session, proposalIds, request, ProposalStatus::Withdrawn, AuditAction::Withdrawn,
        [](Act& act, std::int64_t id) -> Result<> {
            RD_CHECK(requireRole(act.user(), act.user().mayActAs(Role::Admin) ? Role::Admin : Role::Operator));
            RD_CHECK(checkPending(act, id));
            const Decision& proposed = act.proposal(id).proposed;
            return proposed.userId == act.user().id ? Result<>() : fail(ErrorCode::NotProposer, {proposed.userName});
        });
}

} // namespace recondesk::workflow
