#include "workflow/Holding.h"

namespace recondesk::workflow {

Result<StoredDiff> openDiff(Act& act, const Target& target) {
    if (!act.hasDiff(target.id)) {
        return fail(ErrorCode::NotFound);
    }
    const StoredDiff& diff = act.diff(target.id);
    if (!isOpen(diff.status) || target.version.value_or(diff.version) != diff.version) {
        return act.overtaken(AuditObject::Diff, diff.id);
    }
    return diff;
}

Result<StoredDiff> workableDiff(Act& act, const Target& target) {
    RD_TRY(StoredDiff diff, openDiff(act, target));
    if (diff.status == DiffStatus::AwaitingApproval) {
        return fail(ErrorCode::AwaitsApproval);
    }
    return diff;
}

Result<StoredDiff> heldDiff(Act& act, const Target& target) {
    RD_TRY(StoredDiff diff, workableDiff(act, target));
    if (diff.status != DiffStatus::InProgress) {
        return fail(ErrorCode::NotClaimed);
    }
    RD_CHECK(checkNotOthers(act, diff));
    return diff;
}

Result<> checkNotOthers(const Act& act, const StoredDiff& diff) {
    const Ticket& ticket = diff.ticket;
    return ticket.assigneeId == 0 || ticket.assigneeId == act.user().id
               ? Result<>()
               : fail(ErrorCode::HeldByOther, {ticket.assigneeName, std::to_string(diff.id)});
}

void giveTo(Act& act, StoredDiff diff, const User& user, AuditAction action) {
    if (diff.ticket.assigneeId != user.id) {
        diff.status = DiffStatus::InProgress;
        diff.ticket.assigneeId = user.id;
        diff.ticket.assigneeName = user.name;
        act.edit(std::move(diff), {.action = action});
    }
}

StoredDiff released(StoredDiff diff) {
    diff.status = DiffStatus::Ticket;
    diff.ticket.assigneeId = 0;
    diff.ticket.assigneeName.clear();
    return diff;
}

} // namespace recondesk::workflow
