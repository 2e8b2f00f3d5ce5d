#pragma once

#include "domain/Sample.h"
#include "workflow/Request.h"
#include "workflow/Session.h"

#include <span>

/// The matched trades that each run draws for a person to check. tradeEvidence gives one's records.
namespace recondesk::workflow {

/// Its items count from 1. Any role may.
Result<std::vector<SampledTrade>> runSample(Session& session, std::int64_t runId);
Result<SampleTallies> sampleTallies(Session& session);

/// Needs an operator. Calling a trade wrong needs a note, and so does taking that back.
Result<Outcomes> reviewSample(Session& session, std::int64_t runId, std::span<const std::int64_t> items, bool wrong,
                              const Request& request);

} // namespace recondesk::workflow
