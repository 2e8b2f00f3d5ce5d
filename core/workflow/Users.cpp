#include "workflow/Users.h"

#include "domain/Vectors.h"
#include "store/Runs.h"
#include "workflow/Access.h"
#include "workflow/Ending.h"
#include "workflow/Log.h"
#include "workflow/Names.h"
#include "workflow/Passwords.h"
#include "workflow/Submitter.h"

namespace recondesk::workflow {
namespace {

Result<bool> supervisorsNeedApproval(Act& act) {
    RD_TRY(const auto withRuns, store::feedsWithRuns(act.database()));
    return !withRuns.empty() && act.supervisors() > 0;
}

/// Null if there is none.
Result<const Proposal*> pendingFor(Act& act, std::int64_t userId) {
    RD_TRY(const auto uses, store::usesOf(act.database(), std::array{store::userKey(userId)}));
    if (uses.empty() || !uses.back().live) {
        return nullptr;
    }
    RD_CHECK(act.loadProposals({&uses.back().proposalId, 1}));
    return &act.proposal(uses.back().proposalId);
}

/// What was proposed for a user was not proposed for them as they are about to be.
Result<> voidPending(Act& act, std::int64_t userId) {
    RD_TRY(const Proposal* pending, pendingFor(act, userId));
    if (pending != nullptr) {
        endProposal(act, pending->id, ProposalStatus::Void, {.action = AuditAction::Voided});
    }
    return {};
}

Result<std::int64_t> setAccess(Act& act, const User& before, Roles roles, bool disabled) {
    const User after{before.id, before.name, roles, disabled};
    const FieldChanges changes = changesBetween(accessValues(before), accessValues(after));
    if (changes.empty()) {
        return fail(ErrorCode::NothingChanged);
    }
    RD_CHECK(accessAfter(act, before.id, changes));
    RD_TRY(const bool guarded, supervisorsNeedApproval(act));
    if (guarded && after.mayActAs(Role::Supervisor) && !before.mayActAs(Role::Supervisor)) {
        return submitOne(act, {.kind = ProposalKind::Access, .changes = changes, .userId = before.id}, before.name);
    }
    RD_CHECK(voidPending(act, before.id));
    RD_CHECK(applyAccess(act, before.id, changes));
    return 0;
}

} // namespace

Result<std::vector<User>> listUsers(Session& session) {
    RD_TRY(const auto logins, store::logins(session.database()));
    return eachOf(logins, &store::Login::user);
}

Result<User> userNamed(Session& session, const std::string& name) {
    RD_TRY(const auto users, listUsers(session));
    const auto user = std::ranges::find(users, cleanName(name).value_or(""), &User::name);
    return user != users.end() ? Result<User>(*user) : fail(ErrorCode::UnknownUser, {name});
}

Result<AddedUser> addUser(Session& session, const std::string& name, const std::string& password, Roles roles) {
    RD_CHECK(session.require(Role::Admin));
    store::Login login;
    User& user = login.user;
    RD_TRY(user.name, cleanName(name));
    RD_TRY(login.passwordHash, hashPassword(password));
    RD_TRY(const std::int64_t proposalId,
           Act::performOne(session, {Role::Admin}, [&](Act& act) -> Result<std::int64_t> {
               if (std::ranges::any_of(act.logins(),
                                       [&](const store::Login& each) { return each.user.name == user.name; })) {
                   return fail(ErrorCode::NameTaken, {user.name});
               }
               RD_TRY(const bool guarded, supervisorsNeedApproval(act));
               for (const Role role : roles.members()) {
                   if (role != Role::Supervisor || !guarded) {
                       user.roles.insert(role);
                   }
               }
               RD_TRY(user.id, store::insertLogin(act.database(), login));
               act.log({.action = AuditAction::UserAdded,
                        .object = AuditObject::User,
                        .objectId = user.id,
                        .label = user.name,
                        .changes = changesBetween({}, accessValues(user))});
               RD_CHECK(act.reload());
               return user.roles == roles ? 0 : setAccess(act, user, roles, false);
           }));
    logEvent("added user " + std::to_string(user.id));
    return AddedUser{user, proposalId};
}

Result<std::int64_t> changeAccess(Session& session, std::int64_t userId, Roles roles, bool disabled,
                                  const Request& request) {
    const Terms terms{Role::Admin, request, store::packed(std::string("access"), userId, roles.bits(), disabled)};
    return Act::performOne(session, terms, [&](Act& act) -> Result<std::int64_t> {
        RD_TRY(const store::Login login, act.login(userId));
        return setAccess(act, login.user, roles, disabled);
    });
}

Result<std::int64_t> resetPassword(Session& session, std::int64_t userId, const std::string& password,
                                   const Request& request) {
    RD_CHECK(session.require(Role::Admin));
    RD_TRY(const std::string hash, hashPassword(password));
    const Terms terms{Role::Admin, request, store::packed(std::string("reset"), userId)};
    return Act::performOne(session, terms, [&](Act& act) -> Result<std::int64_t> {
        RD_TRY(const store::Login login, act.login(userId));
        RD_TRY(const bool guarded, supervisorsNeedApproval(act));
        RD_TRY(const Proposal* pending, pendingFor(act, userId));
        const bool waitedOut = pending != nullptr && pending->draft.kind == ProposalKind::Password &&
                               act.supervisors(userId) == 0 &&
                               act.now() - pending->proposed.time >= soleSupervisorWaitDays * secondsPerDay;
        if (guarded && login.user.roles.contains(Role::Supervisor) && !waitedOut) {
            RD_TRY(const std::int64_t id,
                   submitOne(act, {.kind = ProposalKind::Password, .userId = userId}, login.user.name));
            RD_CHECK(store::keepPasswordHash(act.database(), id, hash));
            return id;
        }
        RD_CHECK(voidPending(act, userId));
        RD_CHECK(applyPassword(act, userId, hash, AuditAction::PasswordReset));
        return 0;
    });
}

Result<> changePassword(Session& session, const std::string& current, const std::string& next) {
    RD_CHECK(session.checkPassword(current));
    RD_TRY(const std::string hash, hashPassword(next));
    RD_CHECK(Act::performOne(session, {}, [&](Act& act) -> Result<std::int64_t> {
        RD_CHECK(applyPassword(act, act.user().id, hash, AuditAction::PasswordChanged));
        return 0;
    }));
    return {};
}

} // namespace recondesk::workflow
