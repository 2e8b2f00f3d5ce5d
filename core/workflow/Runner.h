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
};

/// Stores the days of one set of files that have been read whole.
class Runner {
public:
    /// `feed` has the settings that the files were read with.
    Runner(Session& session, const Feed& feed, const FileSet& files, unsigned threads, Progress& progress)
        : m_session(session), m_database(session.database()), m_feed(feed), m_files(files), m_threads(threads),
          m_progress(progress) {}

    /// Adds each day to `outcomes` once it is stored.
    Result<> run(std::span<const DaySlice> slices, std::vector<RunOutcome>& outcomes);

private:
    Result<> packInputs();
    std::string digestOf(TimeSpan span) const;
    Result<RunOutcome> tryOnce(const DaySlice& slice);
    Result<std::int64_t> storeRun(Act& act, const Feed& feed, store::NewRun& run, std::int64_t replacedId);

    Session& m_session;
    store::Database& m_database;
    const Feed& m_feed;
    const FileSet& m_files;
    unsigned m_threads;
    Progress& m_progress;
    std::vector<store::StoredFile> m_stored;
    std::vector<store::PackedInput> m_inputs; ///< Not yet in the workspace.
};

} // namespace recondesk::workflow
