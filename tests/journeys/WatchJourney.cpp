#include "Office.h"

#include "alerts/Notifier.h"

#include <QSignalSpy>
#include <QTest>

namespace recondesk::journeys {

/// Finishing the demo, and what the window keeps watch over.
class WatchJourney : public QObject {
    Q_OBJECT

private slots:
    void aNewcomerFinishesTheDemo() {
        Desk desk;
        desk.click("start.demo");
        desk.click("first");
        QVERIFY(desk.shows("Not converged: 0 of 3 clean days"));
        QVERIFY(desk.shows("One fix short of converging\nStep 1 of 3"));
        desk.click("guide.next");
        desk.click("pool.claim");
        QVERIFY(desk.shows("My tickets 1"));
        desk.click("pool.propose");
        desk.choose("cause", "Program bug");
        desk.type("note", "Booked in fen");
        desk.click("submit");
        QVERIFY(desk.shows("Step 2 of 3"));
        desk.press("F6");
        QVERIFY(desk.shows("Step 3 of 3"));
        QVERIFY(desk.shows("Not converged: 0 of 3 clean days"));
        desk.click("guide.next");
        desk.click("approvals.approve");
        desk.click("submit");
        QVERIFY(desk.shows("The books have converged"));
        desk.click("guide.next");
        QVERIFY(desk.shows("Converged: 3 clean days in a row"));
        desk.click("guide.dismiss");
        QVERIFY(desk.lacks("The books have converged"));
    }

    void anAlertLeadsToItsRowsAndIsAnnouncedOnce() {
        Office office;
        office.reconcileDay();
        std::optional<QSignalSpy> told;
        const auto listen = [&] { told.emplace(office.window().findChild<ui::Notifier*>(), &ui::Notifier::notified); };
        listen();
        office.press("Ctrl+B");
        QVERIFY(office.shows("Nothing needs attention"));

        // The window locks meanwhile.
        office.advance(3600);
        QVERIFY(office.shows("Unlock"));
        office.window().commands().find("refresh")->trigger();
        QVERIFY(office.eventually([&] { return told->size() == 1; }));
        QCOMPARE(told->front().front(), "Something needs attention. Unlock the window to see it.");
        office.unlock();
        QVERIFY(office.shows("Alerts: 1"));
        office.click("alerts");
        office.click("alert.late_tickets");
        QVERIFY(office.shows("Past their deadline"));
        QVERIFY(office.shows("T-amount"));
        office.click("linkFilter");
        QVERIFY(office.lacks("Past their deadline"));
        QCOMPARE(told->size(), 1);

        office.advance(secondsPerDay);
        office.restart();
        listen();
        office.signIn(Office::admin);
        QVERIFY(office.shows("Alerts: 2"));
        QCOMPARE(told->size(), 1);
        QCOMPARE(told->front().front(), "A statement has not come for Main channel");
        office.click("alerts");
        office.click("alert.no_statement");
        QVERIFY(office.shows("2026-09-15   Tue | Missing"));
    }

    void aBlockerOpensJustWhatWasOpenAtItsClose() {
        Office office;
        const auto run = [&office](const QByteArray& day, const QByteArray& settled) {
            const QByteArray rows =
                "trade_no,amount,time\nA" + day + ",%," + day + " 10:00:00\nB" + day + ",%," + day + " 10:00:00\n";
            office.reconcile({office.write("ledger.csv", QByteArray(rows).replace("%", "5")),
                              office.write("channel.csv", QByteArray(rows).replace("%", settled))});
        };
        run("2026-09-12", "6.00");
        office.post("A2026-09-12");
        run("2026-09-13", "5.00");
        run("2026-09-14", "5.00");
        office.post("B2026-09-12");
        office.visit("overview");
        office.clickRow("blockers", "1 E1 on Main channel still open at the close of 2026-09-13");
        QVERIFY(office.shows("Open at the close of 2026-09-13"));
        QVERIFY(office.shows("B2026-09-12"));
        QVERIFY(office.lacks("A2026-09-12"));
        office.click("linkFilter");
        QVERIFY(office.shows("A2026-09-12"));
    }

    void theOverviewShowsAutoFixesAndProposesALongerGrace() {
        Desk desk;
        desk.enterDemo();
        desk.click("go.overview");
        QVERIFY(desk.shows("12 of 91 charted diffs"));
        desk.click("autoFixes");
        QVERIFY(desk.shows("12 diffs"));
        desk.click("go.overview");
        QVERIFY(desk.shows("would have covered 12 of the last 12"));
        desk.click("overview.grace");
        desk.type("note", "The gateway lags");
        desk.click("submit");
        QVERIFY(desk.shows("Sent for approval."));
        desk.click("go.approvals");
        QVERIFY(desk.shows("Settings"));
    }
};

} // namespace recondesk::journeys

QTEST_MAIN(recondesk::journeys::WatchJourney)
#include "WatchJourney.moc"
