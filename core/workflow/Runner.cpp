#include "workflow/Runner.h"

#include "domain/Vectors.h"
#include "matching/Guards.h"
#include "workflow/Log.h"
#include "workflow/PoolUpdate.h"

#include <ranges>

namespace recondesk::workflow {
namespace {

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

store::RunHead headOf(std::span<const store::RunHead> runs, Day day) {
    const auto found = std::ranges::find(runs, day, &store::RunHead::day);
    return found != runs.end() ? *found : store::RunHead();
}

Holds guardDiffs(const DayPlan& plan) {
    matching::DiffGuard guard;
    for (const FoundDiff& found : plan.changes.raised) {
        guard.add(found.diff, found.young);
    }
    return guard.finish(plan.counts.trades);
}

} // namespace

Result<> liftHold(Act& act, std::int64_t runId) {
    RD_TRY(const Run run, store::runById(act.database(), runId));
    if (!run.holding) {
        return fail(ErrorCode::NotHeld);
    }
    act.log({.action = AuditAction::HoldLifted,
             .object = AuditObject::Run,
             .objectId = runId,
             .label = act.settings().feed(run.feedId)->name});
    RD_CHECK(store::reviseFeeds(act.database(), {&run.feedId, 1}));
    return store::liftHold(act.database(), runId);
}

Result<> Runner::packInputs() {
    const auto bytesOf = [&](std::size_t index) -> auto& { return *m_files.files()[index].table->document().bytes; };
    m_progress.begin(Progress::Stage::Storing, 2 * m_files.bytes());
    m_stored.resize(m_files.files().size());
    RD_CHECK(forEachIndex(m_stored.size(), m_threads, [&](std::size_t index, unsigned) -> Result<> {
        const auto& [source, name, table, base, summary] = m_files.files()[index];
        RD_TRY(std::string sha256, store::sha256Of(bytesOf(index), m_progress));
        const formats::Profile& profile = *table->layout().profile;
        m_stored[index] = {
            {source, name, profile.name, std::move(sha256), bytesOf(index).size(), summary.rows, summary.totalsChecked},
            profile.json,
            table->encoding()};
        return {};
    }));
    for (std::size_t index = 0; index < m_stored.size(); ++index) {
        RD_TRY(const bool known, store::hasInput(m_database, m_stored[index].sha256));
        if (!known) {
            RD_TRY(m_inputs.emplace_back(),
                   store::packInput(bytesOf(index), m_stored[index].sha256, m_threads, m_progress));
        }
        RD_CHECK(bytesOf(index).checkUnchanged());
    }
    return {};
}

/// Equal for the same contents read the same way, whatever the files' names and order.
std::string Runner::digestOf(TimeSpan span) const {
    auto files = eachOf(
        m_stored, [](const store::StoredFile& file) { return store::packed(file.source, file.sha256, file.profile); });
    std::ranges::sort(files);
    const FeedSettings& settings = m_feed.settings;
    return store::Sha256()
        .add(store::packed(files, span.begin, span.end, settings.graceSeconds, settings.delayWindowSeconds,
                           settings.dueWeekdays, settings.statuses.values))
        .finish();
}

void Runner::log(Act& act, const Feed& feed, std::int64_t id, const store::NewRun& run, std::int64_t replacedId) const {
    FieldValues values{{"feed", feed.name},
                       {"date", run.head.day.text()},
                       {"settings_version", std::to_string(run.settingsVersion)},
                       {"replaces", replacedId != 0 ? std::to_string(replacedId) : ""}};
    for (const Hold& hold : run.holds) {
        values["guards"].append(values["guards"].empty() ? "" : ",").append(codeOf(hold.guard));
    }
    PerSource<int> counts;
    for (const store::StoredFile& file : m_stored) {
        values[std::string(codeOf(file.source)) + ' ' + std::to_string(++counts[file.source])] =
            file.name + ' ' + file.sha256;
    }
    constexpr std::array actions{AuditAction::RunStored, AuditAction::RunHeld, AuditAction::RunAccepted,
                                 AuditAction::NoTrade, AuditAction::OpeningEntered};
    act.log({.action = actions.at(static_cast<std::size_t>(run.head.kind)),
             .object = AuditObject::Run,
             .objectId = id,
             .label = feed.name,
             .changes = changesBetween({}, values)});
}

/// `finish` stores what belongs to the run, and takes its id.
Result<RunOutcome> Runner::commit(const Feed& feed, const DayRuns& day, store::NewRun run,
                                  const std::function<Result<>(Act&, std::int64_t)>& finish) {
    const std::int64_t replacedId = run.head.kind == RunKind::Held ? 0 : day.current.index.id;
    const Terms terms = m_waiver ? Terms{Role::Supervisor, {m_waiver->reason}} : Terms{Role::Operator};
    RunOutcome outcome;
    RD_CHECK(Act::performOne(m_session, terms, [&](Act& act) -> Result<std::int64_t> {
        RD_TRY(const std::int64_t id, store::beginRun(m_database, feed));
        RD_CHECK(replacedId != 0 ? store::retireRun(m_database, replacedId) : Result<>());
        RD_CHECK(day.held.index.id != 0 ? store::liftHold(m_database, day.held.index.id) : Result<>());
        for (const store::PackedInput& input : m_inputs) {
            RD_CHECK(store::insertInput(m_database, input));
        }
        run.time = act.now();
        run.moment = act.moment();
        run.note = act.note();
        run.stepId = m_stepId != 0 ? m_stepId : id;
        run.settingsVersion = act.settings().version;
        RD_CHECK(store::insertRun(m_database, id, run));
        log(act, feed, id, run, replacedId);
        RD_CHECK(finish(act, id));
        RD_TRY(outcome.run, store::runById(m_database, id));
        RD_CHECK(m_progress.stopIfCancelled());
        return id;
    }));
    m_stepId = run.stepId;
    m_inputs.clear();
    logEvent("run " + std::to_string(outcome.run.id) + " of feed " + std::to_string(feed.id) + " for " +
             run.head.day.text() + ", " + std::string(codeOf(run.head.kind)) + ": " +
             std::to_string(run.counts.trades) + " trades, " + std::to_string(run.counts.raised) + " new diffs");
    return outcome;
}

/// Going back to the day's good input lifts a later hold.
Result<RunOutcome> Runner::unchanged(std::int64_t runId, std::int64_t liftedId) {
    if (liftedId != 0) {
        RD_CHECK(Act::performOne(m_session, {Role::Operator},
                                 [&](Act& act) { return liftHold(act, liftedId).map([&] { return liftedId; }); }));
    }
    RD_TRY(Run earlier, store::runById(m_database, runId));
    return RunOutcome{std::move(earlier), true};
}

Result<> Runner::checkWaiver(const DayRuns& day, store::NewRun& run) const {
    if (m_waiver->heldRunId == 0) {
        const bool traded = day.current.rows != PerSource<std::int64_t>();
        return traded ? fail(ErrorCode::DayHasTrades, {run.head.day.text()}) : Result<>();
    }
    if (day.held.index.id != m_waiver->heldRunId) {
        return fail(ErrorCode::NotHeld);
    }
    run.head.kind = RunKind::Accepted;
    RD_TRY(run.holds, store::runById(m_database, m_waiver->heldRunId).map(&Run::holds));
    return {};
}

Holds Runner::guardInput(const DaySlice& slice, const DayRuns& day, const Calendar& calendar) const {
    constexpr std::size_t recentDays = 7;
    matching::GuardedInput input{
        slice.records,
        calendar,
        {calendar.startOf(m_feed.settings.firstCoveredBy(slice.day)), calendar.startOf(slice.day + 1)}};
    for (const store::StoredFile& file : m_stored) {
        input.fileHashes[file.source].push_back(file.sha256);
    }
    for (const store::RunHead& run : std::views::reverse(day.all)) {
        for (const Source source : allSources) {
            if (run.day < slice.day && run.rows[source] > 0 && input.recentRows[source].size() < recentDays) {
                input.recentRows[source].push_back(run.rows[source]);
            }
        }
    }
    return matching::guardInput(input);
}

Result<RunOutcome> Runner::tryOnce(const DaySlice& slice) {
    RD_TRY(const Feed feed, store::feedById(m_database, m_feed.id));
    if (feed.settings != m_feed.settings) {
        return fail(ErrorCode::SettingOvertaken, {feed.name});
    }
    RD_TRY(const Calendar calendar, feed.settings.calendar());
    RD_TRY(const auto runs, store::currentRuns(m_database, feed.id));
    RD_TRY(const auto heldRuns, store::heldRuns(m_database, feed.id));
    const DayRuns day{runs, headOf(runs, slice.day), headOf(heldRuns, slice.day)};
    store::NewRun run{.head = {{},
                               slice.day,
                               m_files.threeWay(),
                               digestOf(slice.span),
                               slice.span,
                               slice.records.tally(Source::Ledger).givesFees},
                      .feedId = feed.id,
                      .userId = m_session.user().id,
                      .files = m_stored};
    for (const Source source : allSources) {
        run.head.rows[source] = slice.records.tally(source).rows;
    }
    // Empty files never wipe out, unasked, a day that had trades.
    const bool noTrade = slice.noTrade && (m_waiver || day.current.rows == run.head.rows);
    run.head.kind = noTrade ? RunKind::NoTrade : RunKind::Reconciled;
    RD_CHECK(m_waiver ? checkWaiver(day, run) : Result<>());
    if (day.current.inputDigest == run.head.inputDigest) {
        return unchanged(day.current.index.id, day.held.index.id);
    }

    const auto isHeldBy = [&](Holds holds) {
        std::erase_if(holds, [&](const Hold& hold) { return feed.settings.guardsOff.contains(hold.guard); });
        run.holds = std::move(holds);
        return !run.holds.empty();
    };
    const auto hold = [&]() -> Result<RunOutcome> {
        run.head.kind = RunKind::Held;
        return day.held.inputDigest == run.head.inputDigest
                   ? unchanged(day.held.index.id, 0)
                   : commit(feed, day, std::move(run), [](Act&, std::int64_t) { return Result<>(); });
    };
    if (!m_waiver && !slice.vouched && !noTrade && isHeldBy(guardInput(slice, day, calendar))) {
        return hold();
    }
    RD_TRY(DayPlan plan,
           planDay(m_database, feed, runs, {slice.day, m_files, slice.records, m_threads, 10, 1}, m_progress));
    // An empty day can only age what earlier days have brought.
    if (!m_waiver && !noTrade && isHeldBy(guardDiffs(plan))) {
        return hold();
    }

    const store::PackedIndex index = indexOf(slice.records, m_threads);
    run.head.index.bits = index.bits;
    run.counts = plan.counts;
    run.proofs = std::move(plan.proofs);
    run.sample = std::move(plan.sample);
    run.doubtful = std::move(plan.doubtful);
    return commit(feed, day, std::move(run), [&](Act& act, std::int64_t id) -> Result<> {
        RD_CHECK(store::insertIndex(m_database, id, index));
        RD_CHECK(store::replaceCarried(m_database, feed.id, plan.noLongerCarried, plan.carried));
        return updatePool(act, {feed.id, id, slice.day}, plan.changes);
    });
}

Result<> Runner::run(std::span<const DaySlice> slices, std::vector<RunOutcome>& outcomes) {
    constexpr int mostTries = 8;
    RD_CHECK(packInputs());
    for (const DaySlice& slice : slices) {
        // A run is worked out before its transaction, so it starts again if someone changed the feed meanwhile.
        auto outcome = tryOnce(slice);
        for (int tries = 1; !outcome && outcome.error().code == ErrorCode::Conflict && tries < mostTries; ++tries) {
            outcome = tryOnce(slice);
        }
        RD_TRY(RunOutcome stored, std::move(outcome));
        outcomes.push_back(std::move(stored));
    }
    return {};
}

} // namespace recondesk::workflow
