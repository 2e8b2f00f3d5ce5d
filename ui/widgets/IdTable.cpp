#include "widgets/IdTable.h"

namespace recondesk::ui {
namespace {

/// Qt looks through every range of a selection for every cell that it paints.
constexpr int mostRanges = 1000;

} // namespace

IdTable::IdTable(const QString& name, const std::vector<Column>& columns) : Table(name, columns) {
    setSelectionMode(ExtendedSelection);
}

void IdTable::setIds(Ids ids, std::int64_t wanted, Fallback fallback) {
    Ids selected = wanted != 0 ? Ids{wanted} : selectedIds();
    std::int64_t current = wanted != 0 ? wanted : currentId();
    const bool sameRows = ids == m_ids;
    if (fallback == ToNeighbour && wanted == 0 && !std::ranges::contains(ids, current)) {
        Ids sorted = ids;
        std::ranges::sort(sorted);
        current = nearest([&sorted](std::int64_t id) { return std::ranges::binary_search(sorted, id); });
    }
    m_ids = std::move(ids);
    expireRows();
    if (!sameRows) {
        setRows(static_cast<int>(m_ids.size()), [this](int row, int column) { return cellAt(row, column); });
    }
    if (!m_ids.empty() && (!sameRows || wanted != 0)) {
        reselect(std::move(selected), current);
    }
    viewport()->update();
    emit selectionEdited();
}

void IdTable::movePast(Ids done) {
    std::ranges::sort(done);
    const std::int64_t next = nearest([&done](std::int64_t id) { return !std::ranges::binary_search(done, id); });
    if (next != 0 && next != currentId()) {
        reselect({next}, next);
    }
}

std::int64_t IdTable::nearest(const std::function<bool(std::int64_t)>& fits) const {
    const auto here = m_ids.begin() + std::max(0, currentIndex().row());
    if (const auto below = std::find_if(here, m_ids.end(), fits); below != m_ids.end()) {
        return *below;
    }
    const auto above = std::find_if(std::make_reverse_iterator(here), m_ids.rend(), fits);
    return above == m_ids.rend() ? 0 : *above;
}

void IdTable::reselect(Ids selected, std::int64_t current) {
    std::ranges::sort(selected);
    const auto count = static_cast<int>(m_ids.size());
    const auto isSelected = [&](int row) { return row < count && std::ranges::binary_search(selected, m_ids[row]); };
    const auto span = [this](int first, int last) {
        return QItemSelectionRange(model()->index(first, 0), model()->index(last, model()->columnCount() - 1));
    };
    QItemSelection selection;
    for (int row = 0; row < count && selection.size() <= mostRanges; ++row) {
        if (const int first = row; isSelected(row)) {
            while (isSelected(row + 1)) {
                ++row;
            }
            selection += span(first, row);
        }
    }
    auto row = static_cast<int>(std::ranges::find(m_ids, current) - m_ids.begin());
    if (row == count) {
        row = selection.isEmpty() ? 0 : selection.front().top();
    }
    if (selection.isEmpty() || selection.size() > mostRanges) {
        selection = QItemSelection(span(row, row).topLeft(), span(row, row).bottomRight());
    }
    selectionModel()->setCurrentIndex(model()->index(row, 0), QItemSelectionModel::NoUpdate);
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
}

IdTable::Ids IdTable::selectedIds() const {
    QItemSelection ranges = selectionModel()->selection();
    std::ranges::sort(ranges, {}, &QItemSelectionRange::top);
    Ids selected;
    for (const QItemSelectionRange& range : ranges) {
        selected.insert(selected.end(), m_ids.begin() + range.top(), m_ids.begin() + range.bottom() + 1);
    }
    return selected;
}

IdTable::Ids IdTable::chosenIds() const {
    Ids selected = selectedIds();
    return selected.empty() && currentId() != 0 ? Ids{currentId()} : selected;
}

std::int64_t IdTable::currentId() const {
    return currentIndex().isValid() ? m_ids.at(currentIndex().row()) : 0;
}

void IdTable::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    Table::selectionChanged(selected, deselected);
    emit selectionEdited();
}

} // namespace recondesk::ui
