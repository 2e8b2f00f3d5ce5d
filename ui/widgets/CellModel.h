#pragma once

#include "widgets/Table.h"

#include <QHeaderView>
#include <QStyledItemDelegate>

namespace recondesk::ui {

/// The parts of a Table: its model, and what paints its cells and its header.
class CellModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    void setColumns(const std::vector<Column>& columns);
    void setRows(int count, Table::CellSource cellAt);
    Cell cell(int row, int column) const { return m_cellAt(row, column); }

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_rows; }
    int columnCount(const QModelIndex& = {}) const override { return static_cast<int>(m_columns.size()); }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::vector<Column> m_columns;
    int m_rows = 0;
    Table::CellSource m_cellAt;
};

class CellDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

class ColumnHeader : public QHeaderView {
public:
    ColumnHeader() : QHeaderView(Qt::Horizontal) {}

protected:
    void paintSection(QPainter* painter, const QRect& rect, int section) const override;
};

} // namespace recondesk::ui
