#pragma once

#include "domain/Error.h"

namespace recondesk::workflow {

/// Argon2id, with its salt and costs. Refuses a short password.
Result<std::string> hashPassword(const std::string& password);

/// An empty hash matches nothing, and takes as long as any other, so that timing does not tell which names exist.
bool passwordMatches(const std::string& hash, const std::string& password);

} // namespace recondesk::workflow
