#include "workflow/Reconcile.h"

#include "domain/Vectors.h"
#include "store/PoolQueries.h"
#include "workflow/History.h"
#include "workflow/Log.h"
#include "workflow/Names.h"
#include "workflow/Runner.h"

namespace recondesk::workflow {
namespace {

constexpr int mostDaysInRange = 366;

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
        const Day day = first + static_cast<int>(slices.size());
        const bool noTrade = !part.span();
        slices.push_back({.day = day, .span = spans[slices.size()], .records = std::move(part), .noTrade = noTrade});
    }
    return slices;
}

using RunOutcomes = std::vector<RunOutcome>;

Result<> runFiles(Session& session, const Feed& feed, const RunRequest& request, Progress& progress,
                  RunOutcomes& outcomes) {
    if (request.to < request.from || request.to > request.from + mostDaysInRange) {
        return fail(ErrorCode::BadRange, {std::to_string(mostDaysInRange)});
    }
    RD_TRY(const formats::ReadSettings settings, readSettingsFor(feed.settings, request.profile));
    RD_TRY(FileSet files, FileSet::open(request.paths, settings, feed.settings.statuses));
    RD_TRY(matching::RecordSet records, files.scan({.threads = request.threads}, progress));
    RD_TRY(const auto slices, sliceByDay(std::move(records), request, settings.calendar));
    return Runner(session, feed, files, request.threads, progress).run(slices, outcomes);
}

/// The runs share their files, and their spans rise.
Result<> runStored(Session& session, const Feed& feed, std::span<const store::RunHead> runs, Progress& progress,
                   RunOutcomes& outcomes, const std::optional<Waiver>& waiver = {}) {
    RD_TRY(FileSet files, storedFiles(session.database(), runs.front().index.id, feed.settings, Loading::Whole));
    RD_TRY(const matching::RecordSet records, files.scan({.threads = defaultThreads()}, progress));
    // Every other span takes the rows between two runs.
    std::vector<TimeSpan> spans;
    for (const store::RunHead& run : runs) {
        spans.insert(spans.end(), {{spans.empty() ? 0 : spans.back().end, run.span.begin}, run.span});
    }
    spans.push_back({spans.back().end, TimeSpan::always().end});
    std::vector<matching::RecordSet> parts = records.split(spans);
    std::vector<DaySlice> slices;
    for (const store::RunHead& run : runs) {
        slices.push_back({run.day, run.span, std::move(parts[2 * slices.size() + 1]), run.kind != RunKind::Held});
    }
    return Runner(session, feed, files, defaultThreads(), progress, waiver).run(slices, outcomes);
}

Result<> runAgain(Session& session, const Feed& feed, const std::function<bool(const store::RunHead&)>& wanted,
                  Progress& progress, RunOutcomes& outcomes) {
    std::map<Day, store::RunHead> latest;
    for (const auto list : {store::currentRuns, store::heldRuns}) {
        RD_TRY(const auto runs, list(session.database(), feed.id));
        for (const store::RunHead& run : runs) {
            latest[run.day] = run;
        }
    }
    std::vector<std::vector<store::RunHead>> groups;
    std::vector<std::string> lastFiles;
    for (const auto& [day, run] : latest) {
        if (!wanted(run) || run.kind == RunKind::NoTrade) {
            continue;
        }
        RD_TRY(const auto files, store::filesOf(session.database(), run.index.id));
        const auto these = eachOf(
            files, [](const auto& file) { return store::packed(file.source, file.name, file.sha256, file.profile); });
        if (std::exchange(lastFiles, these) != these || run.span.begin < groups.back().back().span.end) {
            groups.emplace_back();
        }
        groups.back().push_back(run);
    }
    for (const auto& group : groups) {
        RD_CHECK(runStored(session, feed, group, progress, outcomes));
    }
    return {};
}

