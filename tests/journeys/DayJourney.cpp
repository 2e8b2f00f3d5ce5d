#include "Office.h"

#include <QAbstractScrollArea>
#include <QTest>

namespace recondesk::journeys {

/// Held runs, the Overview, and finding a trade.
class DayJourney : public QObject {
    Q_OBJECT

    static constexpr auto header = "trade_no,amount,time\n";

    /// One trade, on which the two sides agree.
    static QStringList cleanDay(const Desk& desk, const QByteArray& day) {
        const QByteArray rows = header + ("T" + day + ",5.00," + day + " 10:00:00\n");
        return {desk.write("ledger.csv", rows), desk.write("channel.csv", rows + "\n")};
    }

    static void holdTheDay(Desk& desk) {
        desk.drop({cleanDay(desk, "2026-09-14").front(), desk.write("channel-empty.csv", header)});
        desk.click("import.reconcile");
        QVERIFY(desk.shows("2026-09-14 was held, and is not reconciled.\nThere are no rows in the statement."));
    }

private slots:
    void aSupervisorAcceptsAHeldRun() {
        Office office;
        holdTheDay(office);
        office.click("openHeld");
        QVERIFY(office.shows("2026-09-14   Mon | Held"));
        QVERIFY(office.shows("channel-empty.csv"));
        QVERIFY(!office.offers("runs.accept"));
        office.click("runs.again");
        QVERIFY(office.shows("2026-09-14 was held"));

        office.switchTo(Office::supervisor);
        office.click("go.overview");
        office.clickRow("blockers", "Main channel is held for 2026-09-14");
        office.click("runs.accept");
        office.click("submit");
        office.widget("refusal");
        office.type("note", "The channel was down");
        office.click("submit");
        QVERIFY(office.shows("2026-09-14   Mon | 1 open"));
        QVERIFY(office.shows("Accepted by Wang Fang: The channel was down"));
        QVERIFY(!office.offers("runs.accept"));
    }

    void aDiscardedRunLeavesItsDayMissing() {
        Desk desk;
        desk.createWorkspace();
        desk.reconcile(cleanDay(desk, "2026-09-13"));
        holdTheDay(desk);
        desk.click("openHeld");
        desk.click("runs.discard");
        desk.type("note", "An empty download");
        desk.click("submit");
        QVERIFY(desk.shows("2026-09-14   Mon | Missing"));
        desk.click("go.import");
        QVERIFY(desk.shows("Drop your files"));
    }

    void filesOfAnotherDayAreRunUnderTheirOwn() {
        Desk desk;
        desk.createWorkspace();
        desk.drop(cleanDay(desk, "2026-09-13"));
        desk.widget("import.reconcile");
        desk.widget("firstDay")->setProperty("date", QDate(2026, 9, 14));
        desk.click("import.reconcile");
        QVERIFY(desk.shows("belong to other days"));
        desk.click("runOtherDays");
        QVERIFY(desk.shows("2026-09-13: all matched (1)"));
        desk.click("go.runs");
        QVERIFY(desk.shows("2026-09-14   Mon | Missing\n2026-09-13   Sun | No diffs"));
    }

    void aDayWithoutTradeCompletesTheStreak() {
        Office office;
        office.click("go.overview");
        QVERIFY(office.shows("Nothing has been reconciled yet"));
        office.reconcile(cleanDay(office, "2026-09-12"));
        office.reconcile(cleanDay(office, "2026-09-14"));
        office.switchTo(Office::supervisor);
        office.click("go.overview");
        QVERIFY(office.shows("Not converged: 1 of 3 clean days"));
        office.clickRow("blockers", "Main channel has no run for 2026-09-13");
        office.click("runs.noTrade");
        office.type("note", "Closed for the holiday");
        office.click("submit");
        QVERIFY(office.shows("2026-09-13   Sun | No trade"));
        office.click("go.overview");
        QVERIFY(office.shows("Converged: 3 clean days in a row"));
        QVERIFY(office.shows("Main channel | Converged"));
    }

    void aBlockerAndADayLeadToTheirRows() {
        Desk desk;
        desk.createWorkspace();
        desk.reconcile(desk.sampleDay());
        desk.click("go.overview");
        QVERIFY(desk.shows("E4 Cross-day | 1 of 3 days"));
        QVERIFY(desk.shows("2026-09-14\n60.00%"));
        desk.clickRow("blockers", "1 open E3 on Main channel");
        QVERIFY(desk.shows("1 diff\nshort −318.00 CNY"));

        desk.click("go.overview");
        desk.widget("allFeeds");
        // The only day is the chart's first column, right of the axis.
        auto* chart = qobject_cast<QAbstractScrollArea*>(desk.widget("convergence"));
        QTest::mouseClick(chart->viewport(), Qt::LeftButton, {}, {56, chart->height() / 2});
        QVERIFY(desk.shows("dayFilter = 2026-09-14"));
        QVERIFY(desk.shows("3 diffs"));
    }

    void anyTradeIsFoundByItsNumber() {
        Desk desk;
        desk.createWorkspace();
        desk.reconcile(desk.sampleDay());
        const auto find = [&desk](const QString& tradeNo) {
            desk.press("Ctrl+K");
            desk.type("paletteInput", tradeNo);
            desk.press("Return");
        };
        find("T-agrees");
        QVERIFY(desk.shows("T-agrees\nMatched"));
        QVERIFY(desk.shows("Amount | 50.00 | 50.00 | 50.00"));
        desk.press("Esc");
        find("T-agr");
        QVERIFY(desk.shows("No reconciled day has the trade \"T-agr\""));
        desk.press("Esc");
        find("T-amount");
        desk.clickRow("otherDiffs", "E1 Amount");
        QVERIFY(desk.shows("The channel settled 0.20 CNY more"));
    }
};

} // namespace recondesk::journeys

QTEST_MAIN(recondesk::journeys::DayJourney)
#include "DayJourney.moc"
