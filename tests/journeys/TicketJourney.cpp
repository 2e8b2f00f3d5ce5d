#include "Office.h"

#include "workflow/Books.h"
#include "workflow/Browse.h"
#include "workflow/Deciding.h"
#include "workflow/Proposing.h"
#include "workflow/Setup.h"
#include "workflow/Users.h"

#include <QApplication>
#include <QComboBox>
#include <QTableView>
#include <QTest>

namespace recondesk::journeys {
namespace {

using workflow::only;

/// An office with diffs to work on.
class BusyOffice : public Office {
public:
    static constexpr auto secondSupervisor = "Sun Lei";

    enum Pool : std::uint8_t { WithSampleDay, Empty };

    explicit BusyOffice(Pool pool = WithSampleDay) {
        if (pool == WithSampleDay) {
            reconcile(sampleDay());
        }
    }

    /// As it is stored now.
    StoredDiff diff(const std::string& tradeNo) {
        const auto ids = workflow::diffIds(sessionOf(admin), {.openness = Openness::Any, .text = tradeNo}).value();
        return workflow::diffsById(sessionOf(admin), ids).value().at(0);
    }

    Proposal proposal(std::int64_t id) { return workflow::proposalById(sessionOf(admin), id).value(); }

    /// From another desk.
    std::int64_t proposeAs(const std::string& name, const std::string& tradeNo, const FixOptions& options = {}) {
        const std::array target{workflow::Target{diff(tradeNo).id}};
        only(workflow::claim(sessionOf(name), target)).value();
        return only(workflow::propose(sessionOf(name), target, options, "other", {"As the statement has it"})).value();
    }

    void submitReason(const QString& cause, const QString& note) {
        choose("cause", cause);
        type("note", note);
        click("submit");
    }
};

} // namespace

/// Working tickets, proposing fixes and deciding on them.
class TicketJourney : public QObject {
    Q_OBJECT

private slots:
    void aFixIsRejectedAmendedApprovedAndAudited() {
        BusyOffice office;
        office.clickRow("diffs", "T-amount");
        QVERIFY(office.shows("The channel settled 0.20 CNY more"));
        office.click("pool.propose");
        QVERIFY(office.shows("| −100.00 |"));
        QVERIFY(office.shows("| 100.20 |"));
        office.click("submit");
        QVERIFY(office.shows("Choose a root cause."));
        QCOMPARE(office.diff("T-amount").status, DiffStatus::New);
        office.submitReason("Program bug", "The gift card was left out");
        QVERIFY(office.shows("The fix for T-amount now awaits a supervisor."));

        office.click("go.approvals");
        QVERIFY(office.shows("You proposed this, so you cannot approve it."));
        QVERIFY(!office.offers("approvals.approve"));

        office.switchTo(Office::supervisor);
        office.visit("approvals");
        QVERIFY(office.shows("Proposed by Li Na\nThe gift card was left out"));
        QVERIFY(office.shows("Amount | 100.00 (differs) | 100.20 | 100.20"));
        office.click("approvals.reject");
        office.click("submit");
        office.widget("refusal");
        QCOMPARE(office.diff("T-amount").status, DiffStatus::AwaitingApproval);
        office.type("note", "Book only the difference");
        office.click("submit");
        QVERIFY(office.shows("Nothing awaits approval"));

        office.switchTo(Office::admin);
        office.visit("mine");
        QVERIFY(office.shows("Amend fix"));
        office.click("mine.propose");
        QVERIFY(office.shows("cause = Program bug"));
        QVERIFY(office.widget("cameBack")->accessibleName().endsWith("\nBook only the difference"));
        office.click("differenceOnly");
        QVERIFY(office.lacks("| −100.00 |"));
        office.click("submit");
        QVERIFY(office.shows("None of your tickets is here"));

        office.switchTo(Office::supervisor);
        office.visit("approvals");
        QVERIFY(office.shows("It amends proposal 1. Rejected by Wang Fang"));
        office.click("approvals.approve");
        office.click("submit");
        QVERIFY(office.shows("You approved T-amount."));
        QCOMPARE(office.diff("T-amount").status, DiffStatus::Corrected);
        const Proposal voucher = office.proposal(2);
        QCOMPARE(voucher.number, "RD202609-0001");
        QCOMPARE(voucher.draft.entries.size(), 1U);
        QCOMPARE(voucher.draft.entries[0].lines.at(0).debitMinor, 20);

        office.click("go.pool");
        office.click("pool.closed");
        QVERIFY(office.shows("Approved by Wang Fang, and posted as RD202609-0001."));
        office.click("pool.history");
        QVERIFY(office.shows("Rejected\nBook only the difference\nWang Fang"));
        office.press("T");
        const std::vector<std::array<QString, 2>> steps{
            {"Li Na | Claimed | Diff", "Status\nNew\nIn progress"},
            {"Li Na | Proposed | Diff", "Status\nIn progress\nAwaiting approval"},
            {"Wang Fang | Rejected | Diff", "Status\nAwaiting approval\nIn progress"},
            {"Wang Fang | Posted | Diff", "Status\nAwaiting approval\nCorrected"}};
        for (const auto& [row, change] : steps) {
            office.clickRow("trail", row);
            QVERIFY(office.shows(change));
        }
    }

