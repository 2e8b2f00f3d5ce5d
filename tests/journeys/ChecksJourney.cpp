#include "CheckSteps.h"

#include <QFile>
#include <QTableView>
#include <QTest>

namespace recondesk::journeys {

/// The sample, totals and archives.
class ChecksJourney : public QObject {
    Q_OBJECT

private slots:
    void aSampleIsReviewedByKeys() {
        Office office;
        office.reconcile(matchingDay(office, "2026-09-14", 2));
        office.click("go.runs");
        QVERIFY(office.shows("0 of 2 checked"));
        office.press("S");
        office.widget("sample.right");
        QVERIFY(office.shows("Amount | 5.00 | 5.00"));
        office.press("Y");
        QVERIFY(office.shows("2026-09-14   Mon | No diffs  ·  1/2 checked"));
        office.widget("sample.wrong");
        office.press("N");
        office.click("submit");
        office.widget("refusal");
        office.type("note", "<b>Another</b> customer");
        office.click("submit");
        QVERIFY(office.shows("Marked wrong by Li Na"));
        office.press("Esc");
        QVERIFY(office.shows("2026-09-14   Mon | Wrong match"));
        QVERIFY(office.shows("was marked wrong by Li Na: <b>Another</b> customer"));

        office.reconcile(matchingDay(office, "2026-09-14", 3));
        office.switchTo(Office::auditor);
        office.click("go.runs");
        QVERIFY(office.shows("2026-09-14   Mon | Wrong match"));
        office.click("runs.sample");
        QVERIFY(office.shows("Amount | 5.00 | 5.00"));
        QVERIFY(office.lacks("Wrong…"));
    }

    void theCalendarShowsOpeningsShiftsAndWaitingDays() {
        Office office;
        shareALedger(office, 200'000);
        QVERIFY(office.shows("2026-09-14   Mon | Waiting | Missing"));
        QVERIFY(office.shows("Its ledger is shared"));
        office.clickRow("proof", "200,000");
        QTableView* trades = office.table("proofTrades");
        QVERIFY(office.eventually([trades] { return trades->model()->rowCount() == 200'000; }));
        office.widget("columns");
        office.press("Esc");

        office.clickRow("calendar", "2026-09-11   Fri | Opening");
        QVERIFY(office.shows("It is not a business day."));
        office.clickRow("calendar", "2026-09-13");
        office.clickRow("shifts", "A-late | Ledger | 2026-09-12 | 2026-09-13 | +8.00 CNY");
        QVERIFY(office.shows("Time | 23:50:00 | 00:10:00"));
    }

    void anOpeningMustExplainItsGap() {
        Office office;
        fillInOpening(office);
        office.click("submit");
        QVERIFY(office.shows("the statement's balance less the book's is 20.00"));
        office.type("channelItems", office.write("items.csv", "trade_no,amount,time\nOLD,20,2026-09-02 10:00:00\n"));
        office.click("submit");
        QVERIFY(office.shows("Open items: 1."));
        office.reconcile(matchingDay(office, "2026-09-14", 2));
        office.visit("reports", "balances");
        QVERIFY(office.shows("Book balance |  | 1,010.00"));
        QVERIFY(office.shows("Opening items that are still open | 1 | 20.00"));
        QVERIFY(office.shows("Statement balance |  | 1,030.00"));
    }

    void totalsPointToAnHourAndStoreNothing() {
        Desk desk;
        desk.createWorkspace();
        desk.drop({desk.write("a.csv", "日期,小时,笔数,金额\n2026-09-14,10,1,5\n2026-09-14,11,2,12.50\n"),
                   desk.write("b.csv", "trade_no,amount,time\nA,5,2026-09-14 10:00:00\nB,5,2026-09-14 11:30:00\n")});
        QVERIFY(desk.shows("A table of totals has no trades to reconcile"));
        QVERIFY(!desk.offers("import.reconcile"));
        desk.press("Ctrl+Shift+T");
        QVERIFY(desk.shows("match them:\n2026-09-14 11:00–12:00"));
        QVERIFY(desk.shows("11:00–12:00 | Differs | 1 | 2 | +1 | 5.00 | 12.50 | +7.50 | CNY"));
        QVERIFY(desk.lacks("Agrees"));
        desk.press("A");
        QVERIFY(desk.shows("10:00–11:00 | Agrees"));
        desk.press("Esc");
        desk.click("go.runs");
        QVERIFY(desk.shows("Nothing has been reconciled yet"));
    }

    void aSupervisorArchivesAMonth() {
        Office office;
        office.reconcile(matchingDay(office, "2026-08-31", 1));
        office.reconcile(matchingDay(office, "2026-09-01", 1));
        closeAugust(office);
        office.visit("runs");
        QVERIFY(office.shows("2026-08-31   Mon | No diffs | Locked"));
        office.click("archives");
        QVERIFY(office.shows("A supervisor can archive a month"));
        office.press("Esc");

        office.switchTo(Office::supervisor);
        office.click("go.pool");
        office.press("Ctrl+K");
        office.type("paletteInput", "Archives");
        office.press("Return");
        office.click("archives.create");
        office.pickFile(office.path("august.recondesk-archive"));
        QVERIFY(office.shows("2026-08 | Archived"));
        office.press("Esc");

        QVERIFY(QFile::rename(office.path("august.recondesk-archive"), office.path("moved")));
        office.press("Ctrl+Shift+A");
        QVERIFY(office.shows("2026-08 | Archive missing"));
        office.click("archives.locate");
        office.pickFile(office.path("moved"));
        QVERIFY(office.shows("2026-08 | Archived"));
        office.widget("archives.restore");
        office.press("R");
        QVERIFY(office.shows("2026-08 | Signed off"));
    }
};

} // namespace recondesk::journeys

QTEST_MAIN(recondesk::journeys::ChecksJourney)
#include "ChecksJourney.moc"
