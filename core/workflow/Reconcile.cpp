#include "workflow/Reconcile.h"

#include "domain/Vectors.h"
#include "store/Bytes.h"
#include "store/Directory.h"
#include "store/Inputs.h"
#include "workflow/DayPlan.h"
#include "workflow/Log.h"

namespace recondesk::workflow {
namespace {

constexpr int mostDaysInRange = 366;

struct DaySlice {
    Day day;
    TimeSpan span;
    matching::RecordSet records;
};

/// Only the days that the files cover are run. The first and the last of them take the strays on either side.
Result<std::vector<DaySlice>> sliceByDay(matching::RecordSet records, const RunRequest& request,
                                         const Calendar& calendar) {
    std::vector<DaySlice> slices;
    if (request.from == request.to) {
        slices.push_back({request.from, TimeSpan::always(), std::move(records)});
        return slices;
    }
    const std::optional<TimeSpan> covered = records.span();
    const Day earliest = calendar.dayOf(covered ? covered->begin : 0);
    const Day latest = calendar.dayOf(covered ? covered->end - 1 : 0);
    const Day first = std::max(request.from, earliest);
    const Day last = std::min(request.to, latest);
    if (first > last) {
        return fail(ErrorCode::NoRowsInRange, {request.from.text(), request.to.text(), covered ? earliest.text() : "–",
                                               covered ? latest.text() : "–"});
    }
    std::vector<TimeSpan> spans;
    for (Day day = first; day <= last; day = day + 1) {
        spans.push_back(calendar.spanOf(day));
    }
    spans.front().begin = TimeSpan::always().begin;
    spans.back().end = TimeSpan::always().end;
    for (matching::RecordSet& part : records.split(spans)) {
        slices.push_back({first + static_cast<int>(slices.size()), spans[slices.size()], std::move(part)});
    }
    return slices;
}

store::PackedIndex indexOf(const matching::RecordSet& records, unsigned threads) {
    std::vector<std::vector<store::KeyPlace>> partitions(matching::RecordSet::partitionCount);
    std::ignore = forEachIndex(partitions.size(), threads, [&](std::size_t partition, unsigned) {
        std::vector<const matching::PackedRecord*> listed;
        records.list(partition, listed);
        std::vector<store::KeyPlace>& places = partitions[partition];
        places.reserve(listed.size());
        for (const matching::PackedRecord* record : listed) {
            places.push_back({record->hash, record->position});
        }
        std::ranges::sort(places, {}, &store::KeyPlace::hash);
        return Result<>();
    });
    return store::packIndex(partitions);
}

/// Stores the days of one set of files that have been read whole.
class Runner {
public:
    Runner(Session& session, const RunRequest& request, const FileSet& files, Progress& progress)
        : m_session(session), m_database(session.database()), m_request(request), m_files(files), m_progress(progress) {
    }

    Result<> packInputs() {
        const auto bytesOf = [&](std::size_t index) -> auto& {
            return *m_files.files()[index].table->document().bytes;
        };
        m_progress.begin(Progress::Stage::Storing, 2 * m_files.bytes());
        m_stored.resize(m_files.files().size());
        RD_CHECK(forEachIndex(m_stored.size(), m_request.threads, [&](std::size_t index, unsigned) -> Result<> {
            const auto& [source, name, table, base, summary] = m_files.files()[index];
            RD_TRY(std::string sha256, store::sha256Of(bytesOf(index), m_progress));
            const formats::Profile& profile = *table->layout().profile;
            m_stored[index] = {{source, name, profile.name, std::move(sha256), bytesOf(index).size(), summary.rows,
                                summary.totalsChecked},
                               profile.json,
                               table->encoding()};
            return {};
        }));
        for (std::size_t index = 0; index < m_stored.size(); ++index) {
            RD_TRY(const bool known, store::hasInput(m_database, m_stored[index].sha256));
            if (!known) {
                RD_TRY(m_inputs.emplace_back(),
                       store::packInput(bytesOf(index), m_stored[index].sha256, m_request.threads, m_progress));
            }
            RD_CHECK(bytesOf(index).checkUnchanged());
        }
        return {};
    }

    /// A run is worked out before its transaction, so it starts again if someone changed the feed meanwhile.
    Result<RunOutcome> run(const DaySlice& slice) {
        constexpr int mostTries = 8;
        for (int tries = 1;; ++tries) {
            auto outcome = tryOnce(slice);
            if (outcome || outcome.error().code != ErrorCode::Conflict || tries == mostTries) {
                return outcome;
            }
        }
    }

private:
    /// Equal for the same contents read the same way, whatever the files' names and order.
    std::string digestOf(TimeSpan span) const {
        std::vector<std::string> files;
        files.reserve(m_stored.size());
        for (const store::StoredFile& file : m_stored) {
            files.push_back(std::string(codeOf(file.source)) + file.sha256 + file.profile);
        }
        std::ranges::sort(files);
        store::ByteWriter all;
        for (const std::string& file : files) {
            all.text(file);
        }
        return store::Sha256().add(all.number(span.begin).number(span.end).bytes()).finish();
    }

