#pragma once

#include <QAction>
#include <QCoreApplication>
#include <QPointer>

class QMenu;

namespace recondesk::ui {

struct Command {
    QString id; ///< Stable, whatever the language: "pool.export".
    QString title;
    QStringList keys;
    bool needsFocus = false; ///< Its keys work only while its scope has the keyboard.
};

/// The letter alone, and with Alt for when an input method takes the letters.
QStringList letterKeys(char letter);

/// Everything that can be asked of the window. Keys, menus, buttons, the palette and the shortcut sheet all use it.
class Commands {
    Q_DECLARE_TR_FUNCTIONS(Commands)

public:
    /// The command can be used while `scope` is visible, and ends with it. It takes the place of one with the same id.
    QAction* add(QWidget* scope, const Command& command, std::function<void()> run);

    /// Null if there is none, as when this person's role has no use for it.
    QAction* find(const QString& id) const;
    std::vector<QAction*> all() const;
    /// Those that would work now.
    std::vector<QAction*> available() const;

    /// A section for each prefix, with the commands whose ids begin with it.
    QMenu* menu(const QStringList& prefixes, QWidget* parent) const;
    /// Lists the commands of what is on the screen.
    void showShortcutSheet(QWidget* parent) const;

private:
    std::vector<QPointer<QAction>> m_actions;
};

/// As this system writes them.
QString keysOf(const QAction& command);

} // namespace recondesk::ui
