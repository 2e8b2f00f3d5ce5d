#include "settings/ListEditor.h"

#include "widgets/Button.h"
#include "widgets/Label.h"
#include "widgets/Layout.h"
#include "widgets/ListBody.h"

namespace recondesk::ui {
namespace {

/// What fits a small screen, under the section's heading.
constexpr int mostRowsShown = 13;

bool sameText(const Cells& one, const Cells& other) {
    return std::ranges::equal(one, other, {}, &Cell::text, &Cell::text);
}

} // namespace

ListEditor::ListEditor(Commands& commands, const QString& area, const QString& name, const std::vector<Column>& columns)
    : m_commands(commands), m_table(new Table(name, columns)), m_empty(new Label({}, Label::Muted, Label::Wrap)),
      m_tools(hbox({Stretch{}})) {
    m_table->setObjectName(area);
    m_empty->setAlignment(Qt::AlignCenter);
    m_empty->setMinimumHeight(64);
    setLayout(vbox({m_tools, card(padded(vbox({m_table, m_empty}, 0), 4, 2))}));
    setFocusProxy(m_table);
    connect(m_table, &Table::currentCellChanged, this, &ListEditor::enableCommands);
}

void ListEditor::onAdd(const QString& title, const std::function<void()>& run) {
    QAction* add = m_commands.add(this, {m_table->objectName() + ".add", title, {"N", "Ctrl+N"}}, run);
    m_tools->addWidget(new Button(add, title, Button::Outlined, Icon::Plus));
}

void ListEditor::onEdit(const QString& title, const RowCommand& run) {
    const Command command{m_table->objectName() + ".edit", title, {"E", "F2"}};
    runOnActivation(m_table, addRowCommand(command, tr("Edit…"), Icon::Pencil, run));
}

void ListEditor::onRemove(const QString& title, const RowCommand& run, const RowTest& applies) {
    addRowCommand({m_table->objectName() + ".remove", title, {"Del"}}, tr("Remove"), Icon::Trash2, run, applies);
}

QAction* ListEditor::addRowCommand(const Command& command, const QString& text, Icon icon, const RowCommand& run,
                                   const RowTest& applies) {
    QAction* action = m_commands.add(this, command, [this, run] { run(m_table->currentIndex().row()); });
    action->setEnabled(false);
    m_rowCommands.emplace_back(action, applies);
    m_tools->addWidget(new Button(action, text, Button::Outlined, icon));
    return action;
}

void ListEditor::setLead(QWidget* widget) {
    m_tools->insertWidget(0, widget);
}

void ListEditor::setRows(const std::vector<Cells>& rows, const QString& whenEmpty) {
    m_empty->setText(whenEmpty);
    m_empty->setVisible(rows.empty());
    if (rows.empty() || !std::ranges::equal(rows, m_rows, &sameText)) {
        const auto firstNew = std::ranges::mismatch(rows, m_rows, &sameText).in1 - rows.begin();
        const bool grew = rows.size() == m_rows.size() + 1;
        const int row = grew ? static_cast<int>(firstNew) : std::max(0, m_table->currentIndex().row());
        m_rows = rows;
        m_table->setRows(rows);
        m_table->fitRows(mostRowsShown);
        select(std::min(row, static_cast<int>(rows.size()) - 1));
    }
    enableCommands();
}

void ListEditor::select(int row) {
    m_table->setCurrentIndex(m_table->model()->index(row, 0));
}

void ListEditor::enableCommands() {
    const int row = m_table->currentIndex().row();
    for (const auto& [action, applies] : m_rowCommands) {
        action->setEnabled(row >= 0 && (!applies || applies(row)));
    }
}

} // namespace recondesk::ui
