#pragma once

#include "domain/Alert.h"
#include "workflow/Overview.h"

namespace recondesk::workflow {

/// For each feed whose E4s recur. It reads their evidence, so it takes longer than the overview. Any role may.
Result<std::vector<GraceAdvice>> adviseGrace(Session& session, const Overview& verdicts,
                                             std::optional<std::int64_t> feedId = {});

} // namespace recondesk::workflow
