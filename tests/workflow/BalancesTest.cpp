#include "support/Balances.h"

#include "domain/Vectors.h"
#include "store/Directory.h"
#include "support/Office.h"
#include "workflow/Handlers.h"
#include "workflow/Opening.h"
#include "workflow/Outbox.h"
#include "workflow/Overview.h"

namespace recondesk::test {

using namespace workflow;

class Balances : public Office {
protected:
    Lines sheet(int day) { return linesOf(balancesOf(*session, feed.id, september(day)).at(0)); }

    Result<recondesk::Run> enter(Session& who, int day, const std::string& book, const std::string& statement,
                                 const Lines& ledger, const Lines& channel) {
        return enterOpening(
            who, {feed.id, september(day), {book}, {statement}, request(day, ledger, channel).paths, "Go-live"},
            progress);
    }

    void lockThrough(int day) {
        must(store::saveLock(session->database(), september(day)));
        mustVerify = false;
    }

    Lines shiftsOf(std::int64_t runId) {
        return eachOf(must(runDetail(*session, runId)).shifts, [](const PeriodShift& shift) {
            return shift.subject.tradeNo + ' ' + std::string(codeOf(shift.source)) + ' ' + shift.amount.text() + ' ' +
                   shift.filed.text().substr(8) + '>' + shift.period.text().substr(8);
        });
    }
};
ON_EACH_DATABASE(Balances);

TEST_P(Balances, ListEachOpenItemInItsGroupAsOfAnyDay) {
    run(14, {"A 10 14T10:00", "B 20 14T10:00", "C 4 14T11:00 REFUNDED - R1", "L 7 14T23:50"},
        {"A 10 14T10:00", "D 30 14T10:00", "E 5 14T11:00 REFUNDED - R2"});
    run(15, {"F 1 15T10:00"}, {"F 1 15T10:00", "L 7 15T00:20"});
    EXPECT_EQ(sheet(14), (Lines{"book 33.00", "received_not_booked 30.00 D", "paid_not_booked -5.00 E",
                                "booked_not_received -27.00 B L", "booked_not_paid 4.00 C", "statement 35.00"}));
    EXPECT_EQ(sheet(15), (Lines{"book 34.00", "received_not_booked 30.00 D", "paid_not_booked -5.00 E",
                                "booked_not_received -20.00 B", "booked_not_paid 4.00 C", "statement 43.00"}));
    EXPECT_TRUE(balancesOf(*session, feed.id, september(13)).empty());
}

TEST_P(Balances, FollowAVoucherFromApprovalToDelivery) {
    run(14, {"A 10 14T10:00"}, {"A 10 14T10:00", "D 30 14T10:00"});
    approved(proposeFix(diffOf("D").id));
    now += secondsPerDay;
    must(handOver(*session, OutboxPart::Vouchers, folder.path("vouchers.csv")));
    EXPECT_EQ(sheet(20), (Lines{"book 10.00", "received_not_booked 30.00 D", "statement 40.00"}));
    EXPECT_EQ(sheet(21), (Lines{"book 10.00", "vouchers 30.00 RD202609-0001", "statement 40.00"}));
    EXPECT_EQ(sheet(22), (Lines{"book 40.00", "statement 40.00"}));

    RunRequest listing = request(23, {}, {});
    listing.paths[Source::Ledger] = {
        folder.write("listed.csv", "trade_no,amount,time,voucher_no\nD,3,2026-09-23 10:00,RD202609-0001\n")};
    must(reconcile(*session, listing, progress));
    EXPECT_EQ(sheet(23), (Lines{"book 13.00", "misentered 27.00 RD202609-0001", "statement 40.00"}));
}

TEST_P(Balances, CountARecordOnceWhicheverDayIsRunFirst) {
    const Lines early{"A 10 14T10:00", "B 5 14T11:00", "S 2 15T00:00:10"};
    for (const bool inOrder : {true, false}) {
        feed = must(addFeed(*session, inOrder ? "forwards" : "backwards", feedSettings));
        for (const bool first : {inOrder, !inOrder}) {
            first ? run(14, early, early)
                  : run(15, {"A 10 14T10:00", "B 5 14T11:00 CLOSED", "S 2 15T00:00:10"}, {"S 2 15T00:00:10"});
        }
        EXPECT_EQ(sheet(14), (Lines{"book 15.00", "statement 15.00"}));
        EXPECT_EQ(sheet(15), (Lines{"book 12.00", "received_not_booked 5.00 B", "statement 17.00"}));
    }
}

TEST_P(Balances, GoThroughTheFeesThatTheLedgerDoesNotBook) {
    RunRequest day = request(14, {"A 100 14T10:00"}, {});
    day.paths[Source::Channel] = {folder.write(
        "fees.csv", "trade_no,amount,fee,time\nA,100,0.60,2026-09-14 10:00\nD,50,0.30,2026-09-14 10:00\n")};
    must(reconcile(*session, day, progress));
    EXPECT_EQ(sheet(14), (Lines{"book 100.00", "received_not_booked 50.00 D", "fees -0.90", "statement 149.10"}));
}

TEST_P(Balances, StartFromTheOpeningWhoseItemsMatchLater) {
    const Lines booked{"L 7 13T23:50", "OLD 3 01T10:00"};
    const Error gap = errorOf(enter(*session, 13, "1,000.00", "995", booked, {"P 4 13T12:00"}));
    EXPECT_EQ(std::pair(gap.code, gap.details),
              std::pair(ErrorCode::OpeningUnexplained, Lines{"-6.00 CNY", "-5.00 CNY"}));
    EXPECT_EQ(rowCounts().at("runs"), 0);

    must(enter(*session, 13, "1,000.00", "¥994", booked, {"P 4 13T12:00"}));
    EXPECT_EQ(sheet(13), (Lines{"book 1000.00", "opening -6.00 L OLD P", "statement 994.00"}));
    run(14, {"A 1 14T10:00"}, {"A 1 14T10:00", "L 7 14T00:20"});
    EXPECT_EQ(open(), (Lines{"L E4 cross_day", "OLD E3 missing channel -3.00", "P E3 missing ledger 4.00"}));
    EXPECT_EQ(sheet(14), (Lines{"book 1001.00", "opening 1.00 OLD P", "statement 1002.00"}));
    EXPECT_EQ(errorOf(reconcile(*session, request(13, booked, booked), progress)).code, ErrorCode::BeforeOpening);
}

TEST_P(Balances, TakeASupervisorToChangeTheOpeningOnceTheFeedIsLive) {
    must(enter(*session, 3, "10", "7", {"OLD 3 01T10:00"}, {}));
    run(14, {"A 1 14T10:00"}, {"A 1 14T10:00"});
    EXPECT_EQ(errorOf(enter(*session, 13, "20", "20", {}, {})).code, ErrorCode::RoleNeeded);
    EXPECT_EQ(errorOf(enter(*boss, 14, "20", "20", {}, {})).code, ErrorCode::OpeningTooLate);
    EXPECT_EQ(errorOf(enter(*boss, 13, "20.001", "20", {}, {})).code, ErrorCode::TooManyDecimals);
    must(enter(*boss, 13, "20", "20", {}, {}));
    EXPECT_EQ(open(), Lines{});
    EXPECT_EQ(sheet(14), (Lines{"book 21.00", "statement 21.00"}));
    const Convergence verdict = must(overview(*session, {}, september(14))).overall;
    EXPECT_EQ(std::pair(verdict.streak, verdict.days.size()), std::pair(1, std::size_t{2}));
    lockThrough(14);
    EXPECT_EQ(errorOf(enter(*boss, 13, "30", "30", {}, {})).code, ErrorCode::PeriodLocked);
}

TEST_P(Balances, ACrossDayTradeGoesToTheChannelsDayUnlessTheFeedSaysTheLedgers) {
    const std::int64_t first = run(14, {"L 7 14T23:50"}, {}).run.id;
    const std::int64_t second = run(15, {}, {"L 7 15T00:20"}).run.id;
    const std::int64_t id = diffOf("L").id;
    EXPECT_EQ(must(runHandlers(*session)), 1);
    EXPECT_EQ(diffById(id).status, DiffStatus::AutoFixed);
    EXPECT_EQ(must(diffDetail(*session, id)).history.back().after("period"), "2026-09-15");
    EXPECT_EQ(shiftsOf(first), Lines{"L ledger 7.00 14>15"});
    EXPECT_EQ(shiftsOf(second), shiftsOf(first));

    set({{feedPath(feed.id) + "period", "ledger"}});
    const auto again = must(rerun(*session, feed.id, september(14), september(15), progress));
    EXPECT_EQ(shiftsOf(again.at(0).run.id), Lines{"L channel 7.00 15>14"});
    EXPECT_EQ(open(), Lines{});
    EXPECT_EQ(must(runHandlers(*session)), 0);
}

TEST_P(Balances, ALockedDayTakesNoOtherInputButItsDiffsCanBeFixed) {
    const Lines first{"A 1 14T10:00", "U 2 14T10:00 CAPTURED"};
    const Lines paid{"A 1 14T10:00", "U 2 14T10:00", "D 3 14T10:00"};
    run(14, first, paid);
    lockThrough(14);
    EXPECT_TRUE(run(14, first, paid).unchanged);
    EXPECT_EQ(errorOf(reconcile(*session, request(14, paid, paid), progress)).code, ErrorCode::PeriodLocked);
    EXPECT_EQ(errorOf(declareNoTrade(*boss, feed.id, september(13), "Closed", progress)).code, ErrorCode::PeriodLocked);

    const auto monthToDate = [&](Lines ledger, Lines channel) {
        ledger.emplace_back("B 1 15T10:00");
        channel.emplace_back("B 1 15T10:00");
        RunRequest range = request(1, ledger, channel);
        range.to = september(15);
        return reconcile(*session, range, progress);
    };
    EXPECT_EQ(errorOf(monthToDate(paid, paid)).code, ErrorCode::PeriodLocked);
    EXPECT_EQ(errorOf(monthToDate(first, {paid[0], paid[1], "OTHER 3 14T10:00"})).code, ErrorCode::PeriodLocked);
    EXPECT_EQ(eachOf(must(monthToDate(first, paid)), &RunOutcome::unchanged), (std::vector{true, false}));

    approved(must(mapStatus(*session, feed.id, Source::Ledger, "CAPTURED", State::Paid)));
    must(rerunUnmapped(*session, feed.id, progress));
    EXPECT_EQ(approved(proposeFix(diffOf("D").id)).date, september(21));
    EXPECT_EQ(open(), Lines{});
    EXPECT_EQ(sheet(21), (Lines{"book 4.00", "vouchers 3.00 RD202609-0001", "statement 7.00"}));
}

TEST_P(Balances, AClosedYearsProfitIsCorrectedThroughThePriorYearAccount) {
    run(14, {"A 10 14T10:00", "B 10 14T10:00"}, {"A 9 14T10:00", "B 9 14T10:00"});
    const Proposal early = approved(proposeFix(diffOf("B").id));
    now += 110 * secondsPerDay;
    lockThrough(121);
    EXPECT_EQ(linesOf(must(draftFix(*session, diffOf("A").id)).draft.entries).at(1), "red 600101 0.00 -10.00");
    lockThrough(122);
    const Proposal late = approved(proposeFix(diffOf("A").id));
    EXPECT_EQ(late.number, "RD202701-0001");
    EXPECT_EQ(linesOf(late.draft.entries), (Lines{"red 101201 -10.00 0.00", "red 6901 0.00 -10.00",
                                                  "blue 101201 9.00 0.00", "blue 6901 0.00 9.00"}));
    EXPECT_EQ(linesOf(must(draftCancellation(*session, early.id)).entries).at(1), "blue 6901 0.00 10.00");
}

} // namespace recondesk::test
