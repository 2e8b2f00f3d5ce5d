#pragma once

#include "workflow/Act.h"

namespace recondesk::workflow {

/// Rejects, withdraws or voids a loaded, pending proposal. Its diffs go back to their holder, with a fresh deadline.
void endProposal(Act& act, std::int64_t id, ProposalStatus status, const AuditRow& row);

/// `row`, for one of the proposal's diffs.
AuditRow citing(const Proposal& proposal, AuditRow row);

} // namespace recondesk::workflow
