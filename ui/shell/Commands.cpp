#include "shell/Commands.h"

#include "widgets/Button.h"
#include "widgets/Label.h"
#include "widgets/Layout.h"
#include "widgets/Table.h"

#include <QDialog>
#include <QMenu>

namespace recondesk::ui {
namespace {

bool isOnScreen(const QAction* command) {
    return qobject_cast<QWidget*>(command->parent())->isVisible();
}

} // namespace

QStringList letterKeys(char letter) {
    const QString key = QChar::fromLatin1(letter);
    return {key, "Alt+" + key};
}

QAction* Commands::add(QWidget* scope, const Command& command, std::function<void()> run) {
    auto* action = new QAction(command.title, scope);
    action->setObjectName(command.id);
    QList<QKeySequence> keys;
    for (const QString& key : command.keys) {
        keys += QKeySequence(key, QKeySequence::PortableText);
    }
    action->setShortcuts(keys);
    action->setShortcutContext(command.needsFocus ? Qt::WidgetShortcut : Qt::WindowShortcut);
    action->setShortcutVisibleInContextMenu(true);
    QObject::connect(action, &QAction::triggered, scope, std::move(run));
    scope->addAction(action);

    QAction* replaced = find(command.id);
    std::erase_if(m_actions, [replaced](const QAction* known) { return known == nullptr || known == replaced; });
    if (replaced != nullptr && replaced->parent() == scope) {
        delete replaced;
    }
    m_actions.emplace_back(action);
    return action;
}

QAction* Commands::find(const QString& id) const {
    const std::vector<QAction*> actions = all();
    const auto found = std::ranges::find(actions, id, &QAction::objectName);
    return found == actions.end() ? nullptr : *found;
}

std::vector<QAction*> Commands::all() const {
    std::vector<QAction*> actions(m_actions.begin(), m_actions.end());
    std::erase(actions, nullptr);
    return actions;
}

std::vector<QAction*> Commands::available() const {
    std::vector<QAction*> actions = all();
    std::erase_if(actions, [](const QAction* action) { return !action->isEnabled() || !isOnScreen(action); });
    return actions;
}

QMenu* Commands::menu(const QStringList& prefixes, QWidget* parent) const {
    auto* menu = new QMenu(parent);
    for (const QString& prefix : prefixes) {
        menu->addSeparator();
        for (QAction* action : all()) {
            if (action->objectName().startsWith(prefix)) {
                menu->addAction(action);
            }
        }
    }
    return menu;
}

void Commands::showShortcutSheet(QWidget* parent) const {
    std::vector<QAction*> actions = all();
    // The page's own come before those of the window and the shell.
    std::ranges::stable_partition(actions, [parent](const QAction* action) {
        return action->parent() != parent && action->parent()->parent() != parent;
    });
    std::vector<Cells> rows;
    for (const QAction* action : actions) {
        if (isOnScreen(action)) {
            rows.push_back({Cell{action->iconText()}, Cell::muted(keysOf(*action))});
        }
    }
    auto* table = new Table(tr("Keyboard shortcuts"), {{tr("Command")}, {tr("Keys"), 190}});
    table->setRows(rows);

    auto* sheet = new QDialog(parent);
    sheet->setAttribute(Qt::WA_DeleteOnClose);
    sheet->setWindowTitle(tr("Keyboard shortcuts"));
    Button* close = (new Button(tr("Close")))->onClick(sheet, [sheet] { sheet->close(); });
    sheet->setLayout(vbox({padded(hbox({new Label(sheet->windowTitle(), Label::Lead), Stretch{}, close}), 14, 12),
                           divider(), Grow{table}},
                          0));
    sheet->resize(540, 600);
    sheet->open();
}

QString keysOf(const QAction& command) {
    QStringList keys;
    for (const QKeySequence& key : command.shortcuts()) {
        keys += key.toString(QKeySequence::NativeText);
    }
    return keys.join("    ");
}

} // namespace recondesk::ui
