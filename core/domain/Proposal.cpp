#include "domain/Proposal.h"

#include <algorithm>

namespace recondesk {

bool Proposal::awaits(std::int64_t userId) const {
    return status == ProposalStatus::Pending && proposed.userId != userId &&
           std::ranges::count(approvals, userId, &Decision::userId) == 0;
}

} // namespace recondesk
