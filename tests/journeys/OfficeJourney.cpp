#include "Office.h"

#include "shell/Page.h"
#include "workflow/Setup.h"
#include "workflow/Users.h"

#include <QApplication>
#include <QClipboard>
#include <QSpinBox>
#include <QTest>

namespace recondesk::journeys {
namespace {

constexpr std::int64_t minute = 60;

void setNumber(Desk& desk, const QString& name, int number) {
    auto* box = qobject_cast<QSpinBox*>(desk.widget(name));
    box->setFocus();
    box->selectAll();
    QTest::keyClicks(box, QString::number(number));
}

void submitWithReason(Desk& desk, const QString& reason) {
    desk.type("reason", reason);
    desk.click("submit");
}

void saveSettings(Desk& desk) {
    desk.click("settings.save");
    submitWithReason(desk, "Agreed with finance");
}

} // namespace

/// The books, the audit trail, the settings and the people of a workspace.
class OfficeJourney : public QObject {
    Q_OBJECT

private slots:
    void aWrongVoucherIsCancelledByAnother() {
        Office office;
        office.reconcileDay();
        office.post("T-amount");
        office.post("T-extra");
        office.visit("vouchers");
        QVERIFY(office.shows("RD202609-0002 | 2026-09-15"));
        office.clickRow("journal", "RD202609-0001");
        QVERIFY(office.shows("Prepared by Li Na"));
        QVERIFY(office.shows("Approved by Wang Fang"));
        QVERIFY(office.shows("−100.00"));

        office.click("voucher.cancel");
        QVERIFY(office.shows("−100.20"));
        submitWithReason(office, "The statement was reissued");
        QVERIFY(office.shows("Li Na proposed to cancel it"));
        QVERIFY(!office.window().commands().find("voucher.cancel")->isEnabled());

        office.approveAll();
        office.visit("vouchers");
        QVERIFY(office.shows("Cancelled by RD202609-0003"));
        office.click("cancellation");
        QVERIFY(office.shows("Vouchers that it cancels"));
        office.type("journal.text", "T-extra");
        QVERIFY(office.shows("1 voucher\n"));
    }

    void vouchersAreSavedAsPdfOnEitherPaper() {
        Office office;
        office.reconcileDay();
        office.post("T-amount");
        office.post("T-extra");
        office.visit("vouchers");
        office.clickRow("journal", "T-amount");
        office.press("Ctrl+A");
        office.press("Ctrl+P");
        QVERIFY(office.shows("Page 1 of 2"));
        office.click("savePdf");
        office.pickFile(office.path("a5.pdf"));
        QVERIFY(office.shows("a5.pdf."));
        QCOMPARE(office.read("a5.pdf").count("/MediaBox [0 0 595.000000 420.000000]"), 2);

        office.click("a4");
        QVERIFY(office.shows("Page 1 of 1"));
        office.click("savePdf");
        office.pickFile(office.path("a4.pdf"));
        QVERIFY(office.shows("a4.pdf."));
        QCOMPARE(office.read("a4.pdf").count("/MediaBox [0 0 595.000000 842.000000]"), 1);
    }

    void suspenseAgesAndIsClearedOrOffset() {
        Office office;
        office.reconcileDay();
        office.post("T-extra");
        office.post("T-twice", "Charged twice", {.kind = ProposalKind::Correction});
        office.post("T-twice", "Refunded by the channel", {.kind = ProposalKind::Correction});
        office.advance(40 * secondsPerDay);
        office.unlock();
        office.visit("vouchers", "suspense");
        QVERIFY(office.shows("12,345.67 | CNY | 40 | Overdue"));
        QVERIFY(office.shows("31 to 90 days\n3"));

        office.clickRow("suspense", "can be offset");
        office.click("suspense.offset");
        submitWithReason(office, "A double charge and its refund");
        QVERIFY(office.shows("now awaits a supervisor"));
        office.clickRow("suspense", "T-extra");
        office.click("suspense.clear");
        QVERIFY(office.shows("营业外收入"));
        submitWithReason(office, "Nobody has claimed it");
        QVERIFY(office.shows("12,345.67 | CNY | 40 | Awaiting approval"));

        office.approveAll();
        office.press("F5");
        QVERIFY(office.shows("Nothing is in suspense"));
    }

