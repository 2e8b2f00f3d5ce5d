#include "workflow/Access.h"

#include "store/PoolQueries.h"
#include "store/Runs.h"
#include "workflow/Holding.h"

#include <algorithm>
#include <utility>

namespace recondesk::workflow {
namespace {

Result<> save(Act& act, const store::Login& login, AuditAction action, const FieldChanges& changes = {}) {
    RD_CHECK(store::saveLogin(act.database(), login));
    act.log({.action = action,
             .object = AuditObject::User,
             .objectId = login.user.id,
             .label = login.user.name,
             .changes = changes});
    return act.reload();
}

} // namespace

Result<store::Login> accessAfter(Act& act, std::int64_t userId, const FieldChanges& changes) {
    RD_TRY(store::Login login, act.login(userId));
    const User before = std::exchange(login.user, withAccess(login.user, changes));
    const auto loses = [&](Role role) { return before.mayActAs(role) && !login.user.mayActAs(role); };
    const auto isAdmin = [](const store::Login& each) { return each.user.mayActAs(Role::Admin); };
    if (loses(Role::Admin) && std::ranges::count_if(act.logins(), isAdmin) == 1) {
        return fail(ErrorCode::LastAdmin);
    }
    // Without the last supervisor, an admin could name a "first" one unapproved.
    RD_TRY(const auto withRuns, store::feedsWithRuns(act.database()));
    const int needed = !act.settings().policy.twoApproversAbove.empty() ? 2 : withRuns.empty() ? 0 : 1;
    if (loses(Role::Supervisor) && act.supervisors(userId) < needed) {
        return fail(ErrorCode::TooFewSupervisors, {std::to_string(needed)});
    }
    return login;
}

Result<> applyAccess(Act& act, std::int64_t userId, const FieldChanges& changes) {
    RD_TRY(const store::Login login, accessAfter(act, userId, changes));
    RD_CHECK(save(act, login, AuditAction::AccessChanged, changes));
    if (login.user.mayActAs(Role::Operator)) {
        return {};
    }
    RD_TRY(const auto ids, store::diffIds(act.database(), {.assigneeId = userId}, {}));
    RD_CHECK(act.loadDiffs(ids));
    for (const std::int64_t id : ids) {
        if (act.diff(id).status == DiffStatus::InProgress) {
            act.edit(released(act.diff(id)), {.action = AuditAction::HandedBack});
        }
    }
    return {};
}

Result<> applyPassword(Act& act, std::int64_t userId, const std::string& hash, AuditAction action) {
    RD_TRY(const store::Login login, act.login(userId));
    return save(act, {login.user, hash}, action);
}

} // namespace recondesk::workflow
