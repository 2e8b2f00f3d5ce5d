#pragma once

#include "domain/Convergence.h"
#include "workflow/Session.h"

namespace recondesk::workflow {

struct Overview {
    Convergence overall;                                 ///< Of the chosen feed, or of all.
    std::array<Convergence, allDiffTypes.size()> byType; ///< Likewise.
    std::map<std::int64_t, Convergence> byFeed;          ///< Every feed that has a run.
};

/// Any role may. Days are due up to `through`; by default up to yesterday, and later only if they have been run.
Result<Overview> overview(Session& session, std::optional<std::int64_t> feedId = {}, std::optional<Day> through = {});

} // namespace recondesk::workflow
