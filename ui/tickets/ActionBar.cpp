#include "tickets/ActionBar.h"

#include "widgets/Layout.h"

#include <QMenu>

namespace recondesk::ui {

ActionBar::ActionBar(Commands& commands, QString area)
    : m_commands(commands), m_area(std::move(area)), m_line(hbox({}, 6)), m_menu(new QMenu(this)) {
    auto* more = new Button({}, Button::Quiet, Icon::Ellipsis);
    more->setAccessibleName(tr("All actions"));
    more->setToolTip(more->accessibleName());
    more->named(m_area + ".more")->setMenu(m_menu);
    setLayout(vbox({divider(), canvas(padded(hbox({m_line, Stretch{}, more}, 0), 14, 8))}, 0));
}

QAction* ActionBar::command(const QString& name) const {
    return findChild<QAction*>(m_area + u'.' + name);
}

void ActionBar::addScrolling(ScrollPane* pane) {
    m_commands.add(this, {m_area + ".scrollDown", tr("Scroll the detail down"), {"]", "Alt+PgDown"}},
                   [pane] { pane->scrollPages(1); });
    m_commands.add(this, {m_area + ".scrollUp", tr("Scroll the detail up"), {"[", "Alt+PgUp"}},
                   [pane] { pane->scrollPages(-1); });
}

QAction* ActionBar::addCommand(const QString& name, const QString& title, char letter, std::function<void()> run) {
    QAction* command = m_commands.add(this, {m_area + u'.' + name, title, letterKeys(letter)}, std::move(run));
    m_menu->addAction(command);
    return command;
}

Button* ActionBar::addButton(QAction* command, const QString& text, Button::Kind kind) {
    Button* button =
        (new Button(command, text, kind))->withNote(command->shortcut().toString(QKeySequence::NativeText));
    m_line->addWidget(button);
    m_buttons.push_back(button);
    button->hide();
    return button;
}

void ActionBar::addRemark(QWidget* remark) {
    m_line->addSpacing(6);
    m_line->addWidget(remark);
}

void ActionBar::showButtons() {
    for (Button* button : m_buttons) {
        button->setVisible(button->isEnabled());
    }
}

} // namespace recondesk::ui
