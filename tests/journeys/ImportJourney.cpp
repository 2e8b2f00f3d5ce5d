#include "Desk.h"

#include <QTest>

namespace recondesk::journeys {

/// From the first start to one's own diffs, and what can go wrong on the way.
class ImportJourney : public QObject {
    Q_OBJECT

private slots:
    void firstStartLeadsToADiffWithItsEvidence() {
        Desk desk;
        desk.createWorkspace();
        desk.drop(desk.sampleDay());
        QVERIFY(desk.shows("Plain table  ·  5 rows  ·  2026-09-14  ·  495.00 CNY"));
        QVERIFY(desk.shows("role:orders.csv = Orders"));
        QVERIFY(desk.shows("importFeed = Main channel (new)"));

        desk.click("import.reconcile");
        QVERIFY(desk.shows("2026-09-14: 1 of 5 matched  ·  new diffs: 3  ·  in transit, carried to the next run: 1"));
        QVERIFY(desk.shows("long +0.20    short −318.00 CNY"));

        desk.clickRow("diffs", "T-amount");
        QVERIFY(desk.shows("The channel settled 0.20 CNY more than the ledger booked."));
        QVERIFY(desk.shows("Long by 0.20 CNY"));
        QVERIFY(desk.shows("Amount | 100.00 (differs) | 100.20 | 100.20"));
        QVERIFY(desk.shows("channel.csv\nline 3"));
        QVERIFY(desk.shows("T-amount,100.20,PAID,2026-09-14 10:00:00,gift card"));
        desk.click("columns");
        QVERIFY(desk.shows("amount | 100.00"));
        desk.click("pool.history");
        QVERIFY(desk.shows("Raised by the run for 2026-09-14"));
    }

    void filesDroppedBeforeSignInAreKept() {
        Desk desk;
        desk.drop(desk.sampleDay());
        QVERIFY(desk.shows("will be imported"));
        desk.createWorkspace();
        QVERIFY(desk.shows("role:ledger.csv = Ledger"));
    }

    void aBadFileSaysWhereAndStopsTheRun() {
        Desk desk;
        desk.createWorkspace();
        desk.drop(desk.sampleDay() << desk.write("bad.csv", "trade_no,amount,time\nA,lots,2026-09-14 10:00:00\n"));
        QVERIFY(desk.shows("line 2: column amount: \"lots\" is not an amount."));
        QVERIFY(desk.shows("A file cannot be read yet"));
        QVERIFY(!desk.window().commands().find("import.reconcile")->isEnabled());

        desk.click("remove:bad.csv");
        desk.click("import.reconcile");
        QVERIFY(desk.shows("3 diffs"));
    }

    void rolesAndFeedCanBeChosen() {
        Desk desk;
        desk.createWorkspace();
        const QByteArray header = "trade_no,amount,time\n";
        desk.press("Ctrl+O");
        desk.pickFile(desk.write("a.csv", header + "A,500,2026-09-14 10:00:00\n"));
        desk.drop({desk.write("b.csv", header + "A,400,2026-09-14 10:00:00\n")});
        desk.choose("role:b.csv", "Ledger");
        QVERIFY(desk.shows("role:a.csv = Channel"));

        desk.click("import.newFeed");
        desk.type("name", "Tokyo shop");
        desk.type("currency", "yen");
        desk.click("submit");
        QVERIFY(desk.shows("\"YEN\" is not a currency code."));
        desk.type("currency", "jpy");
        desk.click("submit");
        QVERIFY(desk.shows("500 JPY"));
        desk.click("import.reconcile");
        QVERIFY(desk.shows("The channel settled 100 JPY more than the ledger booked."));
        QVERIFY(desk.shows("feedSelector = Tokyo shop"));
    }

    void cancellingStoresNothing() {
        Desk desk;
        desk.createWorkspace();
        // With a diff to store for every row, the run is still going when Cancel is pressed.
        QByteArray rows = "trade_no,amount,time\n";
        for (int trade = 0; trade < 100'000; ++trade) {
            rows += "T" + QByteArray::number(trade) + ",1.00,2026-09-14 10:00:00\n";
        }
        desk.drop({desk.write("large-ledger.csv", rows), desk.sampleDay().at(1)});
        desk.click("import.reconcile");
        desk.click("cancel");
        QVERIFY(desk.shows("Cancelled. Nothing was stored."));
        desk.click("go.runs");
        QVERIFY(desk.shows("Nothing has been reconciled yet"));
    }

    void runningADayAgainReplacesIt() {
        Desk desk;
        desk.createWorkspace();
        const QStringList files = desk.sampleDay();
        desk.reconcile(files);
        desk.drop(files);
        QVERIFY(desk.shows("2026-09-14 was already reconciled by Li Na."));
        desk.click("import.reconcile");
        QVERIFY(desk.shows("2026-09-14: unchanged."));

        const QByteArray agreed = "trade_no,amount,time\nT-amount,100.20,2026-09-14 10:00:00\n";
        desk.reconcile({desk.write("ledger2.csv", agreed), desk.write("channel2.csv", agreed + "\n")});
        QVERIFY(desk.shows("2026-09-14: all matched (1)  ·  closed as false alarms: 3"));
        QVERIFY(desk.shows("No open diffs"));
        desk.click("pool.closed");
        QVERIFY(desk.shows("Closed as a false alarm by the run for 2026-09-14"));

        desk.click("go.runs");
        QVERIFY(desk.shows("Diffs closed"));
        desk.clickRow("versions", "Replaced");
        QVERIFY(desk.shows("orders.csv"));
    }

    void anAuditorReadsButCannotImport() {
        Desk desk;
        desk.createWorkspace();
        desk.reconcile(desk.sampleDay());
        desk.click("go.settings");
        desk.click("users.add");
        desk.type("name", "Zhao Min");
        desk.type("password", Desk::password);
        desk.click("operator");
        desk.click("auditor");
        desk.click("submit");
        QVERIFY(desk.shows("Zhao Min | Auditor"));

        desk.press("Ctrl+Shift+W");
        desk.signIn("Zhao Min");
        QVERIFY(desk.shows("3 diffs"));
        QVERIFY(desk.window().commands().find("go.import") == nullptr);
        desk.drop(desk.sampleDay());
        QVERIFY(desk.shows("Only an operator or a supervisor can import files."));
    }

    void theNextStartAsksOnlyForThePassword() {
        Desk desk;
        desk.createWorkspace();
        desk.restart();
        QVERIFY(desk.shows("workspace.recondesk"));
        QCOMPARE(desk.widget("name")->property("text"), "Li Na");
        desk.type("password", "not the password");
        desk.press("Return");
        QVERIFY(desk.shows("The name or the password is wrong."));
        desk.type("password", Desk::password);
        desk.press("Return");
        QVERIFY(desk.shows("Drop your files"));
    }
};

} // namespace recondesk::journeys

QTEST_MAIN(recondesk::journeys::ImportJourney)
#include "ImportJourney.moc"
