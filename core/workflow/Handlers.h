#pragma once

#include "workflow/Session.h"

namespace recondesk::workflow {

/// Lets the automatic handlers act once on the new diffs, and gives how many they fixed. For a person who may change
/// nothing, it does nothing.
Result<std::int64_t> runHandlers(Session& session);

} // namespace recondesk::workflow
