#include "workflow/Reconcile.h"

#include "domain/Vectors.h"
#include "store/PoolQueries.h"
#include "workflow/History.h"
#include "workflow/Log.h"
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
        slices.push_back({first + static_cast<int>(slices.size()), spans[slices.size()], std::move(part)});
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
                   RunOutcomes& outcomes) {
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
        slices.push_back({run.day, run.span, std::move(parts[2 * slices.size() + 1])});
    }
    return Runner(session, feed, files, defaultThreads(), progress).run(slices, outcomes);
}

Result<> runAgain(Session& session, const Feed& feed, const std::function<bool(Day)>& wanted, Progress& progress,
                  RunOutcomes& outcomes) {
    RD_TRY(const auto runs, store::currentRuns(session.database(), feed.id));
    std::vector<std::vector<store::RunHead>> groups;
    std::vector<std::string> lastFiles;
    for (const store::RunHead& run : runs) {
        if (!wanted(run.day)) {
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

} // namespace

Result<RunOutcomes> reconcile(Session& session, const RunRequest& request, Progress& progress) {
    return runFeed(session, request.feedId, [&](const Feed& feed, RunOutcomes& outcomes) {
        return runFiles(session, feed, request, progress, outcomes);
    });
}

Result<RunOutcomes> rerun(Session& session, std::int64_t feedId, Day from, Day to, Progress& progress) {
    return runFeed(session, feedId, [&](const Feed& feed, RunOutcomes& outcomes) {
        return runAgain(session, feed, [&](Day day) { return day >= from && day <= to; }, progress, outcomes);
    });
}

Result<RunOutcomes> rerunUnmapped(Session& session, std::int64_t feedId, Progress& progress) {
    return runFeed(session, feedId, [&](const Feed& feed, RunOutcomes& outcomes) -> Result<> {
        RD_TRY(const auto days, store::daysWithOpen(session.database(), feedId, Reason::UnmappedStatus));
        return runAgain(
            session, feed, [&](Day day) { return std::ranges::binary_search(days, day); }, progress, outcomes);
    });
}

} // namespace recondesk::workflow