    Result<RunOutcome> tryOnce(const DaySlice& slice) {
        RD_TRY(const Feed feed, store::feedById(m_database, m_request.feedId));
        RD_TRY(const auto runs, store::currentRuns(m_database, feed.id));
        const auto replaced = std::ranges::find(runs, slice.day, &store::RunHead::day);
        const std::string digest = digestOf(slice.span);
        if (replaced != runs.end() && replaced->inputDigest == digest) {
            RD_TRY(Run earlier, store::runById(m_database, replaced->index.id));
            return RunOutcome{std::move(earlier), true};
        }
        RD_TRY(DayPlan plan,
               planDay(m_database, feed, runs, {slice.day, m_files, slice.records, m_request.threads}, m_progress));
        const store::PackedIndex index = indexOf(slice.records, m_request.threads);
        const store::NewRun newRun{.head = {{.bits = index.bits}, slice.day, m_files.threeWay(), digest},
                                   .feedId = feed.id,
                                   .userId = m_session.user().id,
                                   .time = m_session.now(),
                                   .span = slice.span,
                                   .counts = plan.counts,
                                   .files = m_stored,
                                   .proofs = std::move(plan.proofs),
                                   .doubtful = std::move(plan.doubtful)};
        RunOutcome outcome;
        RD_CHECK(m_database.transaction([&]() -> Result<> {
            RD_TRY(const std::int64_t id, store::beginRun(m_database, feed));
            if (replaced != runs.end()) {
                RD_CHECK(store::retireRun(m_database, replaced->index.id));
            }
            for (const store::PackedInput& input : m_inputs) {
                RD_CHECK(store::insertInput(m_database, input));
            }
            RD_CHECK(store::insertRun(m_database, id, newRun));
            RD_CHECK(store::insertIndex(m_database, id, index));
            RD_CHECK(store::applyChanges(m_database, feed.id, id, slice.day, plan.changes));
            RD_CHECK(store::replaceCarried(m_database, feed.id, plan.noLongerCarried, plan.carried));
            RD_TRY(outcome.run, store::runById(m_database, id));
            return m_progress.stopIfCancelled();
        }));
        m_inputs.clear();
        logEvent("run " + std::to_string(outcome.run.id) + " of feed " + std::to_string(feed.id) + " for " +
                 slice.day.text() + ": " + std::to_string(plan.counts.trades) + " trades, " +
                 std::to_string(plan.counts.raised) + " new diffs");
        return outcome;
    }

    Session& m_session;
    store::Database& m_database;
    const RunRequest& m_request;
    const FileSet& m_files;
    Progress& m_progress;
    std::vector<store::StoredFile> m_stored;
    std::vector<store::PackedInput> m_inputs; ///< Not yet in the workspace.
};

Result<std::vector<RunOutcome>> runDays(Session& session, const RunRequest& request, Progress& progress) {
    RD_CHECK(session.require(Role::Operator));
    if (request.to < request.from || request.to > request.from + mostDaysInRange) {
        return fail(ErrorCode::BadRange, {std::to_string(mostDaysInRange)});
    }
    RD_TRY(const Feed feed, store::feedById(session.database(), request.feedId));
    RD_TRY(const formats::ReadSettings settings, readSettingsFor(feed.settings, request.profile));
    RD_TRY(FileSet files, FileSet::open(request.paths, settings));
    RD_TRY(matching::RecordSet records, files.scan({.threads = request.threads}, progress));
    RD_TRY(const auto slices, sliceByDay(std::move(records), request, settings.calendar));

    Runner runner(session, request, files, progress);
    RD_CHECK(runner.packInputs());
    std::vector<RunOutcome> outcomes;
    for (const DaySlice& slice : slices) {
        auto outcome = runner.run(slice);
        if (!outcome) {
            const bool stopped = outcome.error().code == ErrorCode::Cancelled && !outcomes.empty();
            return stopped ? Result<std::vector<RunOutcome>>(outcomes) : Failure(std::move(outcome.error()));
        }
        outcomes.push_back(std::move(*outcome));
    }
    return outcomes;
}

} // namespace

Result<std::vector<RunOutcome>> reconcile(Session& session, const RunRequest& request, Progress& progress) {
    auto outcomes = runDays(session, request, progress);
    if (!outcomes) {
        const Error& error = outcomes.error();
        logEvent("a run of feed " + std::to_string(request.feedId) + " stopped with error " +
                 std::to_string(static_cast<int>(error.code)) + " at " + error.file + ':' + std::to_string(error.line));
    }
    return outcomes;
}

} // namespace recondesk::workflow
