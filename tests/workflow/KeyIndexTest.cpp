#include "support/Workspace.h"

namespace recondesk::test {

class KeyFilters : public OnEachDatabase {};
ON_EACH_DATABASE(KeyFilters);

TEST_P(KeyFilters, HideNoOrderOfAnyDay) {
    const auto rowsOf = [](int day, const std::string& prefix) {
        Lines rows;
        for (int trade = 0; trade < 150; ++trade) {
            rows.push_back(prefix + std::to_string(day * 1000 + trade) + " 1 " + september(day).text() + "T10:00");
        }
        return rows;
    };
    for (int day = 1; day <= 18; ++day) {
        run(day, rowsOf(day, "T"), rowsOf(day, "T"));
    }
    run(3, rowsOf(3, "U"), rowsOf(3, "U"));
    ASSERT_EQ(rowCounts()["filtered_runs"], 16);
    ASSERT_GT(rowCounts()["key_filters"], 1);

    Lines secondCharges;
    for (int day = 1; day <= 18; ++day) {
        for (int trade = 0; trade < 150; trade += 10) {
            secondCharges.push_back((day == 3 ? "U" : "T") + std::to_string(day * 1000 + trade) + " 1 19T10:00");
        }
    }
    run(19, {}, secondCharges);
    EXPECT_EQ(std::ranges::count(diffs({}), Reason::Duplicate, &Diff::reason), std::ssize(secondCharges));
    EXPECT_TRUE(must(workflow::findOrder(*session, "T3000")).empty());
}

} // namespace recondesk::test
