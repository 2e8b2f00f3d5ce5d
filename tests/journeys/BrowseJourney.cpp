#include "Desk.h"

#include "shell/Page.h"
#include "theme/Tokens.h"
#include "workflow/Demo.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QLabel>
#include <QTableView>
#include <QTest>

namespace recondesk::journeys {

/// The pool, the runs and the shell around them.
class BrowseJourney : public QObject {
    Q_OBJECT

    static void startWithSampleDay(Desk& desk) {
        desk.createWorkspace();
        desk.reconcile(desk.sampleDay());
        QVERIFY(desk.shows("3 diffs"));
    }

private slots:
    void theDemoIsTwoClicksAwayAndSwitchesUser() {
        Desk desk;
        desk.enterDemo();
        QVERIFY(desk.shows("Demo workspace"));
        desk.click("pool.any");
        QVERIFY(desk.shows("Source lines"));
        desk.click("go.runs");
        QVERIFY(desk.shows("Channel total"));

        desk.press("Ctrl+D, 2");
        const QString second = QString::fromStdString(workflow::demoUsers().at(1).name);
        QVERIFY(desk.eventually([&] { return desk.widget("account")->property("text") == second; }));
    }

    void filtersAndCausesNarrowTheList() {
        Desk desk;
        startWithSampleDay(desk);
        QVERIFY(desk.shows("E1 Amount 1\nE2 Status 1\nE3 One-sided 1\nE4 Cross-day 0"));
        desk.press("3");
        QVERIFY(desk.shows("1 diff\nshort −318.00 CNY"));
        desk.press("0");
        desk.press("G");
        desk.clickRow("causes", "1 × | channel status CLEARED is unmapped");
        QVERIFY(desk.shows("The status \"CLEARED\" from the channel is not a known word"));
        QVERIFY(desk.lacks("T-lost"));

        desk.press("G");
        desk.type("textFilter", "nothing like it");
        QVERIFY(desk.shows("No diff fits these filters"));
        desk.click("pool.clearFilters");
        QVERIFY(desk.shows("3 diffs"));
    }

    void theSelectionOutlivesSortingAndRefreshing() {
        Desk desk;
        startWithSampleDay(desk);
        QVERIFY(desk.shows("This trade of 318.00 CNY is missing from the channel."));
        desk.press("J");
        QVERIFY(desk.shows("The channel settled 0.20 CNY more"));
        desk.press("Shift+Down");
        QVERIFY(desk.shows("2 of 3 selected\nlong +0.20 CNY"));

        desk.press("R");
        QTableView* diffs = desk.table("diffs");
        QVERIFY(desk.eventually([diffs] { return diffs->model()->index(0, 1).data() == "007"; }));
        desk.press("F5");
        QVERIFY(desk.shows("2 of 3 selected\nlong +0.20 CNY"));
        QCOMPARE(diffs->currentIndex().row(), 0);
    }

    void aLongListIsPagedToItsEndAndClaimedWhole() {
        Desk desk;
        desk.createWorkspace();
        QByteArray rows = "trade_no,amount,time\n";
        for (int trade = 1; trade <= 6000; ++trade) {
            rows += "T" + QByteArray::number(trade) + ',' + QByteArray::number(trade) + ",2026-09-14 10:00:00\n";
        }
        desk.click("go.settings");
        desk.click("settings.feeds");
        desk.click("feeds.add");
        desk.type("name", "Shop");
        desk.click("guard.too_many_diffs");
        desk.click("submit");
        QVERIFY(desk.shows("Shop | Asia/Shanghai"));
        desk.reconcile({desk.write("channel.csv", rows),
                        desk.write("ledger.csv", "trade_no,amount,time\nT6000,6000,2026-09-14 10:00:00\n")});
        QVERIFY(desk.shows("5,999 diffs"));
        desk.press("Ctrl+End");
        const QAbstractItemModel* model = desk.table("diffs")->model();
        QVERIFY(desk.eventually([model] { return model->index(5998, 1).data() == "T1"; }));
        QVERIFY(desk.shows("This trade of 1.00 CNY is missing from the ledger."));

        desk.press("Ctrl+A");
        desk.press("M");
        desk.click("submit");
        QVERIFY(desk.shows("All 5,999 went through."));
        QVERIFY(desk.shows("My tickets 5,999"));
    }

    void thePaletteFindsCommandsAndTrades() {
        Desk desk;
        startWithSampleDay(desk);
        desk.press("Ctrl+K");
        desk.type("paletteInput", "runs");
        desk.press("Return");
        QVERIFY(desk.shows("Ledger total"));

        desk.press("Ctrl+K");
        desk.type("paletteInput", "T-amo");
        desk.clickRow("paletteList", "T-amount");
        QVERIFY(desk.shows("The channel settled 0.20 CNY more"));
    }

