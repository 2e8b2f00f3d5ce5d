#include "domain/Vectors.h"
#include "reporting/DayText.h"
#include "support/Guarded.h"

#include <utility>

namespace recondesk::test {

using namespace workflow;
using enum Source;

class Converging : public Guarded {
protected:
    void runClean(int from, int to) {
        for (int day = from; day <= to; ++day) {
            runWith(day);
        }
    }
    static Lines wordsOf(const Convergence& found) {
        Lines words{reporting::describe(found).toStdString()};
        for (const Blocker& blocker : found.blockers) {
            words.push_back(reporting::describe(blocker, "feed " + std::to_string(blocker.feedId)).toStdString());
        }
        return words;
    }
};
ON_EACH_DATABASE(Converging);

TEST_P(Converging, TakesThreeCleanDaysAndExpiresByItself) {
    EXPECT_EQ(wordsOf(must(overview(*session)).overall), Lines{"0 of 3 clean days"});
    runClean(18, 19);
    EXPECT_EQ(wordsOf(verdict(19)), Lines{"2 of 3 clean days"});
    EXPECT_EQ(wordsOf(verdict(2)), Lines{"0 of 3 clean days"});
    runWith(20);
    EXPECT_EQ(wordsOf(must(overview(*session)).overall), Lines{"Converged: 3 clean days in a row"});
    now += 2 * secondsPerDay;
    EXPECT_EQ(wordsOf(must(overview(*session)).overall),
              (Lines{"0 of 3 clean days", "feed 1 has no run for 2026-09-21 – 2026-09-22"}));
    set({{"feed.1.last_day", "2026-09-20"}});
    EXPECT_TRUE(must(overview(*session)).overall.converged);
}

TEST_P(Converging, NotWithADayThatHasNoRun) {
    runWith(10);
    runClean(12, 15);
    EXPECT_EQ(wordsOf(verdict(15)), (Lines{"4 clean days in a row, but an earlier day is not reconciled",
                                           "feed 1 has no run for 2026-09-11"}));
    set({{"feed.1.days", "1,2,3,4,6,7"}});
    EXPECT_EQ(verdict(15).streak, 5);
}

TEST_P(Converging, NotOnEmptyFilesOrAHeldRun) {
    runClean(10, 12);
    for (int day = 13; day <= 15; ++day) {
        run(day, {}, {});
    }
    EXPECT_EQ(wordsOf(verdict(15)), (Lines{"0 of 3 clean days", "feed 1 is held for 2026-09-13 – 2026-09-15"}));
    runClean(14, 16);
    EXPECT_FALSE(verdict(16).converged);
    runWith(13);
    EXPECT_TRUE(verdict(16).converged);
}

TEST_P(Converging, NotWithOneOpenDiffFromLastMonth) {
    runWith(30, {"A 1 30T10:00"}, {"A 2 30T10:00"});
    runClean(31, 35);
    EXPECT_EQ(wordsOf(verdict(35)), (Lines{"0 of 3 clean days", "1 open E1 on feed 1"}));
    EXPECT_TRUE(must(overview(*session, {}, september(35))).byType.at(2).converged);
    approved(proposeFix(diffOf("A").id));
    EXPECT_EQ(wordsOf(verdict(35)), (Lines{"1 of 3 clean days", "1 E1 on feed 1 still open at the close of 2026-10-03",
                                           "1 E1 on feed 1 still open at the close of 2026-10-04"}));
    runClean(36, 37);
    EXPECT_TRUE(verdict(37).converged);
}

TEST_P(Converging, NotWithAFixThatLoopsDaily) {
    for (int day = 10; day <= 14; ++day) {
        runWith(day, {}, {"A 1 " + std::to_string(day) + "T10:00"});
        approved(proposeFix(diffOf("A").id));
    }
    EXPECT_EQ(open(), Lines{});
    EXPECT_EQ(verdict(14).streak, 0);
    EXPECT_EQ(wordsOf(verdict(14)).back(), "1 new E3 on feed 1 for 2026-09-14");
}

TEST_P(Converging, DaysOfOneStepShareTheirClose) {
    runWith(11, {"A 1 11T10:00"}, {"A 2 11T10:00"});
    const auto threeDays = [](Source side) {
        return joined(joined(trades(side, 12, 3), trades(side, 13, 3)), trades(side, 14, 3));
    };
    RunRequest range = request(12, threeDays(Ledger), threeDays(Channel));
    range.to = september(14);
    must(reconcile(*session, range, progress));
    runWith(14, {"B 1 14T10:00"}, {"B 1 14T10:00"});
    EXPECT_FALSE(verdict(14).converged);
    approved(proposeFix(diffOf("A").id));
    EXPECT_TRUE(verdict(14).converged);
}

TEST_P(Converging, ABlockerFindsJustTheDiffsThatWereOpenAtItsClose) {
    runWith(10, {"A 1 10T10:00", "B 1 10T10:00", "C 1 10T10:00"}, {"A 2 10T10:00", "B 2 10T10:00", "C 2 10T10:00"});
    for (int day = 11; const char* tradeNo : {"A", "B", "C"}) {
        runWith(day++);
        approved(proposeFix(diffOf(tradeNo).id));
    }
    std::vector<Lines> found;
    for (const Blocker& blocker : verdict(13).blockers) {
        const auto listed =
            diffs({.openness = Openness::Any, .feedId = feed.id, .to = blocker.to, .openAt = blocker.close});
        EXPECT_EQ(std::ssize(listed), blocker.count);
        found.push_back(eachOf(listed, [](const StoredDiff& diff) { return diff.subject.tradeNo; }));
    }
    EXPECT_EQ(found, (std::vector<Lines>{{"B", "C"}, {"C"}}));
}

TEST_P(Converging, VerifyCatchesCountsThatHideADiff) {
    runWith(10, {"A 1 10T10:00"}, {"A 2 10T10:00"});
    runClean(11, 13);
    must(session->database().execute("DELETE FROM diff_counts"));
    EXPECT_TRUE(verdict(13).converged);
    EXPECT_EQ(must(verify(*session, progress)).firstBreak.value().where, "1");
    mustVerify = false;
}

TEST_P(Converging, NeedsEveryFeedThatIsDue) {
    runClean(12, 14);
    const std::int64_t first = std::exchange(feed, must(addFeed(*session, "second"))).id;
    EXPECT_TRUE(verdict(14).converged);
    runWith(13);
    const Overview all = must(overview(*session, {}, september(14)));
    EXPECT_EQ(wordsOf(all.overall), (Lines{"0 of 3 clean days", "feed 2 has no run for 2026-09-14"}));
    EXPECT_TRUE(all.byFeed.at(first).converged);
    EXPECT_TRUE(must(overview(*session, first, september(14))).overall.converged);
}

} // namespace recondesk::test
