#pragma once

#include "domain/Proposal.h"
#include "workflow/Tickets.h"

/// Drafting needs no role and changes nothing. Proposing needs the operator role and a note.
namespace recondesk::workflow {

struct DraftedFix {
    Draft draft;
    std::vector<ProposalKind> choices; ///< The default first.
    bool canNet = false;               ///< Whether FixOptions::differenceOnly changes anything.
    int approvalsNeeded = 1;
};

/// The fix for an open diff and its trade's other money diffs. Fails with NothingAtStake or StatusUnmapped where only
/// closing is left.
Result<DraftedFix> draftFix(Session& session, std::int64_t diffId, const FixOptions& options = {});

/// Submits each diff's fix. The proposer must hold the diff, and nobody else the others that the fix closes.
/// `cause` is one of builtInCauses or of the policy's own.
Result<Outcomes> propose(Session& session, Targets diffs, const FixOptions& options, const std::string& cause,
                         const Request& request);

/// Closes held diffs without a fix: at once where no money is at stake, and otherwise by proposing the closure.
Result<Outcomes> closeDiffs(Session& session, Targets diffs, const std::string& cause, const Request& request);

Result<Draft> draftCancellation(Session& session, std::int64_t voucherId);
/// Approval reopens the matter as a new diff. Gives the proposal's id.
Result<std::int64_t> proposeCancellation(Session& session, std::int64_t voucherId, const Request& request);

/// One voucher for open suspense items. With no account, items that come to 0 are offset against each other, a parked
/// booking is reversed, and any other goes to the feed's account for gains or for losses.
Result<Draft> draftClearing(Session& session, std::span<const std::int64_t> itemIds, const std::string& account = {});
Result<std::int64_t> proposeClearing(Session& session, std::span<const std::int64_t> itemIds,
                                     const std::string& account, const Request& request);

} // namespace recondesk::workflow
