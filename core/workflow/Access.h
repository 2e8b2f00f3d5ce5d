#pragma once

#include "workflow/Act.h"

/// Changing what a user may do, once any approval has been given.
namespace recondesk::workflow {

/// The user after these changes of roles and disabled, or why they cannot be made.
Result<store::Login> accessAfter(Act& act, std::int64_t userId, const FieldChanges& changes);
Result<> applyAccess(Act& act, std::int64_t userId, const FieldChanges& changes);
Result<> applyPassword(Act& act, std::int64_t userId, const std::string& hash, AuditAction action);

} // namespace recondesk::workflow