    void eachLineOfTheProofOpensItsTrades() {
        Desk desk;
        startWithSampleDay(desk);
        desk.click("go.runs");
        QVERIFY(desk.shows("2026-09-14   Mon | 3 open"));
        QVERIFY(desk.shows("Ledger total |  | 495.00"));
        QVERIFY(desk.shows("Short: only in the ledger | 1 | −318.00"));
        QVERIFY(desk.shows("Channel total |  | 170.20"));

        desk.clickRow("proof", "In transit");
        QVERIFY(desk.shows("T-midnight | −7.00"));
        QVERIFY(desk.shows("T-midnight,7.00,PAID,2026-09-14 23:59:50"));
        desk.press("Esc");
        desk.click("runs.diffs");
        QVERIFY(desk.shows("dayFilter = 2026-09-14"));
    }

    void importedTextStaysText() {
        Desk desk;
        desk.createWorkspace("<b>x</b>");
        const QByteArray header = "trade_no,amount,status,time\n";
        const QByteArray rest = ",1.00,PAID,2026-09-14 10:00:00\n";
        desk.reconcile({desk.write("ledger.csv", header + "<b>x</b>" + rest + "=1+1" + rest + "007" + rest),
                        desk.write("channel.csv", header + "other" + rest)});
        desk.clickRow("diffs", "<b>x</b>");
        QVERIFY(desk.shows("<b>x</b>,1.00,PAID"));
        for (const QLabel* label : desk.window().findChildren<QLabel*>()) {
            QVERIFY2(label->textFormat() == Qt::PlainText, qPrintable(label->text()));
        }
        const QModelIndex trade = desk.table("diffs")->currentIndex().siblingAtColumn(1);
        QVERIFY(trade.data(Qt::ToolTipRole).toString().contains("&lt;b&gt;x&lt;/b&gt;"));

        desk.press("Ctrl+A");
        desk.press("Ctrl+C");
        QVERIFY(desk.shows("Copied 4 rows"));
        QVERIFY(QApplication::clipboard()->text().contains("\t'=1+1\t"));

        desk.click("pool.export");
        desk.pickFile(desk.path("out.csv"));
        QVERIFY(desk.shows("Exported 4 rows"));
        QFile file(desk.path("out.csv"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QByteArray csv = file.readAll();
        QVERIFY(csv.contains("\"E3 Missing\",\"'=1+1\",,-1.00,\"CNY\",\"short\""));
        QVERIFY(csv.contains("\"=\"\"007\"\"\""));
    }

    void languageAndThemeChangeInPlaceAndAreRemembered() {
        Desk desk;
        startWithSampleDay(desk);
        desk.clickRow("diffs", "T-amount");
        desk.table("diffs")->horizontalHeader()->resizeSection(1, 240);
        desk.press("Ctrl+Shift+D");
        desk.press("Ctrl+Shift+H");
        QVERIFY(desk.shows("渠道实收比我方入账多 0.20 CNY。"));
        QVERIFY(ui::isDark(desk.window().palette()));

        desk.restart();
        desk.type("password", "wrong");
        desk.click("submit");
        QVERIFY(desk.shows("用户名或密码不正确。"));
        QVERIFY(ui::isDark(desk.window().palette()));
        desk.click("language.english");
        QVERIFY(desk.shows("Sign in"));
        desk.signIn("Li Na");
        QCOMPARE(desk.table("diffs")->columnWidth(1), 240);
    }

    void theWindowFitsAFullHdScreenAt200Percent() {
        Desk desk;
        startWithSampleDay(desk);
        const QSize least = desk.window().minimumSizeHint();
        QString pages;
        for (const QWidget* part : desk.window().findChildren<QWidget*>()) {
            if (dynamic_cast<const ui::Page*>(part) != nullptr) {
                pages += QString("%1 %2; ").arg(part->metaObject()->className()).arg(part->minimumSizeHint().width());
            }
        }
        QVERIFY2(least.width() <= 960 && least.height() <= 500, qPrintable(pages));
    }

    void everyCommandHasItsOwnKeyAndEveryControlAName() {
        Desk desk;
        startWithSampleDay(desk);
        for (const char* page : {"go.overview", "go.pool", "go.mine", "go.approvals", "go.runs", "go.import"}) {
            desk.click(page);
            QSet<QKeySequence> taken;
            for (const QAction* command : desk.window().commands().available()) {
                QVERIFY2(!command->shortcut().isEmpty(), qPrintable(command->objectName()));
                for (const QKeySequence& key : command->shortcuts()) {
                    QVERIFY2(!taken.contains(key) && key[0].key() != Qt::Key_unknown,
                             qPrintable(command->objectName()));
                    taken.insert(key);
                }
            }
            for (const QWidget* control : desk.window().findChildren<QWidget*>()) {
                const bool reachable = control->isVisible() && (control->focusPolicy() & Qt::TabFocus) != 0 &&
                                       control->focusProxy() == nullptr;
                const QString name = control->accessibleName() + control->property("text").toString();
                QVERIFY2(!reachable || !name.isEmpty(), control->metaObject()->className());
            }
        }
    }
};

} // namespace recondesk::journeys

QTEST_MAIN(recondesk::journeys::BrowseJourney)
#include "BrowseJourney.moc"