    void theOutboxFollowsItsTemplateAndRecordsTheHandover() {
        Office office;
        office.visit("vouchers", "outbox");
        office.click("outbox.columns");
        office.click("outboxColumns.add");
        office.type("header", "Book");
        office.type("fixedText", "HQ-01");
        office.click("submit");
        QVERIFY(office.shows("Book | Fixed text | HQ-01 | Not saved"));
        office.click("outboxColumns.up");
        saveSettings(office);
        QVERIFY(office.shows("Applied."));

        office.reconcileDay();
        office.post("T-amount");
        office.visit("vouchers", "outbox");
        QVERIFY(office.shows("1 voucher  ·  0.20 CNY"));
        office.click("outbox.vouchers");
        office.pickFile(office.path("first.csv"));
        QVERIFY(office.shows("Li Na | 1 voucher | first.csv"));
        QVERIFY(office.shows("Nothing waits in the outbox"));
        const QByteArray file = office.read("first.csv");
        QCOMPARE(QByteArray(file).replace('"', "").count(",HQ-01,"), 4);
        QVERIFY(file.contains("-100.00"));

        office.click("outbox.saveAgain");
        office.pickFile(office.path("again.csv"));
        QVERIFY(office.shows("Saved the same file again"));
        QCOMPARE(office.read("again.csv"), file);
        office.click("vouchers.journal");
        QVERIFY(office.shows("Handed over by Li Na"));
    }

    void requestsAreHandedOverApartFromVouchers() {
        Office office;
        office.reconcileDay();
        office.post("T-amount");
        office.post("T-extra", "The order was lost", {.kind = ProposalKind::Replay});
        office.visit("vouchers", "outbox");
        office.click("outbox.requests");
        office.pickFile(office.path("requests.csv"));
        QVERIFY(office.shows("Li Na | 1 request | requests.csv"));
        QVERIFY(office.shows("1 waiting"));
        QVERIFY(office.read("requests.csv").contains("T-extra"));
        QVERIFY(!office.read("requests.csv").contains("T-amount"));
    }

    void aNewFeedIsSetUpWithoutApproval() {
        Office office;
        office.reconcileDay();
        office.visit("settings", "feeds");
        office.click("feeds.add");
        office.type("name", "Tokyo shop");
        office.click("submit");
        office.clickRow("feeds", "Tokyo shop");
        office.click("feeds.edit");
        office.type("currency", "jpy");
        office.click("submit");
        office.click("settings.posting");
        office.choose("postingFeed", "Tokyo shop");
        office.clickRow("posting", "Losses");
        office.press("Return");
        office.choose("postTo", "1901 待处理财产损溢");
        office.click("submit");
        saveSettings(office);
        QVERIFY(office.shows("Applied."));
        QVERIFY(office.shows("Losses | 1901"));
        office.click("settings.feeds");
        QVERIFY(office.shows("Tokyo shop | Asia/Shanghai | JPY"));
    }

    void theTrailIsFilteredReadAndExported() {
        Office office;
        office.reconcileDay();
        office.post("T-amount", "=1+1 <b>fee</b>");
        office.switchTo(Office::auditor);
        office.visit("audit");
        office.choose("audit.person", Office::supervisor);
        QVERIFY(office.lacks("Li Na |"));
        office.clickRow("trail", "Diff");
        QVERIFY(office.shows("Status\nAwaiting approval\nCorrected"));

        office.press("Ctrl+0");
        office.type("audit.text", "<b>fee");
        QVERIFY(office.shows("Why\n=1+1 <b>fee</b>"));
        office.click("audit.export");
        office.pickFile(office.path("trail.csv"));
        QVERIFY(office.shows("Exported"));
        QVERIFY(office.read("trail.csv").contains("\"'=1+1 <b>fee</b>\""));
        QVERIFY(office.read("trail.csv").contains("Status: Awaiting approval"));
        QVERIFY(!office.read("trail.csv").contains(Office::supervisor));

        office.advance(2 * secondsPerDay);
        office.unlock();
        office.choose("audit.days", "Today");
        QVERIFY(office.shows("No row fits these filters"));
        office.choose("audit.days", "Last 7 days");
        QVERIFY(office.shows("Li Na |"));
        office.choose("audit.days", "Range of days…");
        QTest::keyClick(office.widget("firstDay"), Qt::Key_Up);
        office.click("submit");
        QVERIFY(office.shows("audit.days = 2027-09-"));
        QVERIFY(office.shows("No row fits these filters"));
    }

