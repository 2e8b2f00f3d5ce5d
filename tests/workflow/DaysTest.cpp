#include "support/Workspace.h"

namespace recondesk::test {

class Days : public OnEachDatabase {
protected:
    /// "item amount", for each line of the run's proof.
    Lines proofOf(const workflow::RunOutcome& outcome) {
        Lines lines;
        const auto detail = must(workflow::runDetail(*session, outcome.run.id));
        for (const ProofLine& line : detail.proofs.at(0).lines) {
            lines.push_back(std::string(codeOf(line.item)) + ' ' + Money{line.amountMinor, {}}.text());
        }
        return lines;
    }
};
ON_EACH_DATABASE(Days);

TEST_P(Days, ALateReceiptClosesItsE5AndBecomesAnE4) {
    EXPECT_EQ(proofOf(run(14, {"A 10 14T23:50"}, {})), Lines{"in_transit -10.00"});
    EXPECT_EQ(open(), Lines{"A E5 awaiting_channel channel -10.00"});
    const auto next = run(15, {}, {"A 10 15T00:20"});
    EXPECT_EQ(open(), Lines{"A E4 cross_day"});
    EXPECT_EQ(closed(), Lines{"false_alarm A E5 awaiting_channel channel -10.00"});
    EXPECT_EQ(proofOf(next), Lines{"other_day 10.00"});
    EXPECT_EQ(rowCounts().at("carried"), 0);
}

TEST_P(Days, AnE5AgesOnlyThroughUnbrokenDays) {
    run(14, {"A 10 14T23:50"}, {});
    run(16, {"B 1 16T10:00"}, {"B 1 16T10:00"});
    EXPECT_EQ(open(), Lines{"A E5 awaiting_channel channel -10.00"});
    EXPECT_EQ(run(15, {"C 1 15T10:00"}, {"C 1 15T10:00"}).run.counts.superseded, 1);
    EXPECT_EQ(open(), Lines{"A E3 missing channel -10.00"});
    EXPECT_EQ(diffs({.openness = Openness::Closed}).at(0).supersededBy, diffs({}).at(0).id);
}

TEST_P(Days, ATradeInTransitIsCarriedUntilItMatchesOrIsMissing) {
    const auto first = run(14, {"A 10 14T23:59:58"}, {"B 7 14T23:59:58"});
    EXPECT_EQ(first.run.counts.inTransit, 2);
    EXPECT_EQ(open(), Lines{});
    const auto listed = must(workflow::proofTrades(*session, first.run.id, {}, ProofItem::InTransit));
    ASSERT_EQ(listed.size(), 2U);
    run(15, {}, {"A 10 15T00:00:03"});
    EXPECT_EQ(open(), Lines{"B E3 missing ledger 7.00"});
    EXPECT_EQ(must(workflow::tradeEvidence(*session, feed.id, listed[0])).size(), 2U);
}

TEST_P(Days, ASecondChargeIsADuplicateWhicheverDayIsRunFirst) {
    for (const bool inOrder : {true, false}) {
        feed = must(workflow::addFeed(*session, inOrder ? "forwards" : "backwards", feedSettings));
        for (const bool first : {inOrder, !inOrder}) {
            first ? run(1, {"A 10 01T10:00"}, {"A 10 01T10:00 PAID s1"}) : run(30, {}, {"A 10 30T10:00 PAID s2"});
        }
        const auto found = diffs({.feedId = feed.id});
        ASSERT_EQ(found.size(), 1U);
        EXPECT_EQ(textOf(found[0]), "A E3 duplicate channel 10.00");
    }
}

TEST_P(Days, OverlappingExportsDoubleNothingAndTheNewerStatusWins) {
    run(14, {"A 10 14T10:00", "B 5 14T11:00 PENDING"}, {"A 10 14T10:00", "B 5 14T11:00"});
    EXPECT_EQ(open(), Lines{"B E2 status"});
    const auto next = run(15, {"A 10 14T10:00", "B 5 14T11:00", "C 1 15T10:00"}, {"C 1 15T10:00"});
    EXPECT_EQ(open(), Lines{});
    EXPECT_EQ(proofOf(next), (Lines{"other_day -5.00", "repeated -10.00"}));
}

TEST_P(Days, RunningADayAgainReplacesItsInput) {
    run(14, {"A 100 14T10:00", "B 5 14T10:00", "C 3 14T10:00"}, {"C 4 14T10:00"});
    const auto before = rowCounts();
    EXPECT_TRUE(run(14, {"A 100 14T10:00", "B 5 14T10:00", "C 3 14T10:00"}, {"C 4 14T10:00"}).unchanged);
    EXPECT_EQ(rowCounts(), before);

    const std::int64_t standing = diffs({}).at(2).id;
    run(14, {"C 3 14T10:00", "A 120 14T10:00"}, {"C 4 14T10:00"});
    EXPECT_EQ(open(), (Lines{"A E3 missing channel -120.00", "C E1 amount 1.00"}));
    EXPECT_EQ(closed(), (Lines{"superseded A E3 missing channel -100.00", "false_alarm B E3 missing channel -5.00"}));
    const auto detail = must(workflow::diffDetail(*session, standing));
    EXPECT_EQ(detail.diff.version, 1);
    EXPECT_EQ(detail.evidence.at(0).fileName, "ledger3.csv");
    EXPECT_EQ(detail.evidence.at(0).record.origin.line, 2);
    const auto runs = must(workflow::listRuns(*session));
    EXPECT_EQ(std::pair(runs.at(0).current, runs.at(1).current), std::pair(false, true));
}

TEST_P(Days, ReplacingADayRevisitsOtherDaysDiffsThatRestedOnIt) {
    run(14, {"A 10 14T10:00"}, {"A 10 14T10:00"});
    run(15, {}, {"A 10 15T10:00"});
    run(14, {"B 1 14T10:00"}, {"B 1 14T10:00"});
    EXPECT_EQ(open(), Lines{"A E3 missing ledger 10.00"});
}

TEST_P(Days, AnOrderIsFoundInEveryDayMatchedOrNot) {
    run(14, {"A 10 14T10:00", "AB 1 14T10:00"}, {"A 10 14T10:00", "AB 1 14T10:00"});
    run(15, {"A 4 15T10:00 REFUNDED - R1", "Z 1 15T23:59:30"}, {"A 5 15T10:00 REFUNDED - R1"});
    const auto found = must(workflow::findOrder(*session, " `A\t"));
    ASSERT_EQ(found.size(), 2U);
    EXPECT_EQ(std::pair(found[0].evidence.size(), found[0].diffs.size()), std::pair(std::size_t{2}, std::size_t{0}));
    EXPECT_EQ(found[1].evidence.at(1).record.origin.runDay, september(15));
    EXPECT_EQ(textOf(found[1].diffs.at(0)), "A/R1 E1 amount -1.00");
    EXPECT_TRUE(must(workflow::findOrder(*session, "Z")).at(0).inTransit);
    EXPECT_TRUE(must(workflow::findOrder(*session, "a")).empty());
}

TEST_P(Days, ARangeIsSplitByDayAndOverlappingRangesCountOnce) {
    const auto runRange = [&](int from, int to, const Lines& ledger, const Lines& channel) {
        workflow::RunRequest range = request(from, ledger, channel);
        range.to = september(to);
        return workflow::reconcile(*session, range, progress);
    };
    const Lines early{"A 1 01T10:00", "B 2 03T10:00", "C 3 04T10:00"};
    EXPECT_EQ(must(runRange(1, 9, early, early)).size(), 4U);
    const auto later =
        must(runRange(3, 5, {"B 2 03T10:00", "C 3 04T10:00"}, {"B 2 03T10:00", "C 3 04T10:00", "D 4 05T10:00"}));
    EXPECT_EQ(later.at(2).run.counts.raised, 1);
    EXPECT_EQ(open(), Lines{"D E3 missing ledger 4.00"});
    EXPECT_EQ(diffs({}).at(0).day, september(5));
    EXPECT_EQ(errorOf(runRange(20, 21, early, early)).code, ErrorCode::NoRowsInRange);
    EXPECT_EQ(errorOf(runRange(2, 1, early, early)).code, ErrorCode::BadRange);
}

TEST_P(Days, RecordsWithoutAnIdAreEachADiffOfTheirOwn) {
    workflow::RunRequest zeros = request(14, {}, {"- 13 14T10:00", "- 13 14T10:00"});
    zeros.paths[Source::Ledger] = {
        folder.write("zeros.csv", "trade_no,direction,amount,time\n,in,0,2026-09-14\n,out,0,2026-09-14\n")};
    EXPECT_EQ(must(workflow::reconcile(*session, zeros, progress)).at(0).run.counts.raised, 4);
    EXPECT_EQ(run(15, {}, {"- 13 14T10:00"}).run.counts.raised, 0);
}

TEST_P(Days, APlaceholderIdOnThousandsOfRowsKeepsItsEvidenceSmall) {
    run(14, Lines(3000, "TBD 1 14T10:00"), {"TBD 1 14T10:00"});
    EXPECT_EQ(open(), Lines{"TBD E3 duplicate ledger -2999.00"});
    const auto evidence = must(workflow::diffDetail(*session, diffs({}).at(0).id)).evidence;
    EXPECT_EQ(evidence.size(), 101U);
    EXPECT_EQ(evidence.front().sourceRecords, 3000);
}

TEST_P(Days, ALookUpFindsItsRowsInALargeStoredBill) {
    Lines rows;
    for (int number = 0; number < 30'000; ++number) {
        rows.push_back("订单" + std::to_string(number) + " 10 14T10:00");
    }
    workflow::RunRequest large = request(14, rows, {});
    large.paths[Source::Channel] = {folder.write("bill.gz", gzipped(encoded(plainFile(rows), "GB18030")))};
    EXPECT_EQ(must(workflow::reconcile(*session, large, progress)).at(0).run.counts.matched, 30'000);
    run(15, {}, {"订单29000 10 15T10:00"});
    EXPECT_EQ(open(), Lines{"订单29000 E3 duplicate channel 10.00"});
    const auto lead = must(workflow::diffDetail(*session, diffs({}).at(0).id)).evidence.at(1);
    EXPECT_EQ(lead.fileName, "bill.gz");
    EXPECT_EQ(lead.record.origin.line, 29'002);
    EXPECT_EQ(lead.cells.at(0), std::pair(std::string("trade_no"), std::string("订单29000")));
}

} // namespace recondesk::test
