#pragma once

#include "workflow/Books.h"

namespace recondesk::workflow {

/// What the Overview shows beside convergence.
struct Backlog {
    std::int64_t lateTickets = 0;
    std::int64_t lateApprovals = 0;
    std::vector<AgeBand> suspense; ///< Counts only.
};

/// Any role may.
Result<Backlog> backlog(Session& session, std::optional<std::int64_t> feedId = {});

} // namespace recondesk::workflow
