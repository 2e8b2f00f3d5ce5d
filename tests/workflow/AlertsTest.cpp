#include "workflow/Alerts.h"

#include "domain/Vectors.h"
#include "reporting/DayText.h"
#include "support/Guarded.h"
#include "workflow/Backlog.h"
#include "workflow/Grace.h"
#include "workflow/Handlers.h"
#include "workflow/Outbox.h"

namespace recondesk::test {

using namespace workflow;
using enum Source;
using Kind = Alert::Kind;

class Watching : public Guarded {
protected:
    static constexpr std::int64_t hour = 3600;

    void moveTo(int day, std::int64_t second) { now = must(feedSettings.calendar()).startOf(september(day)) + second; }
    /// As "count: detail".
    Lines alertsOf(Kind kind, std::optional<std::int64_t> feedId = {}) {
        Lines lines;
        for (const Alert& alert : must(alerts(*session, feedId))) {
            if (alert.kind == kind) {
                lines.push_back(std::to_string(alert.count) + ": " + reporting::detail(alert).toStdString());
            }
        }
        return lines;
    }
    std::int64_t countOf(Kind kind, std::optional<std::int64_t> feedId = {}) {
        const Lines lines = alertsOf(kind, feedId);
        EXPECT_LE(lines.size(), 1U);
        return lines.empty() ? 0 : std::stoll(lines.front());
    }
    /// A hundred trades, of which some differ in amount.
    void runOff(int day, int differing) {
        run(day, trades(Ledger, day, 100),
            joined(trades(Channel, day, differing, "2 @ PAID"),
                   trades(Channel, day, 100 - differing, "1 @ PAID", differing)));
    }
};
ON_EACH_DATABASE(Watching);

TEST_P(Watching, AStatementIsMissedFromTenOClockOn) {
    EXPECT_TRUE(must(alerts(*session)).empty());
    runWith(20);
    moveTo(22, 10 * hour - 1);
    EXPECT_TRUE(must(alerts(*session)).empty());
    ++now;
    EXPECT_EQ(alertsOf(Kind::NoStatement), Lines{"1: 2026-09-21 has not been run."});
    moveTo(24, 9 * hour);
    EXPECT_EQ(alertsOf(Kind::NoStatement), Lines{"2: 2 days have not been run. The first is 2026-09-21."});
    EXPECT_EQ(countOf(Kind::NoStatement, must(addFeed(*session, "other")).id), 0);
    EXPECT_EQ(run(21, {}, {}).run.kind, RunKind::Held);
    EXPECT_EQ(alertsOf(Kind::NoStatement), Lines{"1: 2026-09-22 has not been run."});
    set({{"alert.statement_by", "00:00"}});
    EXPECT_EQ(countOf(Kind::NoStatement), 0);
}

TEST_P(Watching, AJumpLastsWhileItIsTheLatestOrHasOpenDiffs) {
    for (int day = 10; day <= 12; ++day) {
        runOff(day, 2);
    }
    runOff(13, 5);
    EXPECT_EQ(countOf(Kind::RateJump), 0);
    runOff(14, 6);
    const Lines jump{"6: 6 new diffs on 2026-09-14: 6.00%, where 2.00% is usual."};
    EXPECT_EQ(alertsOf(Kind::RateJump), jump);
    runOff(15, 0);
    EXPECT_EQ(alertsOf(Kind::RateJump), jump);
    runOff(14, 0);
    EXPECT_EQ(countOf(Kind::RateJump), 0);
    runOff(16, 40);
    runOff(16, 0);
    EXPECT_EQ(countOf(Kind::RateJump), 40);
    set({{"alert.rate_factor", "0"}});
    EXPECT_EQ(countOf(Kind::RateJump), 0);
}

TEST_P(Watching, FollowsOneFixFromItsDeadlineToSuspense) {
    moveTo(21, 10 * hour);
    runWith(20, {}, {"A 1 20T10:00", "B 1 20T10:00"});
    now += 15 * 60 - 1;
    EXPECT_TRUE(must(alerts(*session)).empty());
    ++now;
    EXPECT_EQ(countOf(Kind::LateTickets), 2);
    const std::int64_t fix = proposeFix(diffOf("A").id);
    EXPECT_EQ(countOf(Kind::LateTickets), 1);
    must(escalate(*session));
    EXPECT_EQ(countOf(Kind::LateTickets, feed.id), 1);
    EXPECT_EQ(diffs({.lateAt = now}).at(0).subject.tradeNo, "B");

    now += 2 * hour - 1;
    EXPECT_EQ(countOf(Kind::LateApprovals), 0);
    ++now;
    EXPECT_EQ(countOf(Kind::LateApprovals, feed.id), 1);
    EXPECT_EQ(must(backlog(*session)).lateApprovals, 1);
    approved(fix);
    EXPECT_EQ(countOf(Kind::LateApprovals), 0);

    now += secondsPerDay - 1;
    EXPECT_EQ(countOf(Kind::Outbox), 0);
    ++now;
    EXPECT_EQ(countOf(Kind::Outbox, feed.id), 1);
    EXPECT_EQ(countOf(Kind::Outbox, feed.id + 1), 0);
    must(handOver(*session, OutboxPart::Vouchers, folder.path("out.csv")));
    EXPECT_EQ(countOf(Kind::Outbox), 0);

    now += 29 * secondsPerDay - 1;
    EXPECT_EQ(countOf(Kind::Suspense), 0);
    ++now;
    EXPECT_EQ(countOf(Kind::Suspense, feed.id), 1);
    EXPECT_EQ(eachOf(must(backlog(*session)).suspense, &AgeBand::count), (std::vector<std::int64_t>{0, 1, 0, 0}));
    const std::int64_t item = must(suspenseItems(*session)).at(0).id;
    approved(must(proposeClearing(*session, {&item, 1}, "", {"Nobody asked for it"})));
    EXPECT_EQ(countOf(Kind::Suspense), 0);
}

TEST_P(Watching, ALoopLastsUntilItsDiffIsClosed) {
    runWith(10, {}, {"A 1 10T10:00"});
    approved(proposeFix(diffOf("A").id));
    runWith(11, {}, {"A 1 11T10:00", "B 1 11T10:00"});
    const std::int64_t fix = proposeFix(diffOf("A").id);
    EXPECT_EQ(countOf(Kind::Loop), 1);
    EXPECT_EQ(diffs({.onlyLooped = true}).size(), 1U);
    approved(fix);
    EXPECT_EQ(countOf(Kind::Loop), 0);
}

TEST_P(Watching, LongQuietPointsToTheLatestSample) {
    set({{"alert.quiet_days", "3"}});
    runOff(10, 1);
    runOff(11, 0);
    runOff(13, 0);
    EXPECT_EQ(countOf(Kind::Quiet), 0);
    runOff(14, 0);
    EXPECT_EQ(alertsOf(Kind::Quiet), Lines{"3: Review the sample of 2026-09-14, to be sure that trades really match."});
    runOff(15, 1);
    EXPECT_EQ(countOf(Kind::Quiet), 0);
}

TEST_P(Watching, RecurringCrossDayDiffsSuggestAGraceThatEndsThem) {
    const auto runLate = [&](int day, const Lines& moreBooked = {}, const Lines& moreBilled = {}) {
        const std::string at = std::to_string(day);
        Lines billed = moreBilled;
        if (day > 10) {
            billed.push_back('L' + std::to_string(day - 1) + " 1 " + at + "T00:" + at);
        }
        return runWith(day, joined({'L' + at + " 1 " + at + "T23:50"}, moreBooked), billed);
    };
    const auto advice = [&] { return must(adviseGrace(*session, must(overview(*session)))); };
    runLate(10, {"Old 1 10T10:00"});
    runLate(11);
    runLate(12);
    EXPECT_TRUE(advice().empty());
    runLate(13, {}, {"Old 1 13T10:00"});
    // The longest lag of less than a day is 23 minutes.
    EXPECT_EQ(advice(), (std::vector<GraceAdvice>{{feed.id, std::int64_t{25} * 60, {3, 4}}}));
    EXPECT_EQ(must(runHandlers(*session)), 4);
    EXPECT_EQ(autoFixRate(verdict(13).days), (Share{4, 9}));

    set({{"feed.1.grace", std::to_string(25 * 60)}});
    EXPECT_TRUE(advice().empty());
    EXPECT_EQ(runLate(14).counts.raised, 0);
}

} // namespace recondesk::test
