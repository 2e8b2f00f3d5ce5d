#pragma once

#include "domain/Error.h"

namespace recondesk::workflow {

/// A user's or a feed's name as it is stored: trimmed, and composed the same way on every system.
Result<std::string> cleanName(const std::string& name);

} // namespace recondesk::workflow
