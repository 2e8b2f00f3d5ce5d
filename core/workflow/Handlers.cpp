#include "workflow/Handlers.h"

#include "store/Grounds.h"
#include "store/PoolQueries.h"
#include "workflow/Act.h"

#include <algorithm>

namespace recondesk::workflow {
namespace {

Day periodOf(const store::Grounds& grounds, const FeedSettings& settings, const Calendar& calendar) {
    const Source source = settings.periodByLedger ? Source::Ledger : Source::Channel;
    const auto lead =
        std::ranges::find(grounds.evidence, source, [](const Evidence& each) { return each.record.source; });
    return calendar.dayOf(grounds.evidence.at(lead - grounds.evidence.begin()).record.time);
}

/// An E4 moves no money: it is done once the day that its trade belongs to is on record.
Result<std::int64_t> assignPeriods(Act& act, std::span<const std::int64_t> ids) {
    RD_CHECK(act.loadDiffs(ids));
    RD_TRY(const auto grounds, store::groundsOf(act.database(), ids));
    std::map<std::int64_t, Calendar> calendars;
    for (const Feed& feed : act.settings().feeds) {
        RD_TRY(Calendar calendar, feed.settings.calendar());
        calendars.emplace(feed.id, std::move(calendar));
    }
    std::int64_t fixed = 0;
    for (const auto& [id, itsGrounds] : grounds) {
        StoredDiff diff = act.diff(id);
        if (diff.status != DiffStatus::New) {
            continue;
        }
        const Day period = periodOf(itsGrounds, act.settings().feed(diff.feedId)->settings, calendars.at(diff.feedId));
        diff.status = DiffStatus::AutoFixing;
        act.edit(diff, {.rule = "cross_day", .action = AuditAction::AutoFixing});
        diff.status = DiffStatus::AutoFixed;
        diff.ticket.rootCause = "timing";
        act.edit(diff,
                 {.rule = "cross_day", .action = AuditAction::AutoFixed, .changes = {{"period", "", period.text()}}});
        ++fixed;
    }
    return fixed;
}

} // namespace

Result<std::int64_t> runHandlers(Session& session) {
    constexpr std::size_t mostPerAct = 5000;
    RD_CHECK(session.refreshUser());
    if (!session.user().mayActAs(Role::Operator)) {
        return 0;
    }
    RD_TRY(const auto ids,
           store::diffIds(session.database(), {.types = {DiffType::E4}, .statuses = {DiffStatus::New}}, {}));
    std::int64_t fixed = 0;
    for (std::span rest(ids); !rest.empty(); rest = rest.subspan(std::min(mostPerAct, rest.size()))) {
        RD_TRY(const std::int64_t more, Act::performOne(session, {Role::Operator}, [&](Act& act) {
                   return assignPeriods(act, rest.first(std::min(mostPerAct, rest.size())));
               }));
        fixed += more;
    }
    return fixed;
}

} // namespace recondesk::workflow
