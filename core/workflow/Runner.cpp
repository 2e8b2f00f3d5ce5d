#include "workflow/Runner.h"

#include "domain/Vectors.h"
#include "matching/Guards.h"
#include "matching/SharedDay.h"
#include "store/Movements.h"
#include "workflow/Log.h"
#include "workflow/PoolUpdate.h"

#include <ranges>

namespace recondesk::workflow {
namespace {

store::RunHead headOf(std::span<const store::RunHead> runs, Day day) {
    const auto found = std::ranges::find(runs, day, &store::RunHead::day);
    return found != runs.end() ? *found : store::RunHead();
}

/// The run that completes a shared day answers for all the feeds' trades, and is measured against those.
Holds guardDiffs(const DayPlan& plan, const LedgerGroup& group, Day day) {
    matching::DiffGuard guard;
    for (const FeedRevision& revision : plan.revisions) {
        for (const FoundDiff& found : revision.changes.raised) {
            guard.add(found.diff, found.young);
        }
    }
    std::int64_t trades = plan.counts.trades;
    for (const LedgerGroup::Member& member : group.members()) {
        trades += member.runOf(day) != nullptr ? member.runOf(day)->rows[Source::Channel] : 0;
    }
    return guard.finish(trades);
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

void Runner::log(Act& act, const Attempt& attempt, std::int64_t id, std::int64_t replacedId) const {
    const store::NewRun& run = attempt.run;
    FieldValues values = attempt.slice.opening ? attempt.slice.opening->stated : FieldValues();
    values.insert({{"feed", m_feed.name},
                   {"date", run.head.day.text()},
                   {"settings_version", std::to_string(run.settingsVersion)},
                   {"replaces", replacedId != 0 ? std::to_string(replacedId) : ""}});
    for (const Hold& hold : run.holds) {
        values["guards"].append(values["guards"].empty() ? "" : ",").append(codeOf(hold.guard));
    }
    PerSource<int> counts;
    for (const store::StoredFile& file : run.files) {
        values[std::string(codeOf(file.source)) + ' ' + std::to_string(++counts[file.source])] =
            file.name + ' ' + file.sha256;
    }
    constexpr std::array actions{AuditAction::RunStored, AuditAction::RunHeld, AuditAction::RunAccepted,
                                 AuditAction::NoTrade, AuditAction::OpeningEntered};
    act.log({.action = actions.at(static_cast<std::size_t>(run.head.kind)),
             .object = AuditObject::Run,
             .objectId = id,
             .label = m_feed.name,
             .changes = changesBetween({}, values)});
}

/// `finish` stores what belongs to the run, and takes its id.
Runner::Tried Runner::commit(Attempt& attempt, const std::function<Result<>(Act&, std::int64_t)>& finish) {
    store::NewRun& run = attempt.run;
    const std::int64_t replacedId = run.head.kind == RunKind::Held ? 0 : attempt.current.index.id;
    const std::vector<Feed> feeds = eachOf(attempt.group.members(), &LedgerGroup::Member::feed);
    const Terms terms = m_waiver ? Terms{Role::Supervisor, {m_waiver->reason}} : Terms{Role::Operator};
    RunOutcome outcome;
    RD_CHECK(Act::performOne(m_session, terms, [&](Act& act) -> Result<std::int64_t> {
        RD_TRY(const auto sharing, LedgerGroup::feedsWith(m_database, m_feed.id, run.files));
        RD_TRY(const std::int64_t id,
               sharing == eachOf(feeds, &Feed::id) ? store::beginRun(m_database, feeds) : fail(ErrorCode::Conflict));
        RD_CHECK(replacedId != 0 ? store::retireRun(m_database, replacedId) : Result<>());
        RD_CHECK(attempt.held.index.id != 0 ? store::liftHold(m_database, attempt.held.index.id) : Result<>());
        for (const store::PackedInput& input : m_inputs.unstored) {
            RD_CHECK(store::insertInput(m_database, input));
        }
        run.time = act.now();
        run.moment = act.moment();
        run.note = act.note();
        run.stepId = m_stepId != 0 ? m_stepId : id;
        run.settingsVersion = act.settings().version;
        RD_CHECK(store::insertRun(m_database, id, run));
        log(act, attempt, id, replacedId);
        RD_CHECK(finish(act, id));
        RD_TRY(outcome.run, store::runById(m_database, id));
        RD_CHECK(m_progress.stopIfCancelled());
        return id;
    }));
    m_stepId = run.stepId;
    m_inputs.unstored.clear();
    logEvent("run " + std::to_string(outcome.run.id) + " of feed " + std::to_string(m_feed.id) + " for " +
             run.head.day.text() + ", " + std::string(codeOf(run.head.kind)) + ": " +
             std::to_string(run.counts.trades) + " trades, " + std::to_string(run.counts.raised) + " new diffs");
    return outcome;
}

/// Going back to the day's good input lifts a later hold.
Runner::Tried Runner::unchanged(std::int64_t runId, std::int64_t liftedId) {
    if (liftedId != 0) {
        RD_CHECK(Act::performOne(m_session, {Role::Operator}, [&](Act& act) {
            return liftHold(act, liftedId).transform([&] { return liftedId; });
        }));
    }
    RD_TRY(Run earlier, store::runById(m_database, runId));
    return RunOutcome{std::move(earlier), true};
}

/// A month-to-date export lists the locked days again. It is let by as long as it counts and sums as they did.
Runner::Tried Runner::passLocked(const Attempt& attempt, bool inRange) {
    const std::int64_t id = attempt.current.index.id;
    RD_TRY(const std::uint64_t signedPrint, store::fingerprintOf(m_database, id));
    const bool alike = inRange && signedPrint == fingerprintOf(attempt.slice.records);
    if (!alike && attempt.current.inputDigest != attempt.run.head.inputDigest) {
        return fail(ErrorCode::PeriodLocked, {attempt.slice.day.text(), attempt.settings.lockedThrough.text()});
    }
    return id != 0 ? unchanged(id, 0) : std::nullopt;
}

Result<> Runner::checkWaiver(Attempt& attempt) const {
    if (attempt.slice.noTrade && attempt.current.rows != PerSource<std::int64_t>()) {
        return fail(ErrorCode::DayHasTrades, {attempt.slice.day.text()});
    }
    if (m_waiver->heldRunId == 0) {
        return {};
    }
    if (attempt.held.index.id != m_waiver->heldRunId) {
        return fail(ErrorCode::NotHeld);
    }
    attempt.run.head.kind = RunKind::Accepted;
    RD_TRY(attempt.run.holds, store::runById(m_database, m_waiver->heldRunId).transform(partOf(&Run::holds)));
    return {};
}

Holds Runner::guardInput(const Attempt& attempt) const {
    constexpr std::size_t recentDays = 7;
    const DaySlice& slice = attempt.slice;
    const Calendar& calendar = attempt.group.member(m_feed.id).rules.calendar;
    matching::GuardedInput input{
        slice.records,
        calendar,
        {calendar.startOf(m_feed.settings.firstCoveredBy(slice.day)), calendar.startOf(slice.day + 1)}};
    for (const store::StoredFile& file : m_inputs.files) {
        input.fileHashes[file.source].push_back(file.sha256);
    }
    for (const store::RunHead& run : std::views::reverse(attempt.runs)) {
        for (const Source source : allSources) {
            if (run.day < slice.day && run.kind != RunKind::Opening && run.rows[source] > 0 &&
                input.recentRows[source].size() < recentDays) {
                input.recentRows[source].push_back(run.rows[source]);
            }
        }
    }
    return matching::guardInput(input);
}

Result<Runner::Attempt> Runner::begin(const DaySlice& slice) const {
    Attempt attempt{slice};
    RD_TRY(attempt.settings, store::loadSettings(m_database));
    if (attempt.settings.feed(m_feed.id)->settings != m_feed.settings ||
        (m_inputs.namesChannels && channelWordsOf(attempt.settings) != m_channels)) {
        return fail(ErrorCode::SettingOvertaken, {m_feed.name});
    }
    RD_TRY(attempt.runs, store::currentRuns(m_database, m_feed.id));
    RD_TRY(const auto heldRuns, store::heldRuns(m_database, m_feed.id));
    attempt.current = headOf(attempt.runs, slice.day);
    attempt.held = headOf(heldRuns, slice.day);
    attempt.run = {.feedId = m_feed.id, .userId = m_session.user().id, .files = m_inputs.files};
    store::RunHead& head = attempt.run.head;
    head = {
        {},
        slice.day,
        m_files.threeWay(),
        m_inputs.digest(slice.span, m_feed.settings, m_channels, slice.opening ? slice.opening->stated : FieldValues()),
        slice.span,
        slice.records.tally(Source::Ledger).givesFees};
    for (const Source source : allSources) {
        head.rows[source] = slice.records.tally(source).rows;
    }
    // Empty files never wipe out, unasked, a day that had trades.
    const bool noTrade = slice.noTrade && (m_waiver || attempt.current.rows == head.rows);
    head.kind = slice.opening ? RunKind::Opening : noTrade ? RunKind::NoTrade : RunKind::Reconciled;
    const ComingRun coming{m_feed.id, head, m_inputs.files};
    RD_TRY(attempt.group, LedgerGroup::of(m_database, attempt.settings, m_feed.id, &coming));
    head.waiting = head.kind == RunKind::Reconciled && attempt.group.awaitsOthers(m_feed.id, slice.day);
    return attempt;
}

Result<DayPlan> Runner::plan(const Attempt& attempt) {
    const DaySlice& slice = attempt.slice;
    DayInput input{.feedId = m_feed.id,
                   .day = slice.day,
                   .files = m_files,
                   .records = slice.records,
                   .replaced = attempt.current.index,
                   .shared = attempt.group.shared() && !slice.opening,
                   .threads = m_threads,
                   .sampleSize = static_cast<std::size_t>(attempt.settings.policy.sampleSize),
                   .sampleSeed = std::hash<std::string>()(attempt.run.head.inputDigest)};
    if (input.shared && !attempt.group.awaitsOthers(m_feed.id, slice.day)) {
        RD_TRY(auto all, m_others.besides(attempt.group, m_feed.id, slice.day, m_progress));
        all.push_back(&slice.records);
        input.unanswered = matching::unansweredKeys(all, m_threads);
    }
    return planDay(m_database, attempt.group, input, m_progress);
}

Runner::Tried Runner::hold(Attempt& attempt) {
    store::RunHead& head = attempt.run.head;
    head.kind = RunKind::Held;
    head.waiting = false;
    return attempt.held.inputDigest == head.inputDigest
               ? unchanged(attempt.held.index.id, 0)
               : commit(attempt, [](Act&, std::int64_t) { return Result<>(); });
}

Runner::Tried Runner::keep(Attempt& attempt, DayPlan plan) {
    const DaySlice& slice = attempt.slice;
    const store::PackedIndex index = indexOf(slice.records, m_threads);
    store::NewRun& run = attempt.run;
    run.head.index.bits = index.bits;
    run.counts = plan.counts;
    run.proofs = std::move(plan.proofs);
    run.sample = std::move(plan.sample);
    run.fingerprint = fingerprintOf(slice.records);
    run.doubtful = std::move(plan.doubtful);
    append(plan.plain, slice.opening ? slice.opening->bases : std::vector<Movement>());
    std::vector<std::int64_t> completed;
    for (const LedgerGroup::Member& member : attempt.group.members()) {
        if (member.runOf(slice.day) != nullptr && !slice.opening && !attempt.group.awaitsOthers(m_feed.id, slice.day)) {
            completed.push_back(member.runOf(slice.day)->index.id);
        }
    }
    return commit(attempt, [&](Act& act, std::int64_t id) -> Result<> {
        RD_CHECK(store::insertIndex(m_database, id, index));
        RD_CHECK(store::insertRunMovements(m_database, id, plan.plain));
        RD_CHECK(store::endWaiting(m_database, completed));
        RD_CHECK(updatePool(act, {id, slice.day}, plan.revisions));
        return slice.opening && slice.opening->bases.empty() ? store::retireRun(m_database, id) : Result<>();
    });
}

Runner::Tried Runner::tryOnce(const DaySlice& slice, bool inRange) {
    RD_TRY(Attempt attempt, begin(slice));
    store::NewRun& run = attempt.run;
    const Day locked = attempt.settings.lockedThrough;
    const store::RunHead first = attempt.runs.empty() ? store::RunHead{.day = locked + 1} : attempt.runs.front();
    // A new feed's opening may be as of the last locked day, in which it had no part.
    if (slice.day <= locked && (!slice.opening || slice.day < locked || first.day <= locked)) {
        return passLocked(attempt, inRange);
    }
    if (!slice.opening && first.kind == RunKind::Opening && slice.day <= first.day) {
        return fail(ErrorCode::BeforeOpening, {m_feed.name, first.day.text()});
    }
    RD_CHECK(m_waiver ? checkWaiver(attempt) : Result<>());
    if (attempt.current.inputDigest == run.head.inputDigest && (!attempt.current.waiting || run.head.waiting)) {
        return unchanged(attempt.current.index.id, attempt.held.index.id);
    }
    const auto standing = [&](Holds holds) {
        std::erase_if(holds, [&](const Hold& each) { return m_feed.settings.guardsOff.contains(each.guard); });
        return holds;
    };
    const bool guarded = run.head.kind == RunKind::Reconciled;
    run.holds = guarded && !slice.vouched ? standing(guardInput(attempt)) : run.holds;
    if (guarded && !run.holds.empty()) {
        return hold(attempt);
    }
    RD_TRY(DayPlan planned, plan(attempt));
    // Alone, an empty day can only age what earlier days have brought. In a group, it disowns its share of the ledger.
    if (guarded || (run.head.kind == RunKind::NoTrade && attempt.group.shared())) {
        run.holds = standing(guardDiffs(planned, attempt.group, slice.day));
        if (!run.holds.empty()) {
            return hold(attempt);
        }
    }
    return keep(attempt, std::move(planned));
}

Result<> Runner::run(std::span<const DaySlice> slices, std::vector<RunOutcome>& outcomes) {
    constexpr int mostTries = 8;
    RD_TRY(m_inputs, RunInputs::of(m_database, m_files, m_threads, m_progress));
    for (const DaySlice& slice : slices) {
        // A run is worked out before its transaction, so it starts again if someone changed the feed meanwhile.
        Tried tried = fail(ErrorCode::Conflict);
        for (int tries = 0; !tried && tried.error().code == ErrorCode::Conflict && tries < mostTries; ++tries) {
            tried = tryOnce(slice, slices.size() > 1);
        }
        RD_TRY(auto outcome, std::move(tried));
        if (outcome) {
            outcomes.push_back(std::move(*outcome));
        }
    }
    return {};
}

Result<> Runner::proveAgain(std::span<const DaySlice> slices) {
    RD_TRY(m_inputs, RunInputs::of(m_database, m_files, m_threads, m_progress));
    for (const DaySlice& slice : slices) {
        RD_TRY(const Attempt attempt, begin(slice));
        if (attempt.run.head.waiting) {
            continue;
        }
        RD_TRY(const DayPlan planned, plan(attempt));
        RD_CHECK(Act::performOne(m_session, {Role::Operator}, [&](Act& act) -> Result<std::int64_t> {
            const bool open = slice.day > act.settings().lockedThrough;
            RD_CHECK(open ? store::replaceProofs(m_database, attempt.current.index.id, planned.proofs, planned.counts)
                          : Result<>());
            return 0;
        }));
    }
    return {};
}

} // namespace recondesk::workflow
