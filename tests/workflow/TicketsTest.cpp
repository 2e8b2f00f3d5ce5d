#include "support/Office.h"
#include "workflow/Outbox.h"

namespace recondesk::test {

using namespace workflow;

class Tickets : public Office {};
ON_EACH_DATABASE(Tickets);

TEST_P(Tickets, TheLoserOfARaceIsToldWhoCameFirst) {
    run(14, {"A 10 14T10:00", "B 10 14T10:00"}, {"A 12 14T10:00", "B 12 14T10:00"});
    const StoredDiff shown = diffOf("A");
    must(only(claim(*boss, one(shown.id, shown.version))));
    const auto outcomes =
        must(claim(*session, std::vector<Target>{{shown.id, shown.version}, {diffOf("B").id}, {999}}));
    EXPECT_EQ(message(outcomes.at(0).error.value()),
              "boss changed this first (Claimed, 2026-09-21 22:13:20), so nothing was done. Look at it again.");
    EXPECT_FALSE(outcomes.at(1).error);
    EXPECT_EQ(outcomes.at(2).error.value().code, ErrorCode::NotFound);
    EXPECT_EQ(diffs({.assigneeId = session->user().id}).at(0).subject.tradeNo, "B");

    // Back at the status that was shown, it is still not what was shown.
    const StoredDiff held = diffOf("B");
    const std::int64_t proposalId = proposeFix(held.id);
    must(only(reject(*boss, {&proposalId, 1}, {"No"})));
    EXPECT_EQ(refusalOf(handBack(*session, one(held.id, held.version))), ErrorCode::Overtaken);
}

TEST_P(Tickets, AReplayedRequestGivesItsFirstResult) {
    run(14, {"A 10 14T10:00"}, {"A 12 14T10:00"});
    const auto diff = one(diffOf("A").id);
    must(only(claim(*session, diff)));
    const std::int64_t id = must(only(propose(*session, diff, {}, "other", {"Checked", "first"})));
    must(only(approve(*boss, {&id, 1}, {"", "second"})));
    const auto before = rowCounts();
    EXPECT_EQ(must(only(propose(*session, diff, {}, "other", {"Checked", "first"}))), id);
    must(only(approve(*boss, {&id, 1}, {"", "second"})));
    EXPECT_EQ(refusalOf(propose(*session, diff, {}, "timing", {"Checked", "first"})), ErrorCode::RequestReused);
    EXPECT_EQ(refusalOf(approve(*session, {&id, 1}, {"", "second"})), ErrorCode::RequestReused);
    EXPECT_EQ(rowCounts(), before);
}

TEST_P(Tickets, TheDatabaseAllowsOneOfEach) {
    run(14, {"A 10 14T10:00", "B 10 14T10:00"}, {"A 12 14T10:00", "B 12 14T10:00"});
    const auto isRefused = [&](const std::string& table, const std::string& column) {
        store::Database& database = session->database();
        const auto value = must(database.first("SELECT MAX(" + column + ") FROM " + table, {}, &store::Row::text));
        return !database.execute("UPDATE " + table + " SET " + column + " = '" + value + '\'');
    };
    EXPECT_TRUE(isRefused("diffs", "open_identity"));
    const std::array ids{proposeFix(diffOf("A").id), proposeFix(diffOf("B").id)};
    EXPECT_TRUE(isRefused("proposal_subjects", "live_key"));
    must(approve(*boss, ids));
    EXPECT_TRUE(isRefused("corrections", "original_key"));
}

TEST_P(Tickets, AClosedDiffComesBackOnlyOnNewEvidenceAndAsALoop) {
    run(14, {"A 10 14T10:00", "S 1 14T10:00 REFUNDED"}, {"A 12 14T10:00", "S 1 14T10:00"});
    const std::vector<Target> both{{diffOf("A").id}, {diffOf("S").id}};
    must(claim(*session, both));
    EXPECT_EQ(refusalOf(closeDiffs(*session, both, "other", {" \n"})), ErrorCode::NoteNeeded);
    EXPECT_EQ(refusalOf(closeDiffs(*session, both, "weather", {"Known"})), ErrorCode::UnknownCause);
    EXPECT_EQ(refusalOf(closeDiffs(*session, both, "other", {std::string(4001, 'x')})), ErrorCode::NoteTooLong);
    set({{"cause.weather", "yes"}});
    const auto outcomes = must(closeDiffs(*session, both, "weather", {"Known"}));
    EXPECT_EQ(closed(), Lines{"resolved S E2 status"});
    EXPECT_FALSE(approved(outcomes.at(0).proposalId).posted());
    EXPECT_EQ(diffById(both[0].id).ticket.rootCause, "weather");

    run(14, {"B 1 14T09:00", "A 10 14T10:00"}, {"A 12 14T10:00", "B 1 14T09:00"});
    EXPECT_EQ(open(), Lines{});
    run(14, {"A 20 14T10:00"}, {"A 22 14T10:00"});
    EXPECT_TRUE(diffOf("A").ticket.looped);
    EXPECT_EQ(diffOf("A").status, DiffStatus::Ticket);
}

TEST_P(Tickets, ARunVoidsTheProposalOfATradeThatItChanges) {
    run(14, {"A 10 14T10:00", "B 10 14T10:00", "C 10 14T10:00"}, {"A 12 14T10:00", "B 12 14T10:00", "C 12 14T10:00"});
    const std::array ids{proposeFix(diffOf("A").id), proposeFix(diffOf("B").id), proposeFix(diffOf("C").id)};
    run(14, {"A 11 14T10:00", "B 20 14T10:00", "C 10 14T10:00"}, {"A 12 14T10:00", "B 22 14T10:00", "C 12 14T10:00"});
    const auto outcomes = must(approve(*boss, ids));
    EXPECT_TRUE(message(outcomes.at(0).error.value()).starts_with("A run changed this first (Voided"));
    EXPECT_TRUE(outcomes.at(1).error);
    EXPECT_EQ(closed(), (Lines{"superseded A E1 amount 2.00", "corrected C E1 amount 2.00"}));
    EXPECT_EQ(diffOf("B").status, DiffStatus::InProgress);
    EXPECT_EQ(linesOf(approved(proposeFix(diffOf("B").id)).draft.entries).at(0), "red 101201 -20.00 0.00");
}

TEST_P(Tickets, AnOrderInAnotherCurrencyHidesNoGap) {
    RunRequest threeWay = request(14, {"A 90 14T10:00", "B 100 14T10:00"}, {"A 100 14T10:00", "B 100 14T10:00"});
    threeWay.paths[Source::Upstream] = {
        folder.write("orders.csv", "trade_no,amount,currency,time\nA,100,USD,2026-09-14\nB,100,USD,2026-09-14\n")};
    must(reconcile(*session, threeWay, progress));
    EXPECT_EQ(stakeText(diffOf("A")), "long 10.00 CNY");
    EXPECT_EQ(must(draftFix(*session, diffOf("A").id)).draft.kind, ProposalKind::Correction);
    EXPECT_EQ(must(draftFix(*session, diffOf("B").id)).draft.kind, ProposalKind::Notice);
}

TEST_P(Tickets, AboveTheLimitTwoSupervisorsMustApprove) {
    run(14, {"A 90 14T10:00", "B 90 14T10:00", "C 90 14T10:00"},
        {"A 100 14T10:00", "B 100.01 14T10:00", "C 500 14T10:00"});
    const std::int64_t earlier = proposeFix(diffOf("C").id);
    EXPECT_EQ(errorOf(changeSettings(*session, {{"two_approvers.CNY", "", "100"}})).code, ErrorCode::TooFewSupervisors);
    Session second = hire("second", {Role::Supervisor});
    set({{"two_approvers.CNY", "100"}});
    EXPECT_TRUE(approved(proposeFix(diffOf("A").id)).posted());

    must(only(claim(second, one(diffOf("B").id))));
    EXPECT_EQ(refusalOf(propose(second, one(diffOf("B").id), {}, "other", {"Mine"})), ErrorCode::TooFewSupervisors);
    must(only(handBack(second, one(diffOf("B").id))));
    for (const std::int64_t id : {proposeFix(diffOf("B").id), earlier}) {
        EXPECT_FALSE(approved(id).posted());
        EXPECT_EQ(refusalOf(approve(*boss, {&id, 1})), ErrorCode::AlreadyApproved);
        must(only(approve(second, {&id, 1})));
        EXPECT_EQ(must(proposalById(second, id)).approvals.size(), 2U);
    }
    EXPECT_EQ(open(), Lines{});
    EXPECT_EQ(errorOf(changeAccess(*session, second.user().id, {Role::Operator}, false)).code,
              ErrorCode::TooFewSupervisors);
    EXPECT_EQ(approved(must(changeSettings(*session, {{"two_approvers.CNY", "100.00", ""}}))).status,
              ProposalStatus::Pending);
}

TEST_P(Tickets, DeadlinesCountWorkingHoursAndEscalateOnce) {
    const Calendar calendar = must(Calendar::inZone("Asia/Shanghai"));
    now = calendar.startOf(september(25)) + (Instant{17} * 60 + 50) * 60;
    run(14, {"A 10 14T10:00", "B 10 14T10:00"}, {"A 12 14T10:00", "B 12 14T10:00", "C 5 14T10:00"});
    EXPECT_EQ(calendar.localText(diffOf("A").ticket.due), "2026-09-28 09:20:00");
    EXPECT_EQ(diffs({}, {DiffOrder::By::Urgency}).at(0).subject.tradeNo, "C");
    const std::int64_t waiting = proposeFix(diffOf("B").id);
    approved(proposeFix(diffOf("C").id));

    now = diffOf("A").ticket.due - 1;
    EXPECT_EQ(must(escalate(*session)), 0);
    ++now;
    Session auditor = hire("auditor", {Role::Auditor});
    EXPECT_EQ(must(escalate(auditor)), 0);
    EXPECT_EQ(must(escalate(*session)), 1);
    EXPECT_EQ(diffs({.onlyEscalated = true}).at(0).ticket.priority, Priority::Urgent);
    EXPECT_EQ(diffs({}, {DiffOrder::By::Assignee, true}).at(0).subject.tradeNo, "B");

    now += 30 * secondsPerDay;
    EXPECT_EQ(must(escalate(*session)), 2);
    EXPECT_EQ(must(escalate(*session)), 0);
    EXPECT_TRUE(must(proposalById(*session, waiting)).escalated);
    EXPECT_TRUE(must(suspenseItems(*session)).at(0).escalated);
    const Workload load = must(workload(*boss));
    EXPECT_EQ(std::tuple(load.toApprove, load.escalated, load.inOutbox, load.inSuspense), std::tuple(1, 1, 1, 1));
}

TEST_P(Tickets, NotesAndAttachmentsAreKeptAsTheyCame) {
    run(14, {"A 10 14T10:00"}, {"A 12 14T10:00"});
    const std::int64_t id = diffOf("A").id;
    const std::string bytes("\x89PNG\0\r\n\xFF", 8);
    must(attach(*session, id, folder.write("回单 1.png", bytes)));
    must(attach(*session, id, folder.write("empty.txt", "")));
    EXPECT_EQ(errorOf(attach(*session, id, folder.write("big", std::string((25 << 20) + 1, 'x')))).code,
              ErrorCode::AttachmentTooLarge);
    EXPECT_EQ(errorOf(attach(*session, id, folder.path(""))).code, ErrorCode::FileUnreadable);
    must(only(addNote(*session, one(id), {std::string("\xEF\xBB\xBF 😀 '; %1 \\ ?\r\nnext\xFF") + '\0'})));
    const auto history = must(diffDetail(*boss, id)).history;
    EXPECT_EQ(history.at(1).after("file"), "回单 1.png");
    EXPECT_EQ(history.at(3).why, "😀 '; %1 \\ ?\nnext\uFFFD");
    must(saveAttachment(*boss, history.at(1).after("sha256"), folder.path("copy")));
    EXPECT_EQ(contentOf(folder.path("copy")), bytes);
    EXPECT_EQ(approved(proposeFix(id)).attachments, 2);
}

TEST_P(Tickets, AVoucherThatTheLedgerHasMadeItselfIsNotHandedOver) {
    run(14, {"A 10 14T10:00"}, {"A 12 14T10:00"});
    approved(proposeFix(diffOf("A").id));
    run(14, {"A 12 14T10:00"}, {"A 12 14T10:00"});
    EXPECT_EQ(must(workload(*session)).inOutbox, 0);
    EXPECT_EQ(errorOf(handOver(*session, OutboxPart::Vouchers, folder.path("out.csv"))).code, ErrorCode::OutboxEmpty);
    run(14, {"A 10 14T10:00"}, {"A 12 14T10:00"});
    EXPECT_EQ(must(handOver(*session, OutboxPart::Vouchers, folder.path("out.csv"))).entries, 1);
}

TEST_P(Tickets, TheOutboxIsHandedOverOnceAndRecorded) {
    run(14, {"=1+1 10 14T10:00"}, {"=1+1 12 14T10:00", "L 5 14T10:00"});
    Settings edited = must(loadSettings(*session));
    const FieldValues before = flatten(edited);
    edited.outbox = {
        {{"号", ExportField::Sequence}, {"a,b", ExportField::Debit}, {"-", ExportField::TradeNo}}, true, true};
    approved(must(changeSettings(*session, changesBetween(before, flatten(edited)))));
    const Proposal voucher = approved(proposeFix(diffOf("=1+1").id));
    const Proposal replay = approved(proposeFix(diffOf("L").id, {ProposalKind::Replay}));

    EXPECT_EQ(errorOf(handOver(*session, OutboxPart::Vouchers, folder.path("none/out.csv"))).code,
              ErrorCode::FileUnwritable);
    EXPECT_EQ(must(workload(*session)).inOutbox, 2);
    const Handover handover = must(handOver(*session, OutboxPart::Vouchers, folder.path("out.csv")));
    EXPECT_EQ(contentOf(folder.path("out.csv")),
              encoded("号,\"a,b\",'-\r\n1,-10.00,'=1+1\r\n1,,'=1+1\r\n1,12.00,'=1+1\r\n1,,'=1+1\r\n", "GB18030"));
    EXPECT_EQ(must(proposalIds(*session, {.handoverId = handover.id})), std::vector{voucher.id});
    EXPECT_EQ(std::tuple(handover.userName, handover.time, handover.entries), std::tuple("admin", now, 1));
    EXPECT_EQ(errorOf(handOver(*session, OutboxPart::Vouchers, folder.path("again.csv"))).code, ErrorCode::OutboxEmpty);
    must(saveHandover(*boss, handover.id, folder.path("again.csv")));
    EXPECT_EQ(contentOf(folder.path("again.csv")), contentOf(folder.path("out.csv")));

    must(handOver(*session, OutboxPart::Requests, folder.path("requests.csv")));
    EXPECT_NE(contentOf(folder.path("requests.csv")).find(replay.deliveryKey + ",replay,"), std::string::npos);
    EXPECT_EQ(must(listHandovers(*boss)).size(), 2U);
}

} // namespace recondesk::test
