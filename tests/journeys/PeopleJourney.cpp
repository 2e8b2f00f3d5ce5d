#include "FormSteps.h"
#include "Office.h"

#include "workflow/Users.h"

#include <QApplication>
#include <QTest>

namespace recondesk::journeys {
namespace {

constexpr std::int64_t minute = 60;

} // namespace

/// Users, signing in and the idle lock.
class PeopleJourney : public QObject {
    Q_OBJECT

private slots:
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
        desk.widget("convergence");
        desk.click("go.pool");
        desk.widget("diffs");
        desk.press("Ctrl+L");
        QVERIFY(desk.lacks("Diff pool"));
        desk.click("unlock");
        QVERIFY(desk.shows("Diff pool"));
        QVERIFY(desk.eventually([&] { return desk.widget("diffs")->hasFocus(); }));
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

QTEST_MAIN(recondesk::journeys::PeopleJourney)
#include "PeopleJourney.moc"