    void aStaleProposalCannotBeApprovedAndSaysWhoChangedIt() {
        BusyOffice office;
        const std::int64_t shown = office.proposeAs(Office::admin, "T-amount");
        office.switchTo(Office::supervisor);
        office.visit("approvals");
        QVERIFY(office.shows("| −100.00 |"));

        only(workflow::withdraw(office.sessionOf(Office::admin), std::array{shown})).value();
        const std::int64_t amended = office.proposeAs(Office::admin, "T-amount", {.differenceOnly = true});
        office.click("approvals.approve");
        office.click("submit");
        QVERIFY(office.eventually([&] { return office.widget("refusal")->accessibleName().contains("Li Na"); }));
        office.click("submit");
        office.widget("submit");
        QVERIFY2(office.widget("refusal")->accessibleName().contains("Li Na"), "A refused try is not a change.");
        office.press("Esc");
        QVERIFY(office.shows("Withdrawn by Li Na"));
        QVERIFY(!office.offers("approvals.approve"));
        QCOMPARE(office.proposal(shown).status, ProposalStatus::Withdrawn);
        QVERIFY(office.proposal(amended).approvals.empty());

        office.click("approvals.successor");
        QVERIFY(office.lacks("| −100.00 |"));
        office.widget("approvals.approve");
    }

    void aSupervisorIsNotOfferedTheirOwnProposal() {
        BusyOffice office;
        const std::int64_t own = office.proposeAs(Office::supervisor, "T-amount");
        const std::int64_t other = office.proposeAs(Office::admin, "T-lost");
        office.switchTo(Office::supervisor);
        office.visit("approvals");
        QVERIFY(office.shows("You proposed this, so you cannot approve it."));
        QVERIFY(!office.offers("approvals.approve"));

        office.press("Ctrl+A");
        office.click("approvals.approve");
        QVERIFY(office.shows("2 proposals\n318.20 CNY"));
        office.click("submit");
        QVERIFY(office.shows("1 of 2 went through."));
        QCOMPARE(office.proposal(own).status, ProposalStatus::Pending);
        QCOMPARE(office.proposal(other).status, ProposalStatus::Approved);
    }

    void myTicketsAreWorkedByKeyboardAlone() {
        BusyOffice office;
        QVERIFY(office.shows("3 diffs"));
        office.press("Ctrl+3");
        QVERIFY(office.shows("None of your tickets is here"));
        office.press("Ctrl+N");
        QVERIFY(office.shows("T-lost | −318.00 | CNY | Li Na |  | 15 min"));
        office.press("Ctrl+N");
        QVERIFY(office.shows("The channel settled 0.20 CNY more"));

        office.press("N");
        office.typeText("Asked the shop");
        office.press("Return");
        QVERIFY(office.shows("Asked the shop\nLi Na"));
        office.press("I");
        office.press("Up");
        office.press("Return");
        QVERIFY(office.shows("T-amount | +0.20 | CNY | Li Na | Urgent"));

        office.press("P");
        office.widget("submit");
        office.press("Alt+D");
        QVERIFY(office.lacks("| −100.00 |"));
        office.widget("submit");
        office.press("Down");
        office.press("Tab");
        office.typeText("A gift card");
        office.press("Return");
        QVERIFY(office.shows("This trade of 318.00 CNY is missing from the channel."));
        QVERIFY(office.proposal(1).draft.options.differenceOnly);
        QCOMPARE(office.proposal(1).rootCause, "lost_order");

        office.press("B");
        office.press("Return");
        QVERIFY(office.shows("T-lost is back in the pool."));
        QCOMPARE(office.diff("T-lost").status, DiffStatus::Ticket);
        QVERIFY(office.shows("None of your tickets is here"));

        office.press("Q");
        QVERIFY(office.shows("Awaiting a supervisor's approval."));
        office.press("W");
        office.press("Return");
        QVERIFY(office.shows("You withdrew T-amount."));
        office.press("O");
        QVERIFY(office.shows("Amend fix"));
        office.press("U");
        office.press("W");
        office.press("Return");
        QVERIFY(office.shows("T-amount is now with Wang Fang."));
        QCOMPARE(office.diff("T-amount").ticket.assigneeName, Office::supervisor);
    }

