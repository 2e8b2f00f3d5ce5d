#pragma once

#include "domain/Error.h"

namespace recondesk::workflow {

/// A user's or a feed's name as it is stored: trimmed, and composed the same way on every system.
Result<std::string> cleanName(const std::string& name);

/// A note as it is stored: trimmed, and without control characters but for tabs and line feeds.
Result<std::string> cleanNote(const std::string& note);

} // namespace recondesk::workflow