    void verifyNamesARowThatWasEditedInTheFile() {
        Office office;
        office.reconcileDay();
        office.post("T-amount", "Checked by telephone");
        office.visit("audit");
        office.click("audit.verify");
        QVERIFY(office.shows("Intact"));
        QVERIFY(office.shows("vouchers: 1"));
        office.click("audit.copyHead");
        const QString head = QGuiApplication::clipboard()->text();
        QCOMPARE(head.size(), 64);

        office.post("T-extra");
        office.click("audit.verifyHead");
        office.type("knownHead", head);
        office.click("submit");
        QVERIFY(office.shows("the earlier head is in the chain"));
        office.click("audit.verifyHead");
        office.type("knownHead", QString(64, u'0'));
        office.click("submit");
        QVERIFY(office.shows("No audit row has the hash 0000"));

        office.leave();
        office.write("data/workspace.recondesk",
                     office.read("data/workspace.recondesk").replace("by telephone", "by telegraph"));
        office.signIn(Office::auditor);
        office.visit("audit");
        office.click("audit.verify");
        office.click("showBreak");
        QVERIFY(office.shows(" was edited."));
        QVERIFY(office.shows("Why\nChecked by telegraph"));
    }

    void afterTheFirstRunAChangeWaitsForApproval() {
        Office office;
        office.reconcileDay();
        office.visit("settings", "deadlines");
        setNumber(office, "deadlineE1", 45);
        office.click("weekday6");
        office.choose("workEnds", "17:30");
        office.click("settings.statuses");
        office.click("statuses.add");
        office.type("word", "cleared");
        office.click("submit");
        office.click("settings.causes");
        office.click("rootCauses.add");
        office.type("name", "<i>Coupon</i>");
        office.click("submit");
        QVERIFY(office.shows("5 changes are not saved yet"));

        office.click("settings.save");
        QVERIFY(office.shows("30 min\n45 min"));
        QVERIFY(office.shows("Work ends at\n18:00\n17:30"));
        QVERIFY(office.shows("Channel status “CLEARED”\n—\npaid"));
        submitWithReason(office, "Saturday shifts");
        QVERIFY(office.shows("Sent for approval"));
        QVERIFY(office.shows("1 proposal awaits approval"));
        QVERIFY(office.lacks("Coupon"));

        office.approveAll();
        office.press("F5");
        QVERIFY(office.shows("<i>Coupon</i> | Your own"));
        QVERIFY(office.lacks("awaits approval"));
        office.click("settings.history");
        QVERIFY(office.shows("Work ends at\n18:00\n17:30"));
    }

    void anAccountsNewCodeReachesTheVouchers() {
        Office office;
        office.reconcileDay();
        office.visit("settings", "accounts");
        office.clickRow("accounts", "主营业务收入");
        office.click("accounts.remove");
        saveSettings(office);
        QVERIFY(office.shows("The account 600101 is in a posting template"));
        office.press("Esc");
        office.click("settings.discard");

        office.clickRow("accounts", "主营业务收入");
        office.click("accounts.edit");
        office.type("code", "");
        office.click("submit");
        QVERIFY(office.shows("A name needs"));
        office.type("code", "6001.07");
        office.click("submit");
        office.click("settings.posting");
        QVERIFY(office.shows("Sales | 6001.07 | 主营业务收入 | Not saved"));
        saveSettings(office);
        QVERIFY(office.shows("Sent for approval"));
        office.approveAll();
        office.post("T-amount");
        office.visit("vouchers");
        QVERIFY(office.shows("6001.07"));
    }

