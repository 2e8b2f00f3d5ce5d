// Writes every screen, in both themes and languages, to the folder that it is given.

#include "Desk.h"

#include <QApplication>
#include <QDir>
#include <QMenu>
#include <QPainter>
#include <QPushButton>
#include <QTest>

namespace recondesk::journeys {
namespace {

class Tour {
public:
    Tour(const QDir& folder, QString language) : m_folder(folder), m_language(std::move(language)) {}

    void ownWorkspace() {
        Desk desk;
        run(desk, "language." + m_language);
        shoot(desk, "start");
        desk.click("start.create");
        shoot(desk, "create");
        desk.click("back");
        desk.createWorkspace();
        shoot(desk, "import-empty");
        desk.click("go.pool");
        shoot(desk, "pool-empty");
        desk.drop(desk.sampleDay() << desk.write("refunds.csv",
                                                 "trade_no,amount,time\n4.2E+27,1.00,2026-09-14 10:00:00\n"
                                                 "R2,lots,2026-09-14 10:00:00\n"));
        shoot(desk, "import-error");
        desk.click("remove:refunds.csv");
        desk.click("import.newFeed");
        shoot(desk, "new-feed");
        desk.press("Esc");
        desk.click("import.reconcile");
        desk.clickRow("diffs", "T-amount");
        shoot(desk, "pool-result");
        desk.drop(desk.sampleDay());
        shoot(desk, "import-again");
        desk.restart();
        desk.click("submit");
        desk.widget("submit"); // Enabled again once the sign-in has been refused.
        shoot(desk, "sign-in");
    }

    void demo() {
        Desk desk;
        run(desk, "language." + m_language);
        desk.click("start.demo");
        desk.widget("first");
        shoot(desk, "demo-users");
        desk.click("first");
        desk.widget("diffs");
        shoot(desk, "pool");
        desk.click("pool.any");
        desk.click("pool.group");
        shoot(desk, "pool-causes");
        desk.press("Ctrl+K");
        shoot(desk, "palette");
        desk.press("Esc");
        desk.press("F1");
        shoot(desk, "shortcuts");
        desk.press("Esc");
        desk.click("go.runs");
        desk.clickRow("calendar", "2026-09-08");
        shoot(desk, "runs");
        desk.clickRow("proof", "−");
        shoot(desk, "proof");
        desk.press("Esc");
        desk.click("go.admin");
        auto* account = qobject_cast<QPushButton*>(desk.widget("account"));
        account->menu()->popup(account->mapToGlobal(account->rect().bottomRight()) -
                               QPoint(account->menu()->sizeHint().width(), 0));
        shoot(desk, "admin");
        account->menu()->close();
        desk.click("admin.addUser");
        shoot(desk, "new-user");
    }

private:
    static void run(Desk& desk, const QString& command) { desk.window().commands().find(command)->trigger(); }

    void shoot(Desk& desk, const QString& name) const {
        QString before;
        while (std::exchange(before, desk.screenText()) != before) {
            QTest::qWait(300);
        }
        for (const QString theme : {"dark", "light"}) {
            run(desk, "theme." + theme);
            QCoreApplication::processEvents();
            QPixmap picture = desk.window().grab();
            // A dialog or a menu is a window of its own.
            if (QWidget* popup = QApplication::activePopupWidget()) {
                QPainter(&picture).drawPixmap(desk.window().mapFromGlobal(popup->pos()), popup->grab());
            } else if (QWidget* dialog = QApplication::activeModalWidget()) {
                QPainter painter(&picture);
                painter.fillRect(desk.window().rect(), QColor(0, 0, 0, 90));
                painter.drawPixmap(desk.window().rect().center() - dialog->rect().center(), dialog->grab());
            }
            if (!picture.save(m_folder.filePath(QString("%1-%2-%3.png").arg(name, m_language, theme)))) {
                qFatal("Cannot write to %s", qPrintable(m_folder.path()));
            }
        }
    }

    QDir m_folder;
    QString m_language;
};

} // namespace
} // namespace recondesk::journeys

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    const QString folder = QApplication::arguments().value(1);
    if (folder.isEmpty() || !QDir().mkpath(folder)) {
        qWarning("Usage: screenshots FOLDER");
        return 2;
    }
    for (const char* language : {"english", "chinese"}) {
        recondesk::journeys::Tour tour(folder, language);
        tour.ownWorkspace();
        tour.demo();
    }
    return 0;
}
