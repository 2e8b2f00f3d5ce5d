#pragma once

#include "store/Inputs.h"
#include "workflow/Act.h"
#include "workflow/DayPlan.h"
#include "workflow/Reconcile.h"

namespace recondesk::workflow {

struct DaySlice {
    Day day;
    TimeSpan span;
    matching::RecordSet records;
    bool vouched = false; ///< Its files have passed the guards before, or a supervisor has accepted them.
    bool noTrade = false;
};

/// What a supervisor lets through.
struct Waiver {
    std::string reason;
    std::int64_t heldRunId = 0; ///< 0 for a day without trade.
};

/// Stores the days of one set of files that have been read whole.
class Runner {
public:
    /// `feed` has the settings that the files were read with.
    Runner(Session& session, const Feed& feed, const FileSet& files, unsigned threads, Progress& progress,
           std::optional<Waiver> waiver = {})
        : m_session(session), m_database(session.database()), m_feed(feed), m_files(files), m_threads(threads),
          m_progress(progress), m_waiver(std::move(waiver)) {}

    /// Adds each day to `outcomes` once it is stored.
    Result<> run(std::span<const DaySlice> slices, std::vector<RunOutcome>& outcomes);

private:
    /// What is stored of the feed and of one day. An id is 0 where there is no such run.
    struct DayRuns {
        std::vector<store::RunHead> all;
        store::RunHead current;
        store::RunHead held;
    };

    Result<> packInputs();
    std::string digestOf(TimeSpan span) const;
    Result<RunOutcome> tryOnce(const DaySlice& slice);
    Result<> checkWaiver(const DayRuns& day, store::NewRun& run) const;
    Holds guardInput(const DaySlice& slice, const DayRuns& day, const Calendar& calendar) const;
    Result<RunOutcome> unchanged(std::int64_t runId, std::int64_t liftedId);
    Result<RunOutcome> commit(const Feed& feed, const DayRuns& day, store::NewRun run,
                              const std::function<Result<>(Act&, std::int64_t)>& finish);
    void log(Act& act, const Feed& feed, std::int64_t id, const store::NewRun& run, std::int64_t replacedId) const;

    Session& m_session;
    store::Database& m_database;
    const Feed& m_feed;
    const FileSet& m_files;
    unsigned m_threads;
    Progress& m_progress;
    std::optional<Waiver> m_waiver;
    std::int64_t m_stepId = 0;
    std::vector<store::StoredFile> m_stored;
    std::vector<store::PackedInput> m_inputs; ///< Not yet in the workspace.
};

/// Takes a hold away without a new run.
Result<> liftHold(Act& act, std::int64_t runId);

} // namespace recondesk::workflow
