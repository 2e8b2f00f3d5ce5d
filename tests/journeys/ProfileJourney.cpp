#include "ProfileSteps.h"

#include <QTest>

namespace recondesk::journeys {

/// Setting up a file that is not recognised.
class ProfileJourney : public QObject {
    Q_OBJECT

private slots:
    void aLedgerIsSetUpOnceAndThenRecognised() {
        Desk desk;
        desk.createWorkspace();
        const QString ledger = oddLedger(desk);
        desk.drop({ledger, desk.write("statement.sta", ":20:X\n:25:1\n:60F:C260402CNY0,\n:61:260403C12,50NTRFORD-1\n"
                                                       ":61:260403C8,NTRFORD-2\n:62F:C260403CNY20,50\n")});
        QVERIFY(desk.shows("MT940  ·  2 rows"));
        desk.click("columns:erp-2026-04-03.csv");
        QVERIFY(desk.shows("Choose a column for: Trade number; Amount, or money in; Time"));
        chooseOddColumns(desk);
        QVERIFY(desk.shows("Faults found: 3"));
        QVERIFY(desk.shows("03/04/2026 10:00 (differs)"));

        desk.click("profile.tab2");
        desk.choose("profile.date_order", "Day first");
        desk.choose("profile.amount_unit", "Fen, cents or the like");
        desk.type("profile.pattern", "ORD-\\d+");
        QVERIFY(desk.shows("Statuses that have no meaning yet: 2"));
        QVERIFY(desk.shows("4 | ORD-2 | ORD-2, by card"));
        desk.click("profile.tab1");
        QVERIFY(desk.shows("1  ·  2 rows"));
        desk.choose("profile.statuses:1", "paid");
        desk.choose("profile.statuses:9", "closed");
        QVERIFY(desk.shows("3 rows  ·  2026-04-03  ·  20.50 CNY"));
        desk.click("profile.export");
        desk.pickFile(desk.path("shared.json"));
        QVERIFY(desk.shows("Exported to"));
        desk.click("profile.save");
        QVERIFY(desk.shows("erp  ·  3 rows"));

        desk.click("import.reconcile");
        QVERIFY(desk.shows("2026-04-03: all matched"));

        desk.drop({ledger});
        desk.click("columns:erp-2026-04-03.csv");
        desk.click("profile.remove");
        QVERIFY(desk.shows("Set up columns…"));
        desk.press("Ctrl+E");
        desk.widget("profile.amount");
        desk.click("profile.load");
        desk.pickFile(desk.path("shared.json"));
        desk.click("profile.save");
        QVERIFY(desk.shows("erp  ·  3 rows"));
    }

    void aRenamedColumnIsNamedAndAskedFor() {
        Desk desk;
        desk.createWorkspace();
        const QByteArray rows = "\nA,5,2026-09-14,PAID,x,y\n";
        desk.drop({desk.write("shop.csv", "ref,amount,date,status,a,b" + rows)});
        desk.click("columns:shop.csv");
        desk.choose("profile.trade_no", "ref");
        desk.click("profile.save");
        QVERIFY(desk.shows("shop  ·  1 row"));

        desk.drop({desk.write("shop.csv", "ref,amount,date,outcome,a,b" + rows)});
        QVERIFY(desk.shows("Gone: status. New: outcome."));
        desk.click("columns:shop.csv");
        QVERIFY(desk.shows("Choose a column for: Status"));
        desk.choose("profile.status", "outcome");
        desk.click("profile.save");
        QVERIFY(desk.shows("shop  ·  1 row"));
    }
};

} // namespace recondesk::journeys

QTEST_MAIN(recondesk::journeys::ProfileJourney)
#include "ProfileJourney.moc"
