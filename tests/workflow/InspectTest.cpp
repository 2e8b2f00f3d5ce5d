#include "workflow/Inspect.h"
#include "support/Workspace.h"

namespace recondesk::test {

TEST(Inspect, ProposesTheDaysWithTradeButNotTheStrays) {
    const Folder folder;
    Lines rows(20, "A 1 14T10:00");
    rows.insert(rows.end(), {"old 1 02T10:00", "before 1 13T23:59", "quiet 1 15T12:00", "after 1 16T00:05 CLOSED"});
    Progress progress;
    const auto summary = must(workflow::inspectFile(folder.write("Bill.csv", plainFile(rows)), {}, progress));
    EXPECT_EQ(summary.source, Source::Channel);
    EXPECT_EQ(summary.totals.at(0).minor, 2300);
    const auto days = workflow::suggestDays({{Source::Channel, summary}}).value();
    EXPECT_EQ(std::pair(days.from, days.to), std::pair(september(14), september(15)));
}

} // namespace recondesk::test
