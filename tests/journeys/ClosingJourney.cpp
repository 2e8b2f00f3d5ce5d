#include "FormSteps.h"
#include "Office.h"
#include "workflow/Closing.h"

#include <QTest>

namespace recondesk::journeys {

/// Reports, and signing them off.
class ClosingJourney : public QObject {
    Q_OBJECT

    static QByteArray exported(Office& office, const QString& keys, const QString& name) {
        office.press(keys);
        office.pickFile(office.path(name));
        return office.shows(name + '.') ? office.read(name) : QByteArray();
    }

private slots:
    void aDayIsSignedOffAndItsReportExported() {
        Office office;
        office.reconcileDay();
        office.visit("reports");
        QVERIFY(office.shows("Short: only in the ledger | 2 | −384.00"));
        QVERIFY(office.shows("Not signed off"));
        QVERIFY(!office.offers("reports.signOff"));

        office.switchTo(Office::supervisor);
        office.visit("reports");
        office.click("reports.signOff");
        QVERIFY(office.shows("Still open: 5 diffs"));
        QVERIFY(office.shows("T-lost | −318.00"));
        submitWithReason(office, "=Checked with the bank");
        QVERIFY(office.shows("2026-09-14 is signed off"));
        const QString head =
            QString::fromStdString(workflow::listSignOffs(office.sessionOf(Office::admin)).value().at(0).signing.hash);
        QVERIFY(office.shows("Audit chain's head: " + head));

        const QByteArray csv = exported(office, "Ctrl+Shift+S", "调节表.csv");
        QVERIFY(csv.contains(head.toUtf8()));
        QVERIFY(csv.contains("\"Signed by\",\"Wang Fang\"\r\n"));
        QVERIFY(csv.contains("\"'=Checked with the bank\""));
        QVERIFY(csv.contains("\"The ledger's total\",,484.00\r\n"));
        QVERIFY(csv.contains("\"Short: only in the ledger\",\"=\"\"T-lost\"\"\",,-318.00,\"CNY\"\r\n"));

        office.press("]");
        QVERIFY(office.shows("The books are locked through 2026-09-14"));
        office.click("reports.signOff");
        QVERIFY(office.shows("2026-09-15 is not over yet"));
    }

    void aReopenedDayKeepsItsSignedVersion() {
        Office office;
        office.reconcileDay();
        QVERIFY(workflow::signOff(office.sessionOf(Office::supervisor),
                                  {{*Day::parse("2026-09-14"), *Day::parse("2026-09-14")}}));
        office.post("T-amount");
        office.switchTo(Office::supervisor);
        office.visit("reports", "ageing");
        QVERIFY(office.shows("Open diffs 5"));
        office.click("reports.tab1");
        QVERIFY(office.shows("T-amount |  | 0.20 | CNY | New"));
        office.choose("reports.version", "As it stands now");
        QVERIFY(office.shows("T-amount |  | 0.20 | CNY | Corrected"));

        office.click("reports.reopen");
        office.click("submit");
        office.widget("refusal");
        submitWithReason(office, "A late statement");
        QVERIFY(office.shows("Reopened 2026-09-14."));
        QVERIFY(office.eventually([&] { return office.offers("reports.signOff"); }));
        office.press("7");
        QVERIFY(office.shows("2026-09-14 | Reopened | Wang Fang"));
    }

    void anAuditorReadsAndExportsEverything() {
        Office office;
        office.reconcileDay();
        office.post("T-amount");
        office.switchTo(Office::auditor);
        office.visit("reports");
        office.clickRow("report.proof", "Short: only in the ledger");
        QVERIFY(office.shows("T-lost |  | −318.00"));
        QVERIFY(exported(office, "Ctrl+S", "proof.xlsx").contains("xl/worksheets/sheet2.xml"));
        QVERIFY(exported(office, "Ctrl+P", "proof.pdf").startsWith("%PDF"));
        QVERIFY(exported(office, "Alt+A", "pack.zip").contains("reports/journal.pdf"));

        office.click("reports.journal");
        QVERIFY(office.shows("Total |  | 0.20 | 0.20"));
        office.press("L");
        office.clickRow("reportItems", "RD202609-0001");
        office.press("Return");
        QVERIFY(office.eventually([&] { return office.offers("journal.print"); }));
    }
};

} // namespace recondesk::journeys

QTEST_MAIN(recondesk::journeys::ClosingJourney)
#include "ClosingJourney.moc"
