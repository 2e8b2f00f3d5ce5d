#pragma once

#include "domain/Convergence.h"
#include "domain/Settings.h"
#include "workflow/Session.h"

namespace recondesk::workflow {

struct Overview {
    Convergence overall;                                 ///< Of the chosen feed, or of all.
    std::array<Convergence, allDiffTypes.size()> byType; ///< Likewise.
    std::map<std::int64_t, Convergence> byFeed;          ///< Every feed that has a run.
};

/// Any role may. Days are due up to `through`; by default up to yesterday, and later only if they have been run.
Result<Overview> overview(Session& session, std::optional<std::int64_t> feedId = {}, std::optional<Day> through = {});
/// The same, inside the caller's snapshot or transaction.
Result<Overview> overview(store::Database& database, const Settings& settings, Instant time,
                          std::optional<std::int64_t> feedId = {}, std::optional<Day> through = {});

} // namespace recondesk::workflow
