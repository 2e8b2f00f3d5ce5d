#include "workflow/Tickets.h"

#include "domain/Vectors.h"
#include "workflow/Holding.h"

#include <utility>

namespace recondesk::workflow {
namespace {

Result<Outcomes> onEach(Session& session, Targets diffs, const Request& request, const std::string& action,
                        const std::function<Result<>(Act&, const Target&)>& step) {
    const auto ids = eachOf(diffs, &Target::id);
    return Act::perform(session, {Role::Operator, request, store::packed(action, diffs)},
                        [&](Act& act) -> Result<Outcomes> {
                            RD_CHECK(act.loadDiffs(ids));
                            return forEachItem(ids, [&](std::size_t at) {
                                return step(act, diffs[at]).transform([] { return std::int64_t{0}; });
                            });
                        });
}

Result<StoredDiff> movableDiff(Act& act, const Target& target) {
    RD_TRY(StoredDiff diff, workableDiff(act, target));
    RD_CHECK(act.user().mayActAs(Role::Supervisor) ? Result<>() : checkNotOthers(act, diff));
    return diff;
}

} // namespace

Result<Outcomes> claim(Session& session, Targets diffs, const Request& request) {
    return onEach(session, diffs, request, "claim", [](Act& act, const Target& target) -> Result<> {
        RD_TRY(StoredDiff diff, workableDiff(act, target));
        RD_CHECK(checkNotOthers(act, diff));
        giveTo(act, std::move(diff), act.user(), AuditAction::Claimed);
        return {};
    });
}

Result<Outcomes> assign(Session& session, Targets diffs, std::int64_t userId, const Request& request) {
    return onEach(session, diffs, request, "assign " + std::to_string(userId),
                  [&](Act& act, const Target& target) -> Result<> {
                      RD_TRY(const store::Login login, act.login(userId));
                      if (!login.user.mayActAs(Role::Operator)) {
                          return fail(ErrorCode::NotAnOperator, {login.user.name});
                      }
                      RD_TRY(StoredDiff diff, movableDiff(act, target));
                      giveTo(act, std::move(diff), login.user, AuditAction::Assigned);
                      return {};
                  });
}

Result<Outcomes> handBack(Session& session, Targets diffs, const Request& request) {
    return onEach(session, diffs, request, "hand back", [](Act& act, const Target& target) -> Result<> {
        RD_TRY(StoredDiff diff, movableDiff(act, target));
        if (diff.status != DiffStatus::InProgress) {
            return fail(ErrorCode::NotClaimed);
        }
        act.edit(released(std::move(diff)), {.action = AuditAction::HandedBack});
        return {};
    });
}

Result<Outcomes> prioritise(Session& session, Targets diffs, Priority priority, const Request& request) {
    const std::string action = "prioritise " + std::string(codeOf(priority));
    return onEach(session, diffs, request, action, [&](Act& act, const Target& target) -> Result<> {
        RD_TRY(StoredDiff diff, openDiff(act, target));
        if (std::exchange(diff.ticket.priority, priority) != priority) {
            act.edit(std::move(diff), {.action = AuditAction::Prioritised});
        }
        return {};
    });
}

Result<Outcomes> addNote(Session& session, Targets diffs, const Request& request) {
    return onEach(session, diffs, request, "note", [](Act& act, const Target& target) -> Result<> {
        RD_CHECK(act.needNote());
        if (!act.hasDiff(target.id)) {
            return fail(ErrorCode::NotFound);
        }
        act.logOn(act.diff(target.id), {.action = AuditAction::Noted});
        return {};
    });
}

} // namespace recondesk::workflow
