#pragma once

#include "domain/Progress.h"
#include "domain/Run.h"
#include "workflow/Session.h"

namespace recondesk::workflow {

struct OpeningRequest {
    std::int64_t feedId = 0;
    Day day; ///< The last one before go-live.
    /// At the end of that day, as typed: one for each currency, with its code unless it is the feed's.
    std::vector<std::string> book;
    std::vector<std::string> statement;
    PerSource<std::vector<std::string>> paths; ///< What only the ledger had, and what only the channel had.
    std::string reason;
};

/// Stores a feed's balances at go-live, and runs the open items, which must explain the gap between them. It replaces
/// any earlier opening. Needs the operator role, or once the feed has been run, a supervisor and a reason.
Result<Run> enterOpening(Session& session, const OpeningRequest& request, Progress& progress);

} // namespace recondesk::workflow
