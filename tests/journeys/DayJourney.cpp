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
        QVERIFY(desk.shows("2026-09-14 | 60.00%"));
        desk.clickRow("blockers", "1 open E3 on Main channel");
        QVERIFY(desk.shows("1 diff\nshort −318.00 CNY"));

        desk.click("go.overview");
        // The only day is the chart's first column, right of the axis.
        const QPoint firstDay(56, 150);
        const auto plot = [&desk] {
            return qobject_cast<QAbstractScrollArea*>(desk.widget("convergence"))->viewport();
        };
        QVERIFY(desk.shows("Main channel  ·  up to 2026-09-14"));
        QVERIFY(desk.eventually([&] {
            QTest::mouseMove(desk.window().windowHandle(), plot()->mapTo(&desk.window(), firstDay));
            return desk.widget("convergence")->accessibleDescription().contains("New E3 One-sided: 1");
        }));
        QTest::mouseClick(plot(), Qt::LeftButton, {}, firstDay);
        QVERIFY(desk.shows("dayFilter = 2026-09-14"));
        QVERIFY(desk.shows("3 diffs"));

        desk.click("go.overview");
        desk.clickRow("suspenseAges", "0 to 7 days");
        QVERIFY(desk.shows("Nothing is in suspense"));
    }

    void aFeedsDaysAndTheCleanDaysAreSettings() {
        Office office;
        office.reconcile(cleanDay(office, "2026-09-11"));
        office.reconcile(cleanDay(office, "2026-09-14"));
        office.visit("settings", "feeds");
        office.clickRow("feeds", "Main channel");
        office.click("feeds.edit");
        for (const char* box : {"due6", "due7", "guard.row_count"}) {
            office.click(box);
        }
        office.type("lastDueDay", "2026-12-31");
        office.click("submit");
        office.click("settings.deadlines");
        office.widget("cleanDays")->setProperty("value", 2);
        office.click("settings.save");
        QVERIFY(office.shows("Due on\nMon Tue Wed Thu Fri Sat Sun\nMon Tue Wed Thu Fri\n"));
        QVERIFY(office.shows("Hold a run for: An unusual number of rows\nyes\nno"));
        QVERIFY(office.shows("Last day\n—\n2026-12-31"));
        office.type("reason", "No trade at weekends");
        office.click("submit");
        QVERIFY(office.shows("Sent for approval"));
        office.approveAll();

        office.visit("runs");
        QVERIFY(office.shows("2026-09-13   Sun | Not due"));
        office.click("go.overview");
        QVERIFY(office.shows("Converged: 2 clean days in a row"));
        office.press("Left");
        office.press("Left");
        office.press("Return");
        QVERIFY(office.shows("No run is due for 2026-09-13"));
    }

    void aHeldRunsFilesDoNotJoinTheNextImport() {
        Desk desk;
        desk.createWorkspace();
        holdTheDay(desk);
        desk.click("go.audit");
        QVERIFY(desk.shows("A source without rows"));
        desk.drop(cleanDay(desk, "2026-09-14"));
        QVERIFY(desk.shows("role:channel.csv = Channel"));
        QVERIFY(desk.lacks("channel-empty.csv"));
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
