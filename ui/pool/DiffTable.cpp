#include "pool/DiffTable.h"

#include "text/DiffWords.h"
#include "text/Words.h"
#include "workspace/Workspace.h"

#include <QHeaderView>

namespace recondesk::ui {
namespace {

constexpr int pageRows = 200;
constexpr int cachedPages = 25;
/// Qt looks through every range of a selection for every cell that it paints.
constexpr int mostRanges = 1000;

} // namespace

DiffTable::DiffTable(Workspace& workspace, QSettings& settings)
    : Table(tr("Diffs"), {{tr("Type"), 128},
                          {tr("Trade"), 168},
                          {tr("At stake"), 92, Cell::Kind::Number},
                          {{}, 44},
                          {tr("Status"), 110},
                          {tr("Day"), 88},
                          {tr("Feed"), 60}}),
      m_workspace(workspace), m_pages(cachedPages) {
    setObjectName("diffs");
    setSelectionMode(ExtendedSelection);
    QHeaderView* header = horizontalHeader();
    header->setSortIndicator(Stake, Qt::DescendingOrder);
    // This also stops a click on the header from selecting. The order itself comes from the store.
    setSortingEnabled(true);
    header->setSectionsClickable(true);
    rememberColumns(settings, "pool/columns");
    connect(header, &QHeaderView::sortIndicatorChanged, this, &DiffTable::orderChanged);
}

DiffOrder DiffTable::order() const {
    using By = DiffOrder::By;
    constexpr std::array keys{By::Type, By::Trade, By::Stake, By::Stake, By::Status, By::Day, By::Feed};
    const int section = std::clamp<int>(horizontalHeader()->sortIndicatorSection(), Type, FeedName);
    return {keys.at(section), horizontalHeader()->sortIndicatorOrder() == Qt::DescendingOrder};
}

void DiffTable::sortByNextColumn() {
    const int next = (horizontalHeader()->sortIndicatorSection() + 1) % model()->columnCount();
    sortByColumn(next == Unit ? Status : next, Qt::AscendingOrder);
}

void DiffTable::reverseOrder() {
    sortByColumn(horizontalHeader()->sortIndicatorSection(),
                 order().descending ? Qt::AscendingOrder : Qt::DescendingOrder);
}

void DiffTable::setIds(Ids ids, std::int64_t wanted) {
    Ids selected = wanted != 0 ? Ids{wanted} : selectedIds();
    const std::int64_t current = wanted != 0 ? wanted : currentId();
    const bool sameRows = ids == m_ids;
    m_ids = std::move(ids);
    m_fetch.abandon();
    m_pages.clear();
    m_broken = false;
    if (!sameRows) {
        setRows(static_cast<int>(m_ids.size()), [this](int row, int column) { return cellAt(row, column); });
    }
    if (!sameRows || wanted != 0) {
        reselect(std::move(selected), current);
    }
    viewport()->update();
    emit selectionEdited();
}

void DiffTable::reselect(Ids selected, std::int64_t current) {
    std::ranges::sort(selected);
    const auto count = static_cast<int>(m_ids.size());
    const auto isSelected = [&](int row) { return row < count && std::ranges::binary_search(selected, m_ids[row]); };
    const auto span = [this](int first, int last) {
        return QItemSelectionRange(model()->index(first, Type), model()->index(last, FeedName));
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
    selectionModel()->setCurrentIndex(model()->index(row, Type), QItemSelectionModel::NoUpdate);
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
}

DiffTable::Ids DiffTable::selectedIds() const {
    QItemSelection ranges = selectionModel()->selection();
    std::ranges::sort(ranges, {}, &QItemSelectionRange::top);
    Ids selected;
    for (const QItemSelectionRange& range : ranges) {
        selected.insert(selected.end(), m_ids.begin() + range.top(), m_ids.begin() + range.bottom() + 1);
    }
    return selected;
}

std::int64_t DiffTable::currentId() const {
    return currentIndex().isValid() ? m_ids.at(currentIndex().row()) : 0;
}

void DiffTable::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    Table::selectionChanged(selected, deselected);
    emit selectionEdited();
}

Cell DiffTable::cellAt(int row, int column) {
    const std::vector<StoredDiff>* page = m_pages.object(row / pageRows);
    if (page == nullptr) {
        fetch(row / pageRows);
        return {};
    }
    const StoredDiff& diff = page->at(row % pageRows);
    switch (column) {
    case Type:
        return Cell::of(Words::mark(diff.reason), Cell::Look::Pill);
    case Trade:
        return Cell::id(Words::trade(diff.subject));
    case Stake:
        return DiffWords::stake(diff);
    case Unit:
        return Cell::muted(qs(diff.stake.currency.code()));
    case Status:
        return Cell::of(Words::mark(diff.status));
    case BusinessDay:
        return Cell::muted(qs(diff.day.text()));
    default:
        return Cell::muted(qs(m_workspace.feed(diff.feedId).name));
    }
}

/// One page at a time. The repaint that follows it asks for whatever is on the screen by then, so pages that were
/// scrolled past are never fetched.
void DiffTable::fetch(int page) {
    if (m_fetch.running() || m_broken) {
        return;
    }
    const auto rest = std::span(m_ids).subspan(static_cast<std::size_t>(page) * pageRows);
    const Ids ids(rest.begin(), rest.begin() + std::min<std::ptrdiff_t>(pageRows, std::ssize(rest)));
    m_fetch.start(
        m_workspace.lookups(), [ids](workflow::Session& session) { return workflow::diffsById(session, ids); },
        [this, page, count = ids.size()](const Result<std::vector<StoredDiff>>& diffs) {
            m_broken = !diffs || diffs->size() != count;
            if (m_broken) {
                emit failed(diffs ? Error{ErrorCode::NotFound} : diffs.error());
                return;
            }
            m_pages.insert(page, new std::vector(*diffs));
            viewport()->update();
        });
}

} // namespace recondesk::ui
