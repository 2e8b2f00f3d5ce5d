#include "Desk.h"

#include "workflow/Demo.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QDropEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QTableView>
#include <QTest>
#include <QWindow>

namespace recondesk::journeys {
namespace {

constexpr int patience = 30'000;

QStringList rowsOf(const QTableView& table) {
    const QAbstractItemModel& model = *table.model();
    QStringList rows;
    for (int row = 0; row < std::min(model.rowCount(), 100); ++row) {
        QStringList cells;
        for (int column = 0; column < model.columnCount(); ++column) {
            cells += model.index(row, column).data(Qt::AccessibleTextRole).toString();
        }
        rows += cells.join(" | ");
    }
    return rows;
}

} // namespace

Desk::Desk() : m_settings(path("settings.ini"), QSettings::IniFormat) {
    m_settings.setValue("appearance/language", "en");
    qputenv("RECONDESK_PROFILE_DIR", path("profiles").toUtf8());
    restart();
}

Desk::~Desk() = default;

void Desk::restart() {
    if (m_window) {
        m_window->close();
        m_window.reset();
    }
    m_window = std::make_unique<ui::Window>(ui::Environment{m_settings, path("data"), clock()});
    m_window->resize(1366, 768);
    m_window->show();
}

QString Desk::write(const QString& name, const QByteArray& content) const {
    QFile file(path(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size()) {
        qFatal("Cannot write %s", qPrintable(name));
    }
    return file.fileName();
}

QStringList Desk::sampleDay() const {
    const QByteArray shared = "trade_no,amount,status,time,memo\n"
                              "T-agrees,50.00,PAID,2026-09-14 09:00:00,\n";
    const QByteArray late = "T-midnight,7.00,PAID,2026-09-14 23:59:50,\n";
    const QByteArray lost = "T-lost,318.00,PAID,2026-09-14 11:00:00,\n";
    const QByteArray word = "007,20.00,PAID,2026-09-14 12:00:00,\n";
    const QByteArray settled = "T-amount,100.20,PAID,2026-09-14 10:00:00,gift card\n";
    return {write("ledger.csv", shared + "T-amount,100.00,PAID,2026-09-14 10:00:00,\n" + lost + word + late),
            write("channel.csv", shared + settled + "007,20.00,CLEARED,2026-09-14 12:00:00,\n"),
            write("orders.csv", shared + settled + lost + word + late)};
}

QWidget* Desk::widget(const QString& name) {
    QWidget* found = nullptr;
    await(name, [&] {
        for (QWidget* candidate : m_window->findChildren<QWidget*>(name)) {
            found = found == nullptr && candidate->isVisible() && candidate->isEnabled() ? candidate : found;
        }
        return found != nullptr;
    });
    return found;
}

QTableView* Desk::table(const QString& name) {
    return qobject_cast<QTableView*>(widget(name));
}

void Desk::click(const QString& name) {
    QWidget* target = widget(name);
    QTest::mouseClick(target, Qt::LeftButton, {}, {8, target->height() / 2});
}

void Desk::clickRow(const QString& tableName, const QString& text) {
    QModelIndex cell;
    await(text, [&] {
        const QAbstractItemModel& model = *table(tableName)->model();
        const QStringList rows = rowsOf(*table(tableName));
        const auto found = std::ranges::find_if(rows, [&text](const QString& row) { return row.contains(text); });
        cell = model.index(static_cast<int>(found - rows.begin()), 1);
        return found != rows.end();
    });
    QTableView* view = table(tableName);
    view->scrollTo(cell);
    view->setFocus();
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->visualRect(cell).center());
}

void Desk::type(const QString& name, const QString& text) {
    auto* edit = qobject_cast<QLineEdit*>(widget(name));
    edit->setFocus();
    edit->clear();
    QTest::keyClicks(edit, text);
}

void Desk::choose(const QString& comboName, const QString& text) {
    const auto box = [&] { return qobject_cast<QComboBox*>(widget(comboName)); };
    await(text, [&] { return box()->findText(text) >= 0; });
    QComboBox* found = box();
    found->setFocus();
    found->showPopup();
    found->view()->setCurrentIndex(found->model()->index(found->findText(text), 0));
    QTest::keyClick(found->view(), Qt::Key_Return);
}

void Desk::press(const QString& keys) {
    QWidget* top = QApplication::activeModalWidget() != nullptr ? QApplication::activeModalWidget() : m_window.get();
    top->activateWindow();
    await("the keyboard", [top] { return QApplication::activeWindow() == top; });
    QTest::keySequence(top->windowHandle(), QKeySequence(keys));
}

void Desk::typeText(const QString& text) {
    await("a text field", [] { return qobject_cast<QLineEdit*>(QApplication::focusWidget()) != nullptr; });
    QTest::keyClicks(QApplication::focusWidget(), text);
}

void Desk::drop(const QStringList& paths) {
    QList<QUrl> urls;
    std::ranges::transform(paths, std::back_inserter(urls), &QUrl::fromLocalFile);
    QMimeData files;
    files.setUrls(urls);
    // Sent to the window system's window, which finds the widget under the pointer as it does for a real drag.
    const QPoint middle = m_window->rect().center();
    QDragEnterEvent enter(middle, Qt::CopyAction, &files, Qt::LeftButton, {});
    QDropEvent release(middle, Qt::CopyAction, &files, Qt::LeftButton, {});
    QApplication::sendEvent(m_window->windowHandle(), &enter);
    QApplication::sendEvent(m_window->windowHandle(), &release);
}

void Desk::pickFile(const QString& file) {
    auto* name = qobject_cast<QLineEdit*>(widget("fileNameEdit"));
    name->setText(file);
    QTest::keyClick(name, Qt::Key_Return);
}

void Desk::createWorkspace(const QString& name) {
    click("start.create");
    type("name", name);
    type("password", password);
    type("repeatedPassword", password);
    click("submit");
    widget("import.choose");
}

void Desk::signIn(const QString& name) {
    type("name", name);
    type("password", password);
    click("submit");
    widget("account");
}

void Desk::unlock() {
    widget("unlock");
    type("password", password);
    click("unlock");
    widget("account");
}

/// On its busy morning, which has diffs of every kind to work on.
void Desk::enterDemo() {
    Progress progress;
    if (!workflow::createDemo(path("data/demo.recondesk").toStdString(), progress, clock(),
                              workflow::DemoEnd::BusyMorning)) {
        qFatal("Cannot make the demo");
    }
    click("start.demo");
    click("first");
    widget("account");
}

void Desk::reconcile(const QStringList& paths) {
    drop(paths);
    click("import.reconcile");
    widget("textFilter");
}

QString Desk::screenText() const {
    QStringList lines;
    for (const QWidget* part : m_window->findChildren<QWidget*>()) {
        if (!part->isVisible()) {
            continue;
        }
        if (const auto* label = qobject_cast<const QLabel*>(part)) {
            lines += label->text();
        } else if (const auto* button = qobject_cast<const QAbstractButton*>(part)) {
            lines += (button->text() + u' ' + button->accessibleDescription()).trimmed();
        } else if (const auto* box = qobject_cast<const QComboBox*>(part)) {
            lines += box->objectName() + " = " + box->currentText();
        } else if (const auto* view = qobject_cast<const QTableView*>(part)) {
            lines += rowsOf(*view);
        }
    }
    return lines.join(u'\n');
}

bool Desk::offers(const QString& commandId) const {
    const QAction* command = m_window->commands().find(commandId);
    return command != nullptr && command->isEnabled();
}

bool Desk::shows(const QString& text) const {
    return eventually([&] { return screenText().contains(text); });
}

bool Desk::lacks(const QString& text) const {
    return eventually([&] { return !screenText().contains(text); });
}

bool Desk::eventually(const std::function<bool()>& condition) const {
    QCoreApplication::processEvents();
    const bool met = QTest::qWaitFor(condition, patience);
    if (!met) {
        qWarning().noquote() << "The screen shows:\n" << screenText();
    }
    return met;
}

void Desk::await(const QString& what, const std::function<bool()>& condition) const {
    if (!eventually(condition)) {
        qFatal("Gave up waiting for %s", qPrintable(what));
    }
}

} // namespace recondesk::journeys
