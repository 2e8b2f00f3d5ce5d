#pragma once

#include "domain/Parallel.h"
#include "domain/Progress.h"
#include "domain/Run.h"
#include "workflow/Request.h"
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
/// A day that a guard holds back is stored as a held run, and the others go on.
/// Held days of the feeds that share the ledger are then tried again.
Result<std::vector<RunOutcome>> reconcile(Session& session, const RunRequest& request, Progress& progress);

/// Runs again, from their stored files and with today's settings, the days from `from` to `to`. Days without a run are
/// passed over, and a held day takes its held files.
Result<std::vector<RunOutcome>> rerun(Session& session, std::int64_t feedId, Day from, Day to, Progress& progress);
/// The same for the days that have the feed's open unmapped statuses, and those that are held.
Result<std::vector<RunOutcome>> rerunUnmapped(Session& session, std::int64_t feedId, Progress& progress);

/// Reconciles a held run's files after all. Needs a supervisor and a reason.
Result<Run> acceptRun(Session& session, std::int64_t heldRunId, const std::string& reason, Progress& progress);
/// Drops a hold, such as one of files that were run under the wrong day. Its day is then as it was before. Needs a
/// note.
Result<> discardRun(Session& session, std::int64_t heldRunId, const Request& request);
/// Counts a day as reconciled without any files. Needs a supervisor and a reason.
Result<Run> declareNoTrade(Session& session, std::int64_t feedId, Day day, const std::string& reason,
                           Progress& progress);

} // namespace recondesk::workflow
