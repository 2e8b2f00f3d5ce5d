#include "workflow/Demo.h"

#include "support/Office.h"
#include "workflow/Overview.h"

namespace recondesk::test {

using namespace workflow;

/// Takes the local time at which the demo is made.
class DemoStory : public testing::TestWithParam<std::pair<const char*, Instant>> {};

INSTANTIATE_TEST_SUITE_P(, DemoStory,
                         testing::Values(std::pair{"2026-09-21", 9 * 3600}, std::pair{"2027-01-02", 0},
                                         std::pair{"2028-03-05", secondsPerDay - 1}));

TEST_P(DemoStory, EndsOneFixShortOfConverging) {
    const Day today = must(Day::parse(GetParam().first));
    Instant now = must(FeedSettings().calendar()).startOf(today) + GetParam().second;
    const Clock clock = [&now] { return now; };
    const Folder folder;
    Progress progress;
    must(createDemo(folder.path("demo"), progress, clock));
    const auto signIn = [&](std::size_t user) {
        return must(Session::signIn(folder.path("demo"), demoUsers().at(user).name, std::string(demoPassword), clock));
    };
    Session clerk = signIn(0);
    Session supervisor = signIn(1);

    const auto runs = must(listRuns(clerk));
    EXPECT_EQ(std::ranges::count(runs, true, &recondesk::Run::current), 34);
    EXPECT_EQ(std::ranges::count(runs, RunKind::Held, &recondesk::Run::kind), 1);
    EXPECT_EQ(runs.back().day, today + -1);
    for (const std::int64_t count : must(summarise(clerk, {.openness = Openness::Closed})).countByType) {
        EXPECT_GT(count, 0);
    }
    EXPECT_GT(must(workload(clerk)).inSuspense, 1);
    EXPECT_EQ(must(workload(clerk)).inOutbox, 1);
    const std::int64_t lastRow = must(lastAuditId(clerk));
    EXPECT_LE(must(auditRows(clerk, {&lastRow, 1})).front().time, now);
    const Convergence before = must(overview(clerk)).overall;
    EXPECT_EQ(before.streak, 0);
    EXPECT_EQ(before.blockers.size(), 1U);

    now += 40 * secondsPerDay;
    const auto open = must(diffIds(clerk, {.statuses = {DiffStatus::New}}));
    ASSERT_EQ(open.size(), 1U);
    must(only(claim(clerk, one(open.front()))));
    const std::int64_t fix = must(only(propose(clerk, one(open.front()), {}, "program_bug", {"In fen"})));
    EXPECT_FALSE(must(overview(clerk)).overall.converged);
    must(only(approve(supervisor, {&fix, 1})));
    const Convergence after = must(overview(clerk)).overall;
    EXPECT_TRUE(after.converged);
    EXPECT_EQ(after.streak, 3);
    EXPECT_EQ(after.days.back().day, today + -1);
    EXPECT_FALSE(must(verify(clerk, progress)).firstBreak);
}

} // namespace recondesk::test