    void aBulkActionShowsCountAndSumFirstAndThenEachOutcome() {
        BusyOffice office;
        QVERIFY(office.shows("3 diffs"));
        office.press("Ctrl+A");
        office.click("pool.close");
        office.widget("submit");
        QCOMPARE(office.widget("previewCount")->property("text"), "3 diffs");
        QCOMPARE(office.widget("previewSums")->property("text"), "long +0.20    short −318.00 CNY");

        const std::array lost{workflow::Target{office.diff("T-lost").id}};
        only(workflow::claim(office.sessionOf(Office::supervisor), lost)).value();
        office.submitReason("Timing", "Settled by hand");
        QVERIFY(office.shows("2 of 3 went through."));
        QVERIFY(office.shows("T-amount | Submitted as proposal 1"));
        QVERIFY(office.shows("007 | Done"));
        const QAbstractItemModel* outcomes = office.table("outcomes")->model();
        QCOMPARE(outcomes->index(0, 0).data(), "T-lost");
        QVERIFY(outcomes->index(0, 1).data().toString().contains(Office::supervisor));
        QCOMPARE(office.diff("007").status, DiffStatus::Resolved);
        office.click("close");

        office.switchTo(Office::supervisor);
        office.visit("approvals");
        QVERIFY(office.shows("Closes the diff without a voucher."));
        office.click("approvals.approve");
        office.click("submit");
        QVERIFY(office.shows("Nothing awaits approval"));
        QCOMPARE(office.diff("T-amount").status, DiffStatus::Resolved);
    }

    void anApprovedMappingClosesItsGroupWhenRunAgain() {
        Office office;
        QByteArray ledger = "trade_no,amount,status,time\n";
        for (const char* trade : {"T1", "T2", "T3"}) {
            ledger += trade + QByteArray(",5.00,PAID,2026-09-14 10:00:00\n");
        }
        office.reconcile({office.write("ledger.csv", ledger),
                          office.write("channel.csv", QByteArray(ledger).replace("PAID", "CLEARED"))});
        office.click("pool.group");
        office.clickRow("causes", "3 × | channel status CLEARED is unmapped");
        office.click("pool.map");
        QVERIFY(office.shows("3 diffs  ·  no money at stake"));
        office.choose("state", "paid");
        office.type("note", "Their new word for paid");
        office.click("submit");
        QVERIFY(office.shows("A mapping for \"CLEARED\" awaits a supervisor."));
        QVERIFY(!office.offers("pool.runAgain"));

        office.switchTo(Office::supervisor);
        office.visit("approvals");
        QVERIFY(office.shows("CLEARED"));
        QVERIFY(office.shows("\npaid\n"));
        office.click("approvals.approve");
        office.click("submit");
        QVERIFY(office.shows("Nothing awaits approval"));

        office.click("go.pool");
        office.click("pool.runAgain");
        QVERIFY(office.shows("closed as false alarms: 3"));
        QVERIFY(office.shows("No open diffs"));
    }