Result<RunOutcomes> runFeed(Session& session, std::int64_t feedId,
                            const std::function<Result<>(const Feed&, RunOutcomes&)>& work) {
    RD_CHECK(session.require(Role::Operator));
    RD_TRY(const Feed feed, store::feedById(session.database(), feedId));
    RunOutcomes outcomes;
    Result<> done = work(feed, outcomes);
    if (done || (done.error().code == ErrorCode::Cancelled && !outcomes.empty())) {
        return outcomes;
    }
    const Error& error = done.error();
    logEvent("a run of feed " + std::to_string(feedId) + " stopped with error " +
             std::to_string(static_cast<int>(error.code)) + " at " + error.file + ':' + std::to_string(error.line));
    return Failure(std::move(done.error()));
}

Result<Run> runWaived(Session& session, std::int64_t feedId, const std::string& reason,
                      const std::function<Result<>(const Feed&, RunOutcomes&)>& work) {
    RD_CHECK(session.require(Role::Supervisor));
    RD_TRY(const std::string note, cleanNote(reason));
    if (note.empty()) {
        return fail(ErrorCode::NoteNeeded);
    }
    RD_TRY(RunOutcomes outcomes, runFeed(session, feedId, work));
    return std::move(outcomes.at(0).run);
}

} // namespace

Result<RunOutcomes> reconcile(Session& session, const RunRequest& request, Progress& progress) {
    return runFeed(session, request.feedId, [&](const Feed& feed, RunOutcomes& outcomes) {
        return runFiles(session, feed, request, progress, outcomes);
    });
}

Result<RunOutcomes> rerun(Session& session, std::int64_t feedId, Day from, Day to, Progress& progress) {
    return runFeed(session, feedId, [&](const Feed& feed, RunOutcomes& outcomes) {
        return runAgain(
            session, feed, [&](const store::RunHead& run) { return run.day >= from && run.day <= to; }, progress,
            outcomes);
    });
}

Result<RunOutcomes> rerunUnmapped(Session& session, std::int64_t feedId, Progress& progress) {
    return runFeed(session, feedId, [&](const Feed& feed, RunOutcomes& outcomes) -> Result<> {
        RD_TRY(const auto days, store::daysWithOpen(session.database(), feedId, Reason::UnmappedStatus));
        return runAgain(
            session, feed,
            [&](const store::RunHead& run) {
                return run.kind == RunKind::Held || std::ranges::binary_search(days, run.day);
            },
            progress, outcomes);
    });
}

Result<Run> acceptRun(Session& session, std::int64_t heldRunId, const std::string& reason, Progress& progress) {
    RD_TRY(const Run held, store::runById(session.database(), heldRunId));
    return runWaived(session, held.feedId, reason, [&](const Feed& feed, RunOutcomes& outcomes) -> Result<> {
        RD_TRY(auto runs, store::heldRuns(session.database(), feed.id));
        std::erase_if(runs, [&](const store::RunHead& run) { return run.index.id != heldRunId; });
        return runs.empty() ? fail(ErrorCode::NotHeld)
                            : runStored(session, feed, runs, progress, outcomes, Waiver{reason, heldRunId});
    });
}

Result<> discardRun(Session& session, std::int64_t heldRunId, const Request& request) {
    const Terms terms{Role::Operator, request, store::packed(std::string("discard"), heldRunId)};
    RD_CHECK(Act::performOne(session, terms, [&](Act& act) -> Result<std::int64_t> {
        RD_CHECK(act.needNote());
        RD_CHECK(liftHold(act, heldRunId));
        return 0;
    }));
    return {};
}

Result<Run> declareNoTrade(Session& session, std::int64_t feedId, Day day, const std::string& reason,
                           Progress& progress) {
    return runWaived(session, feedId, reason, [&](const Feed& feed, RunOutcomes& outcomes) -> Result<> {
        RD_TRY(const Calendar calendar, feed.settings.calendar());
        if (day > calendar.dayOf(session.now())) {
            return fail(ErrorCode::DayToCome, {day.text()});
        }
        const FileSet none;
        const DaySlice slice{
            .day = day, .span = TimeSpan::always(), .records = matching::RecordSet(1), .noTrade = true};
        return Runner(session, feed, none, 1, progress, Waiver{reason}).run({&slice, 1}, outcomes);
    });
}

} // namespace recondesk::workflow
