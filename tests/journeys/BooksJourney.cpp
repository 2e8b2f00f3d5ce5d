#include "FormSteps.h"
#include "Office.h"

#include "shell/Page.h"
#include "workflow/Setup.h"

#include <QTest>

namespace recondesk::journeys {

/// The journal, suspense and the outbox.
class BooksJourney : public QObject {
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
};

} // namespace recondesk::journeys

QTEST_MAIN(recondesk::journeys::BooksJourney)
#include "BooksJourney.moc"
