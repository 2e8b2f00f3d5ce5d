#pragma once

#include "workflow/Act.h"
#include "workflow/DayPlan.h"
#include "workflow/Reconcile.h"
#include "workflow/RunInputs.h"

namespace recondesk::workflow {

struct OpeningBalances {
    std::vector<Movement> bases; ///< With none, the run takes back an opening that was entered for the wrong day.
    FieldValues stated;          ///< For the audit trail.
};

struct DaySlice {
    Day day;
    TimeSpan span;
    matching::RecordSet records;
    bool vouched = false; ///< Its files have passed the guards before, or a supervisor has accepted them.
    bool noTrade = false;
    std::optional<OpeningBalances> opening;
};

/// What a supervisor lets through.
struct Waiver {
    std::string reason;
    std::int64_t heldRunId = 0; ///< 0 for a day without trade, or an opening.
};

/// Stores the days of one set of files that have been read whole.
class Runner {
public:
    /// `settings` are those that the files were read with.
    Runner(Session& session, const Settings& settings, std::int64_t feedId, const FileSet& files, unsigned threads,
           Progress& progress, std::optional<Waiver> waiver = {})
        : m_session(session), m_database(session.database()), m_feed(*settings.feed(feedId)),
          m_channels(channelWordsOf(settings)), m_files(files), m_threads(threads), m_progress(progress),
          m_waiver(std::move(waiver)), m_others(m_database) {}

    /// Adds each day to `outcomes` once it is stored.
    Result<> run(std::span<const DaySlice> slices, std::vector<RunOutcome>& outcomes);
    /// Brings the proofs of days that have been run up to date, once all the feeds that share the ledger have been.
    Result<> proveAgain(std::span<const DaySlice> slices);

private:
    /// One try at a day. A run's id is 0 where there is no such run.
    struct Attempt {
        const DaySlice& slice;
        Settings settings;
        std::vector<store::RunHead> runs;
        store::RunHead current;
        store::RunHead held;
        store::NewRun run;
        LedgerGroup group;
    };
    /// Empty for a locked day that has no run, and needs none.
    using Tried = Result<std::optional<RunOutcome>>;

    Result<Attempt> begin(const DaySlice& slice) const;
    Tried tryOnce(const DaySlice& slice, bool inRange);
    Tried passLocked(const Attempt& attempt, bool inRange);
    Result<> checkWaiver(Attempt& attempt) const;
    Holds guardInput(const Attempt& attempt) const;
    Result<DayPlan> plan(const Attempt& attempt);
    Tried hold(Attempt& attempt);
    Tried keep(Attempt& attempt, DayPlan plan);
    Tried unchanged(std::int64_t runId, std::int64_t liftedId);
    Tried commit(Attempt& attempt, const std::function<Result<>(Act&, std::int64_t)>& finish);
    void log(Act& act, const Attempt& attempt, std::int64_t id, std::int64_t replacedId) const;

    Session& m_session;
    store::Database& m_database;
    const Feed& m_feed;
    formats::ChannelWords m_channels;
    const FileSet& m_files;
    unsigned m_threads;
    Progress& m_progress;
    std::optional<Waiver> m_waiver;
    GroupRecords m_others;
    RunInputs m_inputs;
    std::int64_t m_stepId = 0;
};

/// Takes a hold away without a new run.
Result<> liftHold(Act& act, std::int64_t runId);

} // namespace recondesk::workflow