    void aLimitNeedsAnAmountAndEnoughSupervisors() {
        Office office;
        office.visit("settings", "limits");
        office.click("limits.add");
        office.type("amount", "5,00");
        office.click("submit");
        QVERIFY(office.shows("\"5,00\" is not an amount."));
        office.type("amount", "5,000");
        office.click("submit");
        QVERIFY(office.shows("CNY | 5,000.00 |  | Not saved"));
        saveSettings(office);
        QVERIFY(office.shows("too few supervisors"));

        QVERIFY(workflow::addUser(office.sessionOf(Office::admin), "Chen Jie", Desk::password, {Role::Supervisor}));
        office.click("submit");
        QVERIFY(office.shows("Applied."));
        QVERIFY(office.lacks("Not saved"));
        QVERIFY(office.shows("CNY | 5,000.00"));
    }

    void editsOutlastSomeoneElsesChangeAndAnotherLanguage() {
        Office office;
        office.visit("settings", "deadlines");
        setNumber(office, "approvalMinutes", 60);
        QVERIFY(workflow::changeSettings(office.sessionOf(Office::admin), {{"deadline.approval", "120", "240"}}));
        saveSettings(office);
        QVERIFY(office.shows("Someone has just changed the settings (“Deadline for approvals”)"));
        office.press("Esc");
        office.press("Ctrl+Shift+H");
        QVERIFY(office.lacks("Diff pool"));
        office.press("Ctrl+Shift+E");
        QVERIFY(office.shows("1 change is not saved yet"));
        office.click("settings.save");
        QVERIFY(office.shows("Deadline for approvals\n4 h\n1 h"));
    }

    void anAuditorReadsTheSettingsAndBooksButChangesNothing() {
        Office office;
        office.reconcileDay();
        office.post("T-extra");
        office.switchTo(Office::auditor);
        office.visit("settings", "feeds");
        QVERIFY(office.shows("Main channel | Asia/Shanghai | CNY | 1 min | 4 h"));
        office.visit("vouchers", "suspense");
        QVERIFY(office.shows("T-extra"));
        for (const char* id :
             {"users.add", "feeds.edit", "accounts.remove", "suspense.clear", "voucher.cancel", "outbox.vouchers"}) {
            QVERIFY2(office.window().commands().find(id) == nullptr, id);
        }
    }

    void anAdminManagesAccessAndPasswords() {
        Office office;
        office.reconcileDay();
        office.visit("settings", "users");
        office.clickRow("users", Office::auditor);
        office.click("users.edit");
        office.click("supervisor");
        submitWithReason(office, "Promoted");
        QVERIFY(office.shows("Sent for approval. The access of Zhao Min stays as it is"));
        office.approveAll();
        office.press("F5");
        QVERIFY(office.shows("Zhao Min | Supervisor, Auditor | Active"));

        office.click("users.edit");
        office.click("supervisor");
        submitWithReason(office, "Back to auditing");
        QVERIFY(office.shows("Zhao Min | Auditor | Active"));
        office.click("users.reset");
        office.type("password", "a second horse");
        office.type("repeatedPassword", "a second mouse");
        QVERIFY(office.shows("The two passwords differ."));
        office.type("repeatedPassword", "a second horse");
        submitWithReason(office, "Forgotten");
        QVERIFY(office.shows("Zhao Min can now sign in with the new password."));

        office.press("Ctrl+Shift+W");
        office.type("name", Office::auditor);
        office.type("password", "a second horse");
        office.click("submit");
        office.widget("account");
        office.press("Ctrl+Shift+P");
        office.type("currentPassword", "a second horse");
        office.type("password", Desk::password);
        office.type("repeatedPassword", Desk::password);
        office.click("submit");
        QVERIFY(office.shows("Your password has been changed."));
        QCOMPARE(office.sessionOf(Office::auditor).user().name, Office::auditor);
    }

