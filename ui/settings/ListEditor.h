#pragma once

#include "shell/Commands.h"
#include "widgets/Table.h"

class QBoxLayout;

namespace recondesk::ui {

class Label;

/// A short list in a card, under the commands that change it.
class ListEditor : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ListEditor)

public:
    using RowCommand = std::function<void(int row)>;
    using RowTest = std::function<bool(int row)>;

    /// `area` is the table's name, and begins its commands' ids.
    ListEditor(Commands& commands, const QString& area, const QString& name, const std::vector<Column>& columns);

    /// Each takes the command's title, for the palette.
    void onAdd(const QString& title, const std::function<void()>& run);
    /// Enter and a double click run it too.
    void onEdit(const QString& title, const RowCommand& run);
    void onRemove(const QString& title, const RowCommand& run, const RowTest& applies = {});
    /// A command for the selected row. With no text, its button is only the icon.
    QAction* addRowCommand(const Command& command, const QString& text, Icon icon, const RowCommand& run,
                           const RowTest& applies = {});
    /// Stands at the left of the commands.
    void setLead(QWidget* widget);

    /// Keeps the selection, or moves it to a row that is new. `whenEmpty` stands in place of no rows.
    void setRows(const std::vector<Cells>& rows, const QString& whenEmpty = {});
    void select(int row);

private:
    void enableCommands();

    Commands& m_commands;
    Table* m_table;
    Label* m_empty;
    QBoxLayout* m_tools;
    std::vector<std::pair<QAction*, RowTest>> m_rowCommands;
    std::vector<Cells> m_rows;
};

} // namespace recondesk::ui
