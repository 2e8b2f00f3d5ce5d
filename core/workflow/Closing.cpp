#include "workflow/Closing.h"

#include "domain/Vectors.h"
#include "store/Archives.h"
#include "store/Deliveries.h"
#include "store/PoolQueries.h"
#include "store/SignOffs.h"
#include "store/Suspense.h"
#include "workflow/Ending.h"
#include "workflow/FrozenReports.h"

#include <set>

namespace recondesk::workflow {
namespace {

Result<> checkOver(const ReportBasis& basis, DayRange days) {
    Day today = basis.calendar.dayOf(basis.now);
    for (const auto& [feedId, verdict] : basis.byFeed) {
        RD_TRY(const Calendar calendar, basis.settings.feed(feedId)->settings.calendar());
        today = std::min(today, calendar.dayOf(basis.now));
    }
    return days.to < today ? Result<>() : fail(ErrorCode::PeriodNotOver, {periodText(days)});
}

/// The days up to `last` on which any feed was due. Refuses the first that is open and not reconciled.
Result<std::set<Day>> dueDays(const ReportBasis& basis, Day last) {
    std::set<Day> due;
    std::set<std::pair<Day, std::string>> gaps;
    for (const auto& [feedId, verdict] : basis.byFeed) {
        const auto opening = std::ranges::find_if(basis.runs, [id = feedId](const Run& run) {
            return run.feedId == id && run.current && run.kind == RunKind::Opening;
        });
        for (const BusinessDay& day : verdict.days) {
            if (day.day <= last && day.day > basis.settings.lockedThrough && isGap(day.state)) {
                gaps.emplace(day.day, basis.settings.feed(feedId)->name);
            }
            if (day.day <= last && day.state != DayState::NotDue &&
                (opening == basis.runs.end() || opening->day != day.day)) {
                due.insert(day.day);
            }
        }
    }
    if (!gaps.empty()) {
        return fail(ErrorCode::DayUnreconciled, {gaps.begin()->second, gaps.begin()->first.text()});
    }
    return due;
}

Result<std::vector<DayRange>> periodsToSign(const ReportBasis& basis, const Signing& signing) {
    const DayRange days = signing.days;
    const Day lock = basis.settings.lockedThrough;
    const bool month = isMonth(days);
    if (!month && days.from != days.to) {
        return fail(ErrorCode::BadMonth, {days.from.text() + " – " + days.to.text()});
    }
    RD_TRY(const auto rows, store::signOffRows(basis.database));
    std::set<DayRange> standing;
    for (const store::SignOffRow& row : rows) {
        if (row.reopenedIn == 0) {
            standing.insert(row.days);
        }
    }
    if (month ? standing.contains(days) : days.to <= lock) {
        return fail(ErrorCode::PeriodLocked, {periodText(days), lock.text()});
    }
    RD_CHECK(checkOver(basis, days));
    RD_TRY(const std::set<Day> due, dueDays(basis, days.to));
    if (due.empty()) {
        return fail(ErrorCode::NothingToSign, {periodText(days)});
    }
    std::vector<DayRange> periods;
    for (const Day day : due) {
        const DayRange earlier = month ? DayRange::monthOf(day) : DayRange{day, day};
        if (day < days.from && (month ? !standing.contains(earlier) : day > lock && !signing.withEarlierDays)) {
            return fail(ErrorCode::SignOffOutOfOrder, {periodText(earlier)});
        }
        if (day > lock && DayRange{day, day} != days) {
            periods.push_back({day, day});
        }
    }
    periods.push_back(days);
    return periods;
}

/// The pending vouchers that were drafted for another closed year than the new lock's.
Result<std::vector<std::int64_t>> staleDrafts(const ReportBasis& basis, Day newLock) {
    const Day before = (basis.settings.lockedThrough + 1).firstOfYear();
    const Day after = (newLock + 1).firstOfYear();
    if (before == after) {
        return {};
    }
    RD_TRY(auto ids,
           store::proposalIds(basis.database,
                              {.statuses = {ProposalStatus::Pending}, .kinds = ProposalFilter::vouchers}, {}));
    RD_TRY(const auto pending, store::findProposals(basis.database, ids));
    // A first sign-off also closes all the years before go-live, which few vouchers have anything to do with.
    const auto isEarlier = [open = std::max(before, after)](Day day) { return day != Day() && day < open; };
    if (std::ranges::none_of(basis.runs, isEarlier, &Run::day)) {
        std::erase_if(ids, [&](std::int64_t id) {
            return std::ranges::none_of(pending.at(id).draft.corrections, isEarlier, &Correction::bookedOn);
        });
    }
    return ids;
}

/// It logs before the caller does, so that the sign-off's own row is the chain's head.
Result<> moveLock(Act& act, const ReportBasis& basis, Day through) {
    RD_TRY(const auto stale, staleDrafts(basis, through));
    RD_CHECK(act.loadProposals(stale));
    for (const std::int64_t id : stale) {
        endProposal(act, id, ProposalStatus::Void, {.rule = "sign_off", .action = AuditAction::Voided});
    }
    RD_CHECK(act.flush());
    return store::saveLock(act.database(), through);
}

FieldChanges lockChange(Day before, Day after) {
    const auto valuesOf = [](Day lock) { return FieldValues{{"locked_through", lock == Day() ? "" : lock.text()}}; };
    return changesBetween(valuesOf(before), valuesOf(after));
}

Result<Outcomes> signPeriods(Act& act, ReportBasis& basis, const Signing& signing) {
    store::Database& database = act.database();
    RD_TRY(const auto periods, periodsToSign(basis, signing));
    Day lock = basis.settings.lockedThrough;
    RD_CHECK(moveLock(act, basis, std::max(lock, signing.days.to)));
    RD_CHECK(basis.loadBalances(periods));
    RD_TRY(const auto earlier, store::signOffRows(database));
    Outcomes made;
    for (std::int64_t id = earlier.empty() ? 0 : earlier.back().id; const DayRange days : periods) {
        RD_TRY(const store::PackedInput reports, freezeReports(basis, days));
        RD_CHECK(store::insertInput(database, reports));
        RD_TRY(const std::int64_t open, store::countDiffs(database, {.to = days.to}));
        AuditRow row{.action = AuditAction::SignedOff,
                     .object = AuditObject::Period,
                     .objectId = ++id,
                     .label = periodText(days),
                     .changes = {{"from", "", days.from.text()},
                                 {"to", "", days.to.text()},
                                 {"open_diffs", "", std::to_string(open)},
                                 {"sha256", "", reports.sha256}}};
        append(row.changes, lockChange(lock, std::max(lock, days.to)));
        lock = std::max(lock, days.to);
        RD_CHECK(store::insertSignOff(database, {id, days, reports.sha256, open, act.log(std::move(row))}));
        made.push_back({id});
    }
    return made;
}

Result<Outcomes> reopenFrom(Act& act, const ReportBasis& basis, Day from) {
    RD_CHECK(act.needNote());
    const Day lock = act.settings().lockedThrough;
    if (from > lock) {
        return fail(ErrorCode::NotSignedOff, {from.text()});
    }
    RD_TRY(const Day archived, store::archivedThrough(act.database()));
    if (from <= archived) {
        return fail(ErrorCode::PeriodArchived, {periodText(DayRange::monthOf(archived))});
    }
    RD_TRY(auto rows, store::signOffRows(act.database()));
    std::erase_if(rows, [](const store::SignOffRow& row) { return row.reopenedIn != 0; });
    const auto staying = std::erase_if(rows, [&](const store::SignOffRow& row) { return row.days.to < from; });
    const Day newLock = staying == 0 ? archived : from + -1;
    RD_CHECK(moveLock(act, basis, newLock));
    if (rows.empty()) {
        // Only days without business are left to unlock.
        rows.push_back({.days = {from, from}});
    }
    Outcomes ids;
    for (const store::SignOffRow& row : rows) {
        const std::int64_t auditId = act.log({.action = AuditAction::Reopened,
                                              .object = AuditObject::Period,
                                              .objectId = row.id,
                                              .label = periodText(row.days),
                                              .changes = ids.empty() ? lockChange(lock, newLock) : FieldChanges()});
        RD_CHECK(row.id == 0 ? Result<>() : store::markReopened(act.database(), row.id, auditId));
        ids.push_back({row.id});
    }
    return ids;
}

Result<std::vector<SignOff>> signOffsOf(Session& session, const Outcomes& outcomes) {
    RD_TRY(auto all, listSignOffs(session));
    const auto ids = eachOf(outcomes, &Outcome::id);
    std::erase_if(all, [&](const SignOff& each) { return !std::ranges::binary_search(ids, each.id); });
    return all;
}

} // namespace

Result<SignOffPlan> planSignOff(Session& session, const Signing& signing) {
    store::Database& database = session.database();
    SignOffPlan plan;
    RD_CHECK(database.snapshot([&]() -> Result<> {
        RD_TRY(const ReportBasis basis, ReportBasis::load(session));
        const DiffFilter open{.to = signing.days.to};
        RD_TRY(plan.periods, periodsToSign(basis, signing));
        RD_TRY(plan.openDiffIds, store::diffIds(database, open, {DiffOrder::By::Day}));
        RD_TRY(plan.open, store::summarise(database, open));
        RD_TRY(plan.suspenseItems, store::countOpenItems(database));
        RD_TRY(plan.inOutbox, store::countWaiting(database));
        RD_TRY(const auto stale, staleDrafts(basis, std::max(basis.settings.lockedThrough, signing.days.to)));
        plan.voided = std::ssize(stale);
        return {};
    }));
    return plan;
}

Result<std::vector<SignOff>> signOff(Session& session, const Signing& signing, const Request& request) {
    const Terms terms{Role::Supervisor, request,
                      store::packed(AuditAction::SignedOff, signing.days.from.number, signing.days.to.number,
                                    signing.withEarlierDays)};
    RD_TRY(const Outcomes made, Act::perform(session, terms, [&](Act& act) {
               return ReportBasis::load(session).and_then(
                   [&](ReportBasis basis) { return signPeriods(act, basis, signing); });
           }));
    return signOffsOf(session, made);
}

Result<std::vector<SignOff>> reopen(Session& session, Day from, const Request& request) {
    const Terms terms{Role::Supervisor, request, store::packed(AuditAction::Reopened, from.number)};
    RD_TRY(const Outcomes reopened, Act::perform(session, terms, [&](Act& act) {
               return ReportBasis::load(session).and_then(
                   [&](const ReportBasis& basis) { return reopenFrom(act, basis, from); });
           }));
    return signOffsOf(session, reopened);
}

Result<std::vector<SignOff>> listSignOffs(Session& session) {
    return store::signOffs(session.database());
}

} // namespace recondesk::workflow
