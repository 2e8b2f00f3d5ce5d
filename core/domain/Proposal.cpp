#include "domain/Proposal.h"

#include "domain/Vectors.h"

namespace recondesk {

bool Proposal::awaits(std::int64_t userId) const {
    return status == ProposalStatus::Pending && proposed.userId != userId &&
           !std::ranges::contains(approvals, userId, &Decision::userId);
}

FieldChanges postingChanges(const Proposal& voucher) {
    FieldChanges changes{{"number", "", voucher.number}, {"date", "", voucher.date.text()}};
    std::string cancels;
    for (const std::int64_t id : voucher.draft.cancels) {
        cancels += (cancels.empty() ? "" : ",") + std::to_string(id);
    }
    if (!cancels.empty()) {
        changes.push_back({"cancels", "", cancels});
    }
    append(changes, lineChanges({}, voucher.draft.entries));
    return changes;
}

} // namespace recondesk
