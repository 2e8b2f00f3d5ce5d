#include "workflow/Reconcile.h"

#include "domain/Vectors.h"
#include "store/PoolQueries.h"
#include "workflow/History.h"
#include "workflow/Log.h"
#include "workflow/Names.h"
#include "workflow/PoolUpdate.h"
#include "workflow/Runner.h"

#include <set>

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
using Wanted = std::function<bool(const store::RunHead&)>;

/// One person's runs of one feed.
struct Running {
    Session& session;
    const Settings& settings;
    const Feed& feed;
    Progress& progress;
    RunOutcomes outcomes;

    Result<> runFiles(const RunRequest& request) {
        if (request.to < request.from || request.to > request.from + mostDaysInRange) {
            return fail(ErrorCode::BadRange, {std::to_string(mostDaysInRange)});
        }
        RD_TRY(formats::ReadSettings read, readSettingsFor(feed.settings, request.profile));
        read.channels = channelWordsOf(settings);
        RD_TRY(FileSet files, FileSet::open(request.paths, read, feed.settings.statuses));
        RD_TRY(matching::RecordSet records, files.scan({.threads = request.threads}, progress, feed.id));
        RD_TRY(const auto slices, sliceByDay(std::move(records), request, read.calendar));
        return Runner(session, settings, feed.id, files, request.threads, progress).run(slices, outcomes);
    }

    Result<> withSeries(std::span<const store::RunHead> series, const std::optional<Waiver>& waiver,
                        const std::function<Result<>(Runner&, std::span<const DaySlice>)>& work) {
        RD_TRY(StoredDays days, readSeries(session.database(), feed, channelWordsOf(settings), series, progress));
        std::vector<DaySlice> slices;
        for (const store::RunHead& run : series) {
            slices.push_back({run.day, run.span, std::move(days.records[slices.size()]), run.kind != RunKind::Held});
        }
        Runner runner(session, settings, feed.id, days.files, defaultThreads(), progress, waiver);
        return work(runner, slices);
    }

    Result<> runSeries(std::span<const store::RunHead> series, const std::optional<Waiver>& waiver = {}) {
        return withSeries(series, waiver, [this](Runner& runner, auto slices) { return runner.run(slices, outcomes); });
    }

    Result<> proveAgain(const std::set<Day>& days) {
        RD_TRY(auto runs, store::currentRuns(session.database(), feed.id));
        std::erase_if(runs, [&](const store::RunHead& run) {
            return !days.contains(run.day) || run.waiting || run.kind == RunKind::NoTrade ||
                   run.kind == RunKind::Opening;
        });
        RD_TRY(const auto all, seriesOf(session.database(), runs));
        for (const auto& series : all) {
            RD_CHECK(withSeries(series, {}, &Runner::proveAgain));
        }
        return {};
    }

    Result<> runAgain(const Wanted& wanted) {
        std::map<Day, store::RunHead> latest;
        for (const auto list : {store::currentRuns, store::heldRuns}) {
            RD_TRY(const auto runs, list(session.database(), feed.id));
            for (const store::RunHead& run : runs) {
                latest[run.day] = run;
            }
        }
        std::vector<store::RunHead> chosen;
        for (const auto& [day, run] : latest) {
            if (wanted(run) && run.kind != RunKind::NoTrade && run.kind != RunKind::Opening) {
                chosen.push_back(run);
            }
        }
        RD_TRY(const auto all, seriesOf(session.database(), chosen));
        for (const auto& series : all) {
            RD_CHECK(runSeries(series));
        }
        return {};
    }

    /// Another feed's day may have been held, or proved short, for the rows that have now turned out to be this one's.
    Result<> releaseOthers() const {
        std::set<Day> days;
        for (const RunOutcome& outcome : outcomes) {
            if (!outcome.unchanged && !outcome.run.holding) {
                days.insert(outcome.run.day);
            }
        }
        RD_TRY(auto sharing, LedgerGroup::feedsWith(session.database(), feed.id));
        std::erase(sharing, feed.id);
        RD_TRY(const Settings now, store::loadSettings(session.database()));
        for (const std::int64_t id : sharing) {
            Running other{session, now, *now.feed(id), progress};
            RD_CHECK(other.runAgain(
                [&](const store::RunHead& run) { return run.kind == RunKind::Held && days.contains(run.day); }));
        }
        for (const std::int64_t id : sharing) {
            RD_CHECK(Running{session, now, *now.feed(id), progress}.proveAgain(days));
        }
        return {};
    }

