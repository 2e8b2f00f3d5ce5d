#include "workflow/Closing.h"
#include "domain/Vectors.h"
#include "support/Office.h"
#include "workflow/Reports.h"

namespace recondesk::test {

using namespace workflow;

class Closing : public Office {
protected:
    static DayRange day(int number) { return {september(number), september(number)}; }
    static DayRange month(int number = 1) { return DayRange::monthOf(september(number)); }
    static Lines periodsOf(const std::vector<SignOff>& signOffs) {
        return eachOf(signOffs, [](const SignOff& each) { return periodText(each.days); });
    }

    void runClean(int number) {
        const Lines rows{"T" + std::to_string(number) + " 5 " + september(number).text() + "T10:00"};
        run(number, rows, rows);
    }
    Lines sign(DayRange days, bool withEarlierDays = false) {
        return periodsOf(must(signOff(*boss, {days, withEarlierDays})));
    }
    /// The dry run must refuse alike.
    std::pair<ErrorCode, Lines> refusal(DayRange days) {
        const Error error = errorOf(signOff(*boss, {days}));
        EXPECT_EQ(errorOf(planSignOff(*session, {days})).details, error.details);
        return {error.code, error.details};
    }
    Day lock() { return must(loadSettings(*session)).lockedThrough; }
    std::string firstBreak() {
        const auto broken = must(verify(*session, progress)).firstBreak;
        return broken ? std::string(codeOf(broken->kind)) + ' ' + broken->where : "";
    }
};
ON_EACH_DATABASE(Closing);

using Refusal = std::pair<ErrorCode, Lines>;

TEST_P(Closing, TakesReconciledDaysInOrderFromASupervisor) {
    using enum ErrorCode;
    EXPECT_EQ(refusal(day(17)), Refusal(NothingToSign, {"2026-09-17"}));
    for (const int number : {17, 18, 20, 21}) {
        runClean(number);
    }
    const auto before = rowCounts();
    EXPECT_EQ(errorOf(signOff(*session, {day(17)})).code, RoleNeeded);
    EXPECT_EQ(refusal(day(16)), Refusal(NothingToSign, {"2026-09-16"}));
    EXPECT_EQ(refusal(day(18)), Refusal(SignOffOutOfOrder, {"2026-09-17"}));
    EXPECT_EQ(refusal(day(20)), Refusal(DayUnreconciled, {feed.name, "2026-09-19"}));
    EXPECT_EQ(refusal(day(21)), Refusal(PeriodNotOver, {"2026-09-21"}));
    EXPECT_EQ(refusal(month()), Refusal(PeriodNotOver, {"2026-09"}));
    EXPECT_EQ(rowCounts(), before);

    const Request once{"Checked", "the same request"};
    const SignOff made = must(signOff(*boss, {day(17)}, once)).at(0);
    EXPECT_EQ(must(signOff(*boss, {day(17)}, once)).at(0).id, made.id);
    EXPECT_EQ(made.signing.hash, must(verify(*session, progress)).head);
    EXPECT_EQ(lock(), september(17));
    EXPECT_EQ(refusal(day(17)), Refusal(PeriodLocked, {"2026-09-17", "2026-09-17"}));
    runClean(19);
    EXPECT_EQ(sign(day(20), true), (Lines{"2026-09-18", "2026-09-19", "2026-09-20"}));
    EXPECT_EQ(lock(), september(20));
}

TEST_P(Closing, RefusesADayThatAnotherFeedHolds) {
    runClean(17);
    feed = must(addFeed(*session, "Second"));
    ASSERT_TRUE(run(17, {"B 5 17T10:00"}, {}).run.holding);
    EXPECT_EQ(refusal(day(17)), Refusal(ErrorCode::DayUnreconciled, {"Second", "2026-09-17"}));
    run(17, {"B 5 17T10:00"}, {"B 5 17T10:01"});
    EXPECT_EQ(sign(day(17)), Lines{"2026-09-17"});
}

TEST_P(Closing, AMonthTakesItsRemainingDaysAndReopeningAllThatIsLater) {
    set({{feedPath(feed.id) + "last_day", "2026-10-01"}});
    now += 45 * secondsPerDay;
    for (const int number : {28, 29, 30, 31}) {
        runClean(number);
    }
    EXPECT_EQ(sign(day(28)), Lines{"2026-09-28"});
    EXPECT_EQ(refusal(month(31)), Refusal(ErrorCode::SignOffOutOfOrder, {"2026-09"}));
    EXPECT_EQ(sign(month()), (Lines{"2026-09-29", "2026-09-30", "2026-09"}));
    EXPECT_EQ(refusal(month()).first, ErrorCode::PeriodLocked);
    EXPECT_EQ(sign(month(31)), (Lines{"2026-10-01", "2026-10"}));
    EXPECT_EQ(lock().text(), "2026-10-31");

    EXPECT_EQ(errorOf(reopen(*session, september(30), {"Late file"})).code, ErrorCode::RoleNeeded);
    EXPECT_EQ(errorOf(reopen(*boss, september(30), {" "})).code, ErrorCode::NoteNeeded);
    EXPECT_EQ(errorOf(reopen(*boss, lock() + 1, {"Late file"})).code, ErrorCode::NotSignedOff);
    EXPECT_EQ(periodsOf(must(reopen(*boss, september(40), {"Late file"}))), Lines{"2026-10"});
    // No sign-off is left to reopen there, but the lock still moves.
    EXPECT_EQ(periodsOf(must(reopen(*boss, september(35), {"Late file"}))), Lines{});
    EXPECT_EQ(std::pair(lock(), firstBreak()), std::pair(september(34), std::string()));
    EXPECT_EQ(periodsOf(must(reopen(*boss, september(30), {"Late file"}))),
              (Lines{"2026-09-30", "2026-09", "2026-10-01"}));
    EXPECT_EQ(lock(), september(29));
    must(reopen(*boss, september(28), {"All of it"}));
    EXPECT_EQ(lock(), Day());
    EXPECT_EQ(std::ranges::count_if(must(listSignOffs(*session)), &SignOff::stands), 0);
}

TEST_P(Closing, SignedReportsStayAsSignedAndOnRecord) {
    run(20, {"A 10 20T10:00"}, {"A 12 20T10:00"});
    now += 3600;
    const auto ageing = [&](std::optional<std::int64_t> version = {}) {
        return must(report(*session, {ReportKind::Ageing, day(20), feed.id, version}));
    };
    const Report unsignedReport = ageing();
    EXPECT_EQ(must(planSignOff(*session, {day(20)})).openDiffIds, std::vector{diffOf("A").id});
    const SignOff first = must(signOff(*boss, {day(20)})).at(0);
    const Report signedReport = ageing();
    EXPECT_EQ(first.openDiffs, 1);
    EXPECT_EQ(signedReport.lists, unsignedReport.lists);
    EXPECT_EQ(signedReport.fact("head")->text, first.signing.hash);

    approved(proposeFix(diffOf("A").id));
    EXPECT_EQ(ageing(), signedReport);
    EXPECT_NE(ageing(0).lists, signedReport.lists);

    must(reopen(*boss, september(20), {"Show the fix"}));
    EXPECT_EQ(ageing().fact("standing")->text, "unsigned");
    sign(day(20));
    EXPECT_EQ(ageing().lists, ageing(0).lists);
    EXPECT_EQ(ageing(first.id).lists, signedReport.lists);
    EXPECT_EQ(ageing(first.id).fact("reopened_note")->text, "Show the fix");
    EXPECT_EQ(errorOf(report(*session, {ReportKind::Ageing, day(19), {}, first.id})).code, ErrorCode::NotFound);
}

TEST_P(Closing, OnlyAChangeOfTheClosedYearVoidsPendingVouchers) {
    constexpr int newYearsEve = 122;
    now += 110 * secondsPerDay;
    run(newYearsEve - 1, {"A 10 2026-12-30T10:00"}, {"A 12 2026-12-30T10:00"});
    runClean(newYearsEve);
    const auto statusOf = [&](std::int64_t id) { return must(proposalById(*session, id)).status; };
    const std::int64_t early = proposeFix(diffOf("A").id);
    sign(day(newYearsEve - 1));
    EXPECT_EQ(statusOf(early), ProposalStatus::Pending);
    EXPECT_EQ(must(planSignOff(*session, {day(newYearsEve)})).voided, 1);
    const SignOff closing = must(signOff(*boss, {day(newYearsEve)})).at(0);
    EXPECT_EQ(statusOf(early), ProposalStatus::Void);
    EXPECT_EQ(closing.signing.hash, must(verify(*session, progress)).head);

    const std::int64_t late = proposeFix(diffOf("A").id);
    must(reopen(*boss, september(newYearsEve), {"Audit adjustment"}));
    EXPECT_EQ(statusOf(late), ProposalStatus::Void);
    EXPECT_EQ(diffOf("A").status, DiffStatus::InProgress);
}

TEST_P(Closing, VerifyNamesAnEditedSignOffLockOrReport) {
    runClean(19);
    runClean(20);
    sign(day(20), true);
    const std::string frozen = must(listSignOffs(*session)).at(1).sha256;
    for (const auto& [edit, found] : std::vector<std::pair<std::string, std::string>>{
             {"UPDATE sign_offs SET reopened_in_audit = 1 WHERE id = 1", "sign_off_edited 2026-09-19"},
             {"UPDATE sign_offs SET reopened_in_audit = 0", ""},
             {"UPDATE recondesk_counters SET counted = 0 WHERE name = 'locked_through'", "sign_off_edited 2026-09-20"},
             {"DELETE FROM sign_offs WHERE id = 1", "sign_off_edited 2026-09-19"},
             {"DELETE FROM input_blocks WHERE sha256 = '" + frozen + "'", "input_damaged " + frozen}}) {
        must(session->database().execute(edit));
        EXPECT_EQ(firstBreak(), found) << edit;
    }
    EXPECT_FALSE(report(*session, {ReportKind::Proof, day(20)}));
    mustVerify = false;
}

} // namespace recondesk::test
