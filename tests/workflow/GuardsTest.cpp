#include "reporting/DayText.h"
#include "support/Guarded.h"

namespace recondesk::test {

using namespace workflow;
using enum Source;

class Guards : public Guarded {
protected:
    /// Why the run was held, or "through".
    std::string outcomeOf(int day, const Lines& ledger, const Lines& channel) {
        std::string text;
        for (const Hold& hold : run(day, ledger, channel).run.holds) {
            text += reporting::describe(hold).toStdString();
        }
        return text.empty() ? "through" : text;
    }
};
ON_EACH_DATABASE(Guards);

TEST_P(Guards, HoldEmptySwappedAndMisdatedFiles) {
    EXPECT_EQ(outcomeOf(14, trades(Ledger, 14, 3), {}), "There are no rows in the statement.");
    EXPECT_EQ(outcomeOf(14, {}, {}), "There are no rows in the ledger.There are no rows in the statement.");
    EXPECT_EQ(outcomeOf(14, trades(Ledger, 14, 3), trades(Ledger, 14, 3)),
              "One and the same file stands for the ledger and the statement.");
    EXPECT_EQ(
        outcomeOf(14, trades(Ledger, 14, 2), joined(trades(Channel, 14, 2), trades(Channel, 12, 3))),
        "3 of the 5 rows in the statement belong to other days. Run the days that it covers: 2026-09-12 – 2026-09-14.");
    EXPECT_EQ(rowCounts().at("diffs"), 0);
    EXPECT_EQ(outcomeOf(14, trades(Ledger, 14, 2), joined(trades(Channel, 14, 2), trades(Channel, 15, 2))), "through");
}

TEST_P(Guards, HoldASourceFarFromItsRecentMedian) {
    const auto ofSize = [&](int day, int rows) {
        return outcomeOf(day, trades(Ledger, day, rows), trades(Channel, day, rows));
    };
    EXPECT_EQ(ofSize(1, 99), "through");
    EXPECT_EQ(ofSize(2, 300), "through");
    EXPECT_EQ(ofSize(3, 300), "through");
    EXPECT_TRUE(ofSize(4, 99).starts_with("There are 99 rows in the ledger, where recent days had about 300."));
    EXPECT_NE(ofSize(4, 901), "through");
    EXPECT_EQ(ofSize(4, 900), "through");
    EXPECT_EQ(ofSize(4, 100), "through");
}

TEST_P(Guards, HoldAFloodOfDiffsAndNameItsCause) {
    const auto with = [&](int faults, const std::string& fault, int all = 1000) {
        return outcomeOf(
            14, joined(trades(Ledger, 14, faults, fault), trades(Ledger, 14, all - faults, "1 @ PAID", faults)),
            trades(Channel, 14, all));
    };
    EXPECT_EQ(with(101, "100 @ PAID"),
              "It would raise 101 diffs on 1,000 trades. 101 of them have an amount that is 100 "
              "times the other: one export is probably in minor units.");
    EXPECT_TRUE(with(900, "1 @ CAPTURED").ends_with("900 of them have the unmapped status \"CAPTURED\"."));
    EXPECT_TRUE(
        outcomeOf(14, trades(Ledger, 14, 1000), trades(Channel, 14, 600))
            .ends_with(
                "400 of them are missing from the statement: it may be cut short, or of another account. If the ledger "
                "also covers other channels, run their feeds with the same file, and this day will follow."));
    EXPECT_EQ(with(100, "2 @ PAID"), "through");
    EXPECT_EQ(with(101, "3 @ PAID", 10'100), "through");
}

TEST_P(Guards, LetLateReceiptsThroughWithoutAnE3) {
    constexpr int usual = 1000;
    const auto busyDay = [&](int day, const Lines& ledger, const Lines& channel) {
        return run(day, joined(trades(Ledger, day, usual), ledger), joined(trades(Channel, day, usual), channel)).run;
    };
    EXPECT_EQ(busyDay(14, trades(Ledger, 14, 800, "1 14T23:45 PAID", usual), {}).counts.raised, 800);
    EXPECT_EQ(busyDay(15, {}, trades(Channel, 14, 800, "1 15T00:20 PAID", usual)).counts.falseAlarms, 800);
    EXPECT_EQ(must(summarise(*session, {.openness = Openness::Any})).countByType,
              (std::array<std::int64_t, 5>{0, 0, 0, 800, 800}));
    EXPECT_EQ(busyDay(16, trades(Ledger, 16, 200, "1 16T23:00 PAID", usual), {}).holds.at(0).guard,
              Guard::TooManyDiffs);
}

TEST_P(Guards, AHeldRunChangesNothingUntilASupervisorAcceptsIt) {
    runWith(14, {"A 1 14T10:00"});
    const auto held = run(14, {}, trades(Channel, 14, 3));
    EXPECT_TRUE(held.run.holding);
    EXPECT_EQ(run(14, {}, trades(Channel, 14, 3)).run.id, held.run.id);
    EXPECT_EQ(open(), Lines{"A E3 missing channel -1.00"});
    EXPECT_EQ(verdict(14).days.back().state, DayState::Held);

    EXPECT_EQ(errorOf(acceptRun(*session, held.run.id, "Outage", progress)).code, ErrorCode::RoleNeeded);
    EXPECT_EQ(errorOf(acceptRun(*boss, held.run.id, " ", progress)).code, ErrorCode::NoteNeeded);
    const auto accepted = must(acceptRun(*boss, held.run.id, "Outage", progress));
    EXPECT_EQ(std::tuple(accepted.kind, accepted.note, accepted.counts.raised, accepted.holds.size()),
              std::tuple(RunKind::Accepted, "Outage", 3, 1));
    EXPECT_EQ(errorOf(acceptRun(*boss, held.run.id, "Again", progress)).code, ErrorCode::NotHeld);
    EXPECT_TRUE(run(14, {}, trades(Channel, 14, 3)).unchanged);
    set({{"feed.1.grace", "5"}});
    EXPECT_TRUE(must(rerun(*session, feed.id, september(14), september(14), progress)).at(0).run.current);
}

TEST_P(Guards, GoodInputAMappingOrDiscardingLiftsAHold) {
    runWith(14);
    run(14, {}, {});
    runWith(14);
    EXPECT_EQ(runWith(15, trades(Ledger, 15, 150, "1 @ CAPTURED", 3), trades(Channel, 15, 150, "1 @ PAID", 3)).kind,
              RunKind::Held);
    approved(must(mapStatus(*session, feed.id, Ledger, "CAPTURED", State::Paid)));
    must(rerunUnmapped(*session, feed.id, progress));
    const auto misdated = run(1, trades(Ledger, 16, 3), trades(Channel, 16, 3)).run;
    runWith(16);
    EXPECT_EQ(verdict(16).blockers.size(), 1U);
    must(discardRun(*session, misdated.id, {"Wrong day"}));
    EXPECT_TRUE(verdict(16).converged);
}

TEST_P(Guards, ADayWithoutTradeIsDeclaredOrLiesInsideARange) {
    RunRequest range = request(14, {"A 1 14T23:00", "B 1 16T10:00"}, {"B 1 16T10:00", "C 1 14T10:00 CLOSED"});
    range.to = september(16);
    EXPECT_EQ(must(reconcile(*session, range, progress)).at(1).run.kind, RunKind::NoTrade);
    EXPECT_EQ(open(), Lines{"A E3 missing channel -1.00"});
    EXPECT_EQ(errorOf(declareNoTrade(*session, feed.id, september(17), "Closed", progress)).code,
              ErrorCode::RoleNeeded);
    EXPECT_EQ(errorOf(declareNoTrade(*boss, feed.id, september(14), "Closed", progress)).code, ErrorCode::DayHasTrades);
    EXPECT_EQ(errorOf(declareNoTrade(*boss, feed.id, september(22), "Closed", progress)).code, ErrorCode::DayToCome);
    run(17, {}, {});
    must(declareNoTrade(*boss, feed.id, september(17), "Closed", progress));
    EXPECT_EQ(verdict(17).days.back().state, DayState::NoTrade);

    runWith(15, {"D 1 15T10:00"});
    EXPECT_EQ(must(reconcile(*session, range, progress)).at(1).run.kind, RunKind::Held);
}

TEST_P(Guards, MondaysFilesCoverAWeekendThatIsNotDue) {
    set({{"feed.1.days", "1,2,3,4,5"}});
    runWith(11, {"F 1 11T23:59:50"});
    EXPECT_EQ(runWith(14, trades(Ledger, 12, 9), trades(Channel, 12, 8)).kind, RunKind::Reconciled);
    EXPECT_EQ(open(), (Lines{"F E3 missing channel -1.00", "T12000008 E3 missing channel -1.00"}));
}

TEST_P(Guards, ADayEndsAtTheFeedsCutOff) {
    set({{"feed.1.cut_off", "23:00"}});
    RunRequest range = request(14, {"A 1 14T22:59:59", "B 1 14T23:00", "C 1 14T22:50"},
                               {"A 1 14T22:59:59", "B 1 15T01:00", "C 1 14T23:10"});
    range.to = september(15);
    EXPECT_EQ(must(reconcile(*session, range, progress)).size(), 2U);
    EXPECT_EQ(open(), Lines{"C E4 cross_day"});
    EXPECT_EQ(must(findOrder(*session, "B")).at(0).evidence.at(0).localTime, "2026-09-14 23:00:00");
    EXPECT_EQ(errorOf(changeSettings(*session, {{"feed.1.cut_off", "23:00", "24:00"}})).code, ErrorCode::SettingFixed);
}

} // namespace recondesk::test
