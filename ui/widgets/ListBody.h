#pragma once

#include <QStackedWidget>

class QAction;

namespace recondesk::ui {

class Label;
class ScrollPane;
class Table;

/// A list over its totals, or what stands in its place while it is empty.
class ListBody : public QStackedWidget {
public:
    /// `frame` may set the list beside something else.
    explicit ListBody(Table* table, const std::function<QWidget*(QWidget* list)>& frame = {});

    void showList();
    void showEmpty(QLayout* view);
    void setCount(const QString& count);
    void setSums(const QString& sums);

private:
    Table* m_table;
    ScrollPane* m_empty;
    Label* m_count;
    Label* m_sums;
};

/// Enter or a double click on a row runs the command, while a single click only selects.
void runOnActivation(Table* table, QAction* command);

} // namespace recondesk::ui