    void aLargeFixNeedsTwoSupervisors() {
        BusyOffice office;
        workflow::Session& admin = office.sessionOf(Office::admin);
        workflow::addUser(admin, BusyOffice::secondSupervisor, Office::password, {Role::Supervisor}).value();
        office.approveAll();
        const Settings before = workflow::loadSettings(admin).value();
        Settings after = before;
        after.policy.twoApproversAbove = {{5000, {}}};
        workflow::changeSettings(admin, changesBetween(flatten(before), flatten(after)), {"A new rule"}).value();
        office.approveAll();

        office.clickRow("diffs", "T-amount");
        office.press("P");
        QVERIFY(office.shows("two supervisors must approve"));
        office.submitReason("Other", "As the statement has it");
        QVERIFY(office.shows("now awaits a supervisor"));
        office.switchTo(Office::supervisor);
        office.visit("approvals");
        office.click("approvals.approve");
        office.click("submit");
        QVERIFY(office.shows("Approved by Wang Fang, and awaiting a second supervisor."));
        QVERIFY(!office.offers("approvals.approve"));
        QCOMPARE(office.diff("T-amount").status, DiffStatus::AwaitingApproval);

        office.switchTo(BusyOffice::secondSupervisor);
        office.visit("approvals");
        office.click("approvals.approve");
        office.click("submit");
        QVERIFY(office.shows("Nothing awaits approval"));
        QCOMPARE(office.diff("T-amount").status, DiffStatus::Corrected);
    }

    void theProposerChoosesAnotherFixAndAnotherAccount() {
        BusyOffice office(BusyOffice::Empty);
        office.reconcileDay();
        office.clickRow("diffs", "T-extra");
        office.click("pool.propose");
        QVERIFY(office.shows("To suspense"));
        office.press("Esc");
        QCOMPARE(office.diff("T-extra").status, DiffStatus::New);
        office.click("pool.propose");
        office.click("fix.refund");
        QVERIFY(office.shows("refunded to the payer"));
        office.submitReason("Lost order", "No such order");
        QVERIFY(office.shows("The fix for T-extra"));
        QCOMPARE(office.proposal(1).draft.kind, ProposalKind::Refund);

        office.clickRow("diffs", "T-amount");
        office.press("P");
        office.click("otherAccounts");
        const Settings settings = workflow::loadSettings(office.sessionOf(Office::admin)).value();
        const std::string gain = settings.feeds.at(0).posting[AccountRole::Gain];
        office.choose("account4", QString::fromStdString(gain + ' ' + settings.chart.at(gain).name));
        QVERIFY(office.shows(QString::fromStdString(settings.chart.at(gain).name) + " |  | 100.20"));
        office.submitReason("Other", "Not a sale");
        QVERIFY(office.shows("The fix for T-amount"));
        QCOMPARE(office.proposal(2).draft.entries.at(1).lines.at(1).account, gain);
        office.click("go.approvals");
        office.clickRow("proposals", "T-amount");
        QVERIFY(office.shows("Accounts that the proposer chose: " + QString::fromStdString(gain)));
    }

    void aFixIsNotSubmittedForADiffThatChangedUnseen() {
        BusyOffice office;
        office.clickRow("diffs", "T-amount");
        office.press("P");
        office.widget("submit");
        office.proposeAs(Office::supervisor, "T-amount");
        office.submitReason("Other", "As the statement has it");
        QVERIFY(office.eventually([&] { return office.widget("refusal")->accessibleName().contains("Wang Fang"); }));
        QCOMPARE(workflow::proposalIds(office.sessionOf(Office::admin), {}).value().size(), 1U);
    }

    void aDeadlineCountsDownAndEscalates() {
        BusyOffice office;
        QVERIFY(office.shows("Due in 15 min"));
        office.advance(600);
        office.press("F5");
        QVERIFY(office.shows("Due in 5 min"));
        office.advance(600);
        office.press("F5");
        QVERIFY(office.shows("Escalated, 5 min late"));
        office.press("Z");
        QVERIFY(office.shows("1 diff\n"));
        QVERIFY(office.shows("| Urgent | 5 min late |"));
    }

    void anAttachmentComesBackAsItWasAndAnAuditorOnlyReads() {
        BusyOffice office;
        QVERIFY(office.shows("missing from the channel"));
        const QByteArray reply("No such order\0\xFF", 15);
        office.press("F");
        office.pickFile(office.write("reply.bin", reply));
        QVERIFY(office.shows("reply.bin\nLi Na"));

        office.switchTo(Office::auditor);
        office.click("pool.notes");
        office.click("saveAttachment");
        office.pickFile(office.path("copy.bin"));
        QVERIFY(office.shows("Saved as"));
        QCOMPARE(office.read("copy.bin"), reply);
        for (const char* command : {"pool.claim", "pool.note", "go.mine", "approvals.approve"}) {
            QVERIFY2(!office.offers(command), command);
        }
    }
};

} // namespace recondesk::journeys

QTEST_MAIN(recondesk::journeys::TicketJourney)
#include "TicketJourney.moc"
