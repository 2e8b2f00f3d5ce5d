#include "Office.h"

#include <QClipboard>
#include <QTest>

namespace recondesk::journeys {

/// Reading and verifying the audit trail.
class AuditJourney : public QObject {
    Q_OBJECT

private slots:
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
};

} // namespace recondesk::journeys

QTEST_MAIN(recondesk::journeys::AuditJourney)
#include "AuditJourney.moc"
