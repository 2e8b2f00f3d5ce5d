#pragma once

#include "domain/Alert.h"
#include "workflow/Session.h"

namespace recondesk::workflow {

/// By kind, with the limits of Policy::alerts: docs/convergence.md in code. Any role may, and it changes nothing.
Result<std::vector<Alert>> alerts(Session& session, std::optional<std::int64_t> feedId = {});

} // namespace recondesk::workflow
