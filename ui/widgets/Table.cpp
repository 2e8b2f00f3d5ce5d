#include "widgets/Table.h"

#include "text/Sheet.h"
#include "widgets/CellModel.h"
#include "widgets/Layout.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QSettings>

#include <utility>

namespace recondesk::ui {

Table::Table(const QString& name, const std::vector<Column>& columns) : m_model(new CellModel(this)) {
    setAccessibleName(name);
    setHorizontalHeader(new ColumnHeader);
    setModel(m_model);
    setItemDelegate(new CellDelegate(this));
    setFrameShape(NoFrame);
    setShowGrid(false);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 13);
    horizontalHeader()->setFixedHeight(fontMetrics().height() + 13);
    horizontalHeader()->setMinimumSectionSize(controlHeight);
    // Sharing the table's selection would have the header look through every row of it at each repaint.
    horizontalHeader()->setSelectionModel(new QItemSelectionModel(m_model, this));
    setColumns(columns);
}

void Table::setColumns(const std::vector<Column>& columns) {
    m_model->setColumns(columns);
    QHeaderView* header = horizontalHeader();
    header->setHidden(std::ranges::all_of(columns, &QString::isEmpty, &Column::title));
    header->setStretchLastSection(std::ranges::all_of(columns, &Column::width));
    for (int section = 0; const Column& column : columns) {
        header->setSectionResizeMode(section, column.width == 0 ? QHeaderView::Stretch : QHeaderView::Interactive);
        if (column.width != 0) {
            header->resizeSection(section, column.width);
        }
        ++section;
    }
}

void Table::setRows(int count, CellSource cellAt) {
    m_model->setRows(count, std::move(cellAt));
}

void Table::setRows(std::vector<Cells> rows) {
    const auto count = static_cast<int>(rows.size());
    setRows(count, [rows = std::move(rows)](int row, int column) {
        return std::cmp_less(column, rows[row].size()) ? rows[row][column] : Cell{};
    });
}

void Table::tighten() {
    const int height = fontMetrics().height() + 9;
    verticalHeader()->setMinimumSectionSize(height);
    verticalHeader()->setDefaultSectionSize(height);
    horizontalHeader()->setFixedHeight(height);
}

void Table::fitRows(int mostRows) {
    const int rows = std::min(mostRows, m_model->rowCount()) + (horizontalHeader()->isHidden() ? 0 : 1);
    setFixedHeight(rows * verticalHeader()->defaultSectionSize());
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(m_model->rowCount() > mostRows ? Qt::ScrollBarAsNeeded : Qt::ScrollBarAlwaysOff);
}

void Table::onOpen(const QObject* owner, const std::function<void(int row)>& open) {
    viewport()->setCursor(Qt::PointingHandCursor);
    connect(this, &Table::clicked, owner, [open](const QModelIndex& index) { open(index.row()); });
}

void Table::rememberColumns(QSettings& settings, const QString& key) {
    QHeaderView* header = horizontalHeader();
    header->setSectionsMovable(true);
    header->restoreState(settings.value(key).toByteArray());
    const auto save = [header, &settings, key] { settings.setValue(key, header->saveState()); };
    connect(header, &QHeaderView::sectionResized, this, save);
    connect(header, &QHeaderView::sectionMoved, this, save);
    connect(header, &QHeaderView::sortIndicatorChanged, this, save);
}

void Table::step(int rows) {
    const QModelIndex next = m_model->index(currentIndex().row() + rows, std::max(0, currentIndex().column()));
    if (next.isValid()) {
        const auto whole =
            selectionBehavior() == SelectRows ? QItemSelectionModel::Rows : QItemSelectionModel::NoUpdate;
        selectionModel()->setCurrentIndex(next, QItemSelectionModel::ClearAndSelect | whole);
    }
}

void Table::keyPressEvent(QKeyEvent* event) {
    const bool bare = event->modifiers() == Qt::NoModifier;
    if (event->matches(QKeySequence::Copy)) {
        copySelection();
    } else if (bare && (event->key() == Qt::Key_J || event->key() == Qt::Key_K)) {
        step(event->key() == Qt::Key_J ? 1 : -1);
    } else if (const bool end = event->key() == Qt::Key_End;
               (end || event->key() == Qt::Key_Home) && (bare || event->modifiers() == Qt::ControlModifier)) {
        // Qt would move the cursor there and leave the selection behind.
        step((end ? m_model->rowCount() - 1 : 0) - currentIndex().row());
    } else if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && currentIndex().isValid()) {
        emit clicked(currentIndex());
    } else {
        QTableView::keyPressEvent(event);
    }
}

void Table::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTableView::currentChanged(current, previous);
    viewport()->update();
    emit currentCellChanged(current.row(), current.column());
}

void Table::copySelection() const {
    QString text;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            Cells cells;
            for (int column = range.left(); column <= range.right(); ++column) {
                cells.push_back(m_model->cell(row, column));
            }
            text += sheetLine(cells, SheetFormat::Clipboard);
        }
    }
    QGuiApplication::clipboard()->setText(text);
}

QWidget* boxed(Table* table) {
    table->fitRows();
    table->setSelectionMode(QAbstractItemView::ExtendedSelection);
    return card(padded(vbox({table}), 4, 2));
}

} // namespace recondesk::ui