    /// A locked day keeps its run, but its trades are read again with today's status map.
    Result<> rejudgeLockedUnmapped() const {
        RD_CHECK(Act::performOne(session, {Role::Operator}, [&](Act& act) -> Result<std::int64_t> {
            RD_TRY(const auto ids,
                   store::diffIds(act.database(),
                                  {.feedId = feed.id, .types = {DiffType::E2}, .to = settings.lockedThrough}, {}));
            RD_TRY(auto diffs, store::diffsById(act.database(), ids));
            std::erase_if(diffs, [](const StoredDiff& diff) { return diff.reason != Reason::UnmappedStatus; });
            RD_CHECK(diffs.empty() ? Result<>() : rejudge(act, feed.id, eachOf(diffs, &StoredDiff::keyHash)));
            return 0;
        }));
        return {};
    }
};

Result<RunOutcomes> runFeed(Session& session, std::int64_t feedId, Progress& progress,
                            const std::function<Result<>(Running&)>& work) {
    RD_CHECK(session.require(Role::Operator));
    RD_TRY(const Settings settings, store::loadSettings(session.database()));
    if (settings.feed(feedId) == nullptr) {
        return fail(ErrorCode::NotFound);
    }
    Running running{session, settings, *settings.feed(feedId), progress};
    Result<> done = work(running).and_then([&] { return running.releaseOthers(); });
    if (done || (done.error().code == ErrorCode::Cancelled && !running.outcomes.empty())) {
        return std::move(running.outcomes);
    }
    const Error& error = done.error();
    logEvent("a run of feed " + std::to_string(feedId) + " stopped with error " +
             std::to_string(static_cast<int>(error.code)) + " at " + error.file + ':' + std::to_string(error.line));
    return Failure(std::move(done.error()));
}

Result<Run> runWaived(Session& session, std::int64_t feedId, const std::string& reason, Progress& progress,
                      const std::function<Result<>(Running&)>& work) {
    RD_CHECK(session.require(Role::Supervisor));
    RD_TRY(const std::string note, cleanNote(reason));
    if (note.empty()) {
        return fail(ErrorCode::NoteNeeded);
    }
    RD_TRY(RunOutcomes outcomes, runFeed(session, feedId, progress, work));
    return std::move(outcomes.at(0).run);
}

} // namespace

Result<RunOutcomes> reconcile(Session& session, const RunRequest& request, Progress& progress) {
    return runFeed(session, request.feedId, progress, [&](Running& running) { return running.runFiles(request); });
}

Result<RunOutcomes> rerun(Session& session, std::int64_t feedId, Day from, Day to, Progress& progress) {
    return runFeed(session, feedId, progress, [&](Running& running) {
        const Day locked = running.settings.lockedThrough;
        return to <= locked ? fail(ErrorCode::PeriodLocked, {to.text(), locked.text()})
                            : running.runAgain([&](const store::RunHead& run) {
                                  return run.day > locked && run.day >= from && run.day <= to;
                              });
    });
}

Result<RunOutcomes> rerunUnmapped(Session& session, std::int64_t feedId, Progress& progress) {
    return runFeed(session, feedId, progress, [&](Running& running) -> Result<> {
        RD_TRY(const auto days, store::daysWithOpen(session.database(), feedId, Reason::UnmappedStatus));
        RD_CHECK(running.rejudgeLockedUnmapped());
        return running.runAgain([&](const store::RunHead& run) {
            return run.day > running.settings.lockedThrough &&
                   (run.kind == RunKind::Held || std::ranges::binary_search(days, run.day));
        });
    });
}

Result<Run> acceptRun(Session& session, std::int64_t heldRunId, const std::string& reason, Progress& progress) {
    RD_TRY(const Run held, store::runById(session.database(), heldRunId));
    return runWaived(session, held.feedId, reason, progress, [&](Running& running) -> Result<> {
        RD_TRY(auto runs, store::heldRuns(session.database(), held.feedId));
        std::erase_if(runs, [&](const store::RunHead& run) { return run.index.id != heldRunId; });
        return runs.empty() ? fail(ErrorCode::NotHeld) : running.runSeries(runs, Waiver{reason, heldRunId});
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
    return runWaived(session, feedId, reason, progress, [&](Running& running) -> Result<> {
        RD_TRY(const Calendar calendar, running.feed.settings.calendar());
        if (day > calendar.dayOf(session.now())) {
            return fail(ErrorCode::DayToCome, {day.text()});
        }
        const FileSet none;
        const DaySlice slice{
            .day = day, .span = TimeSpan::always(), .records = matching::RecordSet(1), .noTrade = true};
        return Runner(session, running.settings, feedId, none, 1, progress, Waiver{reason})
            .run({&slice, 1}, running.outcomes);
    });
}

} // namespace recondesk::workflow
