#include "workflow/Alerts.h"

#include "store/Backlog.h"
#include "store/Directory.h"
#include "store/PoolQueries.h"
#include "workflow/Overview.h"

#include <algorithm>
#include <ranges>

namespace recondesk::workflow {
namespace {

using Kind = Alert::Kind;
using Days = std::span<const BusinessDay>;

/// These three give an alert with a count of 0 for none.
Alert missingStatements(Days days, const Calendar& calendar, int minute, Instant now) {
    Alert alert{Kind::NoStatement};
    for (const auto& each : days) {
        const Instant expected = calendar.fromLocal((each.day + 1).number * secondsPerDay + std::int64_t{minute} * 60);
        if (minute > 0 && each.state == DayState::NoData && now >= expected) {
            alert.days = {++alert.count == 1 ? each.day : alert.days.from, each.day};
        }
    }
    return alert;
}

/// Against a median, so that the first days of an incident do not hide the next.
Alert rateJump(Days traded, int factor) {
    constexpr std::size_t week = 7;
    constexpr std::size_t fewestDays = 3;
    constexpr std::int64_t fewestDiffs = 5;
    for (Days rest = traded; factor > 0 && rest.size() > fewestDays && rest.size() + week > traded.size();) {
        const BusinessDay& day = rest.back();
        const Share rate = diffRate({&day, 1});
        const bool current = rest.size() == traded.size() || day.stillOpen.total() > 0;
        rest = rest.first(rest.size() - 1);
        std::vector<Share> before;
        for (const BusinessDay& earlier : rest.last(std::min(week, rest.size()))) {
            before.push_back(diffRate({&earlier, 1}));
        }
        std::ranges::sort(before, {}, &Share::ratio);
        const Share usual = before[before.size() / 2];
        if (current && rate.part >= fewestDiffs &&
            WideSum{rate.part} * usual.whole >= WideSum{usual.part} * rate.whole * factor) {
            return {Kind::RateJump, rate.part, 0, {day.day, day.day}, rate, usual};
        }
    }
    return {};
}

/// Reviewing a sample answers the suspicion, and starts the count again.
Alert quiet(Days traded, int limit, std::span<const Day> reviewed) {
    Alert alert{Kind::Quiet};
    for (const BusinessDay& each : std::views::reverse(traded)) {
        if (each.raised.total() > 0 || std::ranges::binary_search(reviewed, each.day)) {
            break;
        }
        alert.days = {each.day, traded.back().day};
        ++alert.count;
    }
    return limit > 0 && alert.count >= limit ? alert : Alert();
}

Result<> addOfFeed(store::Database& database, const Feed& feed, Days days, const AlertLimits& limits, Instant now,
                   std::vector<Alert>& found) {
    RD_TRY(const Calendar calendar, feed.settings.calendar());
    RD_TRY(const auto reviewed, store::reviewedDays(database, feed.id));
    std::vector<BusinessDay> traded;
    std::ranges::copy_if(days, std::back_inserter(traded), [](const BusinessDay& day) { return day.trades > 0; });
    for (Alert alert : {missingStatements(days, calendar, limits.statementMinute, now),
                        rateJump(traded, limits.rateFactor), quiet(traded, limits.quietDays, reviewed)}) {
        alert.feedId = feed.id;
        found.push_back(alert);
    }
    return {};
}

Result<> addOfBacklog(store::Database& database, std::optional<std::int64_t> feedId, const Policy& policy, Instant now,
                      std::vector<Alert>& found) {
    const auto add = [&](Kind kind, const Result<std::int64_t>& count) {
        return count.transform([&](std::int64_t items) { found.push_back({kind, items}); });
    };
    RD_CHECK(add(Kind::Loop, store::countLoops(database, feedId)));
    RD_CHECK(add(Kind::LateTickets, store::countDiffs(database, {.feedId = feedId, .lateAt = now})));
    RD_CHECK(add(Kind::LateApprovals, store::countLateApprovals(database, feedId, now)));
    if (const std::int64_t hours = policy.alerts.outboxHours; hours > 0) {
        RD_CHECK(add(Kind::Outbox, store::countInOutboxSince(database, feedId, now - hours * 3600)));
    }
    if (const std::int64_t days = policy.suspenseDays; days > 0) {
        RD_CHECK(add(Kind::Suspense, store::countInSuspenseSince(database, feedId, now - days * secondsPerDay)));
    }
    return {};
}

} // namespace

Result<std::vector<Alert>> alerts(Session& session, std::optional<std::int64_t> feedId) {
    store::Database& database = session.database();
    const Instant now = session.now();
    std::vector<Alert> found;
    RD_CHECK(database.snapshot([&]() -> Result<> {
        RD_TRY(const Settings settings, store::loadSettings(database));
        RD_TRY(const Overview verdicts, overview(database, settings, now));
        for (const auto& [id, verdict] : verdicts.byFeed) {
            if (feedId.value_or(id) == id) {
                RD_CHECK(addOfFeed(database, *settings.feed(id), verdict.days, settings.policy.alerts, now, found));
            }
        }
        return addOfBacklog(database, feedId, settings.policy, now, found);
    }));
    std::erase_if(found, [](const Alert& alert) { return alert.count == 0; });
    std::ranges::stable_sort(found, {}, &Alert::kind);
    return found;
}

} // namespace recondesk::workflow
