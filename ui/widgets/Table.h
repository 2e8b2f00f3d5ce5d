#pragma once

#include "text/Cell.h"

#include <QTableView>

class QSettings;

namespace recondesk::ui {

class CellModel;

struct Column {
    QString title;
    int width = 0; ///< 0 shares the room that the others leave.
    Cell::Kind kind = Cell::Kind::Text;
};

/// Every table of the window. It asks only for the cells on the screen, so its rows can be many.
class Table : public QTableView {
    Q_OBJECT

public:
    using CellSource = std::function<Cell(int row, int column)>;

    /// `name` is what a screen reader calls it. Without any title, it has no header.
    Table(const QString& name, const std::vector<Column>& columns);

    void setColumns(const std::vector<Column>& columns);
    void setRows(int count, CellSource cellAt);
    void setRows(std::vector<Cells> rows);
    /// Lower rows, for a table that is read and not worked.
    void tighten();
    /// Makes it as tall as its rows, up to `mostRows`.
    void fitRows(int mostRows = 1000);
    /// A click or Enter opens a row.
    void onOpen(const QObject* owner, const std::function<void(int row)>& open);
    /// Restores the columns' widths, order and sorting, and keeps them from now on.
    void rememberColumns(QSettings& settings, const QString& key);
    void step(int rows);

signals:
    void currentCellChanged(int row, int column);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void keyboardSearch(const QString&) override {}
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    void copySelection() const;

    CellModel* m_model;
};

/// A short table in a card, as tall as its rows.
QWidget* boxed(Table* table);

} // namespace recondesk::ui
