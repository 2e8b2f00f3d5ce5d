#pragma once

#include "workflow/Request.h"
#include "workflow/Session.h"

#include <span>

namespace recondesk::workflow {

/// Needs a supervisor who did not propose it. The last approval that a proposal needs carries it out.
Result<Outcomes> approve(Session& session, std::span<const std::int64_t> proposalIds, const Request& request = {});
/// Needs a supervisor who did not propose it, and a note. Its diffs go back to their holder.
Result<Outcomes> reject(Session& session, std::span<const std::int64_t> proposalIds, const Request& request);
/// By its proposer.
Result<Outcomes> withdraw(Session& session, std::span<const std::int64_t> proposalIds, const Request& request = {});

} // namespace recondesk::workflow
