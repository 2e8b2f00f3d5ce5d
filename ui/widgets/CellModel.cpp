#include "widgets/CellModel.h"

#include "text/Words.h"

#include <QPainter>

namespace recondesk::ui {
namespace {

constexpr int cellPadding = 8;

int alignmentOf(Cell::Kind kind) {
    return static_cast<int>(Qt::AlignVCenter | (kind == Cell::Kind::Number ? Qt::AlignRight : Qt::AlignLeft));
}

QRect contentOf(const QRect& cell, int column) {
    return cell.adjusted(cellPadding + (column == 0 ? 6 : 0), 0, -cellPadding, -1);
}

void paintContent(QPainter& painter, QRect room, const Cell& cell) {
    using enum Cell::Look;
    const Tokens& tokens = Tokens::current();
    if (cell.look == Pill && cell.icon) {
        paintPill(painter, room.adjusted(0, 0, cellPadding, 0), {*cell.icon, cell.tone, cell.text});
        return;
    }
    if (cell.icon) {
        paintIcon(painter, {room.left(), room.top(), 14, room.height()}, *cell.icon, tokens.ink(cell.tone), 14);
        room.adjust(20, 0, 0, 0);
    }
    painter.setFont(textFont(0, cell.look == Strong || cell.look == Differing ? QFont::DemiBold : QFont::Normal));
    painter.setPen(cell.look == Toned ? tokens.ink(cell.tone) : (cell.look == Muted ? tokens.muted : tokens.text));
    if (cell.look == Differing) {
        paintBox(painter, room.adjusted(-4, 3, 5, -3), tokens.wash(Tone::Danger), Qt::transparent, 4);
        painter.setPen(tokens.danger);
    }
    const Qt::TextElideMode cut = cell.kind == Cell::Kind::Id ? Qt::ElideMiddle : Qt::ElideRight;
    painter.drawText(room, alignmentOf(cell.flushRight ? Cell::Kind::Number : cell.kind) | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(cell.text, cut, room.width()));
}

} // namespace

void CellModel::setColumns(const std::vector<Column>& columns) {
    beginResetModel();
    m_columns = columns;
    m_rows = 0;
    endResetModel();
}

void CellModel::setRows(int count, Table::CellSource cellAt) {
    beginResetModel();
    m_rows = count;
    m_cellAt = std::move(cellAt);
    endResetModel();
}

QVariant CellModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::ToolTipRole && role != Qt::AccessibleTextRole)) {
        return {};
    }
    const Cell shown = cell(index.row(), index.column());
    if (role == Qt::AccessibleTextRole && shown.look == Cell::Look::Differing) {
        return tr("%1 (differs)").arg(shown.text);
    }
    return role == Qt::ToolTipRole ? plainTip(shown.text) : shown.text;
}

QVariant CellModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount()) {
        return {};
    }
    if (role == Qt::TextAlignmentRole) {
        return alignmentOf(m_columns[section].kind);
    }
    return role == Qt::DisplayRole ? m_columns[section].title : QVariant();
}

void CellDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const Tokens& tokens = Tokens::current();
    const auto* model = static_cast<const CellModel*>(index.model());
    const auto* table = static_cast<const QTableView*>(option.widget);
    const QRect& rect = option.rect;
    painter->save();
    if (option.state.testFlag(QStyle::State_Selected)) {
        painter->fillRect(rect, tokens.selection);
    }
    const bool byRow = table->selectionBehavior() == QAbstractItemView::SelectRows;
    if (table->hasFocus() && table->currentIndex().row() == index.row() &&
        (byRow ? rect.left() <= 0 : table->currentIndex() == index)) {
        painter->fillRect(rect.left(), rect.top(), 2, rect.height(), tokens.accent);
    }
    if (index.row() + 1 < model->rowCount()) {
        painter->fillRect(rect.left(), rect.bottom(), rect.width(), 1, tokens.border);
    }
    paintContent(*painter, contentOf(rect, index.column()), model->cell(index.row(), index.column()));
    painter->restore();
}

void ColumnHeader::paintSection(QPainter* painter, const QRect& rect, int section) const {
    const Tokens& tokens = Tokens::current();
    const int alignment = model()->headerData(section, Qt::Horizontal, Qt::TextAlignmentRole).toInt();
    const QRect room = contentOf(rect, section);
    const bool sorted = isSortIndicatorShown() && sortIndicatorSection() == section;
    painter->fillRect(rect.left(), rect.bottom(), rect.width(), 1, tokens.border);
    painter->setFont(textFont(-1, QFont::DemiBold));
    painter->setPen(sorted ? tokens.text : tokens.muted);
    const QString title = model()->headerData(section, Qt::Horizontal).toString();
    QRect words;
    painter->drawText(room, alignment, painter->fontMetrics().elidedText(title, Qt::ElideRight, room.width()), &words);
    if (sorted) {
        const int left = (alignment & Qt::AlignRight) != 0 ? words.left() - iconSide : words.right() + 2;
        paintIcon(*painter, {left, room.top(), iconSide, room.height()},
                  sortIndicatorOrder() == Qt::AscendingOrder ? Icon::ChevronUp : Icon::ChevronDown, tokens.text, 12);
    }
}

} // namespace recondesk::ui
