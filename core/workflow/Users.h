#pragma once

#include "workflow/Request.h"
#include "workflow/Session.h"

/// Making a supervisor, and resetting one's password, wait for a supervisor's approval once the workspace has both a
/// run and a supervisor. Those calls give the proposal's id, or 0 if all was done at once.
namespace recondesk::workflow {

struct AddedUser {
    User user; ///< Without the supervisor role while that waits.
    std::int64_t proposalId = 0;
};

/// By name; disabled ones too.
Result<std::vector<User>> listUsers(Session& session);
Result<User> userNamed(Session& session, const std::string& name);

/// These three need the admin role.
Result<AddedUser> addUser(Session& session, const std::string& name, const std::string& password, Roles roles);
/// Whoever can no longer work tickets hands them back. The last admin stays, and so do the supervisors that
/// approvals need.
Result<std::int64_t> changeAccess(Session& session, std::int64_t userId, Roles roles, bool disabled,
                                  const Request& request = {});
/// A sole supervisor who is locked out cannot approve their own reset. Asking again, once it has been pending for
/// soleSupervisorWaitDays, carries it out.
Result<std::int64_t> resetPassword(Session& session, std::int64_t userId, const std::string& password,
                                   const Request& request = {});
inline constexpr int soleSupervisorWaitDays = 3;

/// One's own.
Result<> changePassword(Session& session, const std::string& current, const std::string& next);

} // namespace recondesk::workflow
