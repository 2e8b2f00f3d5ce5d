#pragma once

#include "shell/Commands.h"
#include "widgets/Button.h"

class QBoxLayout;
class QMenu;

namespace recondesk::ui {

class ScrollPane;

/// The strip under a detail pane: a button for each command that can be used now, and a menu of them all.
class ActionBar : public QWidget {
    Q_OBJECT

public:
    /// `area` begins the ids of its commands.
    ActionBar(Commands& commands, QString area);
    QMenu* menu() const { return m_menu; }
    /// Null if this person has no use for it.
    QAction* command(const QString& name) const;
    /// Lets the pane above be read while the keyboard stays with the list.
    void addScrolling(ScrollPane* pane);

protected:
    /// Its key is the letter.
    QAction* addCommand(const QString& name, const QString& title, char letter, std::function<void()> run);
    Button* addButton(QAction* command, const QString& text, Button::Kind kind = Button::Outlined);
    /// It follows the buttons.
    void addRemark(QWidget* remark);
    /// Shows the buttons whose commands are enabled.
    void showButtons();

private:
    Commands& m_commands;
    QString m_area;
    QBoxLayout* m_line;
    QMenu* m_menu;
    std::vector<Button*> m_buttons;
};

} // namespace recondesk::ui
