#pragma once

#include "domain/Parallel.h"
#include "domain/Progress.h"
#include "domain/Run.h"
#include "workflow/Session.h"

namespace recondesk::workflow {

struct RunRequest {
    std::int64_t feedId = 0;
    Day from;
    Day to; ///< The same as `from` for one day.
    PerSource<std::vector<std::string>> paths;
    std::string profile; ///< A profile's path, tried on each file before the built-in ones.
    unsigned threads = defaultThreads();
};

struct RunOutcome {
    Run run;
    bool unchanged = false; ///< The day already had this very input and settings; `run` is that earlier run.
};

/// Reconciles and stores the days, in order. Needs the operator role. Every file is read whole before anything is
/// stored, and each day commits whole or not at all. Cancelling after the first day returns the days that were done.
Result<std::vector<RunOutcome>> reconcile(Session& session, const RunRequest& request, Progress& progress);

/// Runs again, from their stored files and with today's settings, the days from `from` to `to`. Days without a run are
/// passed over.
Result<std::vector<RunOutcome>> rerun(Session& session, std::int64_t feedId, Day from, Day to, Progress& progress);
/// The same for the days that have the feed's open unmapped statuses.
Result<std::vector<RunOutcome>> rerunUnmapped(Session& session, std::int64_t feedId, Progress& progress);

} // namespace recondesk::workflow