    void anOpenWindowFollowsItsPersonsAccess() {
        Office office;
        office.switchTo(Office::auditor);
        const std::int64_t id = office.sessionOf(Office::auditor).user().id;
        QVERIFY(workflow::changeAccess(office.sessionOf(Office::admin), id, {Role::Operator}, false));
        office.press("F5");
        office.click("go.import");
        QVERIFY(office.shows("Drop your files"));

        QVERIFY(workflow::changeAccess(office.sessionOf(Office::admin), id, {Role::Operator}, true));
        office.press("F5");
        QVERIFY(office.shows("Sign in"));
        QVERIFY(office.shows("This user is disabled."));
    }

    void signingInBacksOffAfterFiveWrongPasswords() {
        Office office;
        office.leave();
        for (int attempt = 0; attempt < 5; ++attempt) {
            office.type("password", "not the password");
            office.click("submit");
        }
        office.type("password", Desk::password);
        office.click("submit");
        QVERIFY(office.shows("Too many wrong passwords. Try again in 0:"));
        office.advance(minute);
        QVERIFY(office.shows("You can try again now."));
        office.click("submit");
        office.widget("account");
        office.visit("audit");
        office.choose("audit.action", "Sign-in failed");
        QVERIFY(office.shows("5 rows"));
    }

    void theIdleWindowLocksWithItsDialogs() {
        Office office;
        office.reconcileDay();
        office.post("T-amount");
        office.visit("vouchers");
        office.click("voucher.cancel");
        office.advance(14 * minute);
        office.type("reason", "Half a thou");
        office.advance(14 * minute);
        QTest::keyClicks(office.widget("reason"), "ght");
        QVERIFY(office.shows("Propose to cancel voucher RD202609-0001"));

        office.advance(15 * minute);
        QVERIFY(office.shows("Locked"));
        QVERIFY(QApplication::activeModalWidget() == nullptr);
        office.press("Ctrl+1");
        office.press("Ctrl+K");
        office.drop(office.sampleDay());
        office.type("password", "not the password");
        office.click("unlock");
        QVERIFY(office.shows("password is wrong"));
        QVERIFY(!office.screenText().contains("RD202609") && !office.screenText().contains("T-amount"));

        office.unlock();
        QCOMPARE(office.widget("reason")->property("text"), "Half a thought");
        office.click("submit");
        QVERIFY(office.shows("Li Na proposed to cancel it"));
    }

    void theDemoOpensWithEnterAndUnlocksWithOneClick() {
        Desk desk;
        desk.press("Return");
        desk.click("first");
        desk.widget("diffs");
        desk.press("Ctrl+L");
        QVERIFY(desk.lacks("Diff pool"));
        desk.click("unlock");
        QVERIFY(desk.shows("Diff pool"));
        QVERIFY(desk.eventually([&] { return desk.widget("diffs")->hasFocus(); }));
    }

    void everySectionFitsASmallScreenAtDoubleScale() {
        // What the rail and the top bar leave of 960 by 540.
        constexpr QSize room(795, 490);
        Office office;
        office.reconcileDay();
        office.post("T-extra");
        for (const auto& [page, section, text] : {std::tuple{"vouchers", "journal", "Prepared by"},
                                                  {"vouchers", "suspense", "1 item"},
                                                  {"vouchers", "outbox", "1 waiting"},
                                                  {"audit", "verify", "Intact"},
                                                  {"settings", "deadlines", "Working hours"}}) {
            office.visit(page, section);
            QVERIFY(office.shows(text));
            for (const QWidget* part : office.window().findChildren<QWidget*>()) {
                if (part->isVisible() && dynamic_cast<const ui::Page*>(part) != nullptr) {
                    QVERIFY2(part->minimumSizeHint().boundedTo(room) == part->minimumSizeHint(), section);
                }
            }
        }
    }

    void aLockOutlastsAChangeOfLanguage() {
        Office office;
        office.reconcileDay();
        office.press("Ctrl+L");
        office.press("Ctrl+Shift+H");
        QVERIFY(office.eventually([&] { return office.window().windowTitle() == "对账工作台"; }));
        QVERIFY(!office.screenText().contains("T-amount"));
        office.click("signOut");
        office.signIn(Office::supervisor);
        QVERIFY(office.shows("T-amount"));
    }
};

} // namespace recondesk::journeys

QTEST_MAIN(recondesk::journeys::OfficeJourney)
#include "OfficeJourney.moc"
