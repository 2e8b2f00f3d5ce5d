#pragma once

#include "domain/User.h"
#include "store/Database.h"

namespace recondesk::workflow {

/// Checks a password. A failure is audited, and counts towards the wait before the next try.
Result<User> authenticate(store::Database& database, const std::string& name, const std::string& password, Instant now);

} // namespace recondesk::workflow
