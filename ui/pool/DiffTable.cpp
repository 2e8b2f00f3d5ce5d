#include "pool/DiffTable.h"

#include "text/DiffWords.h"
#include "text/Words.h"
#include "workflow/Browse.h"
#include "workspace/Workspace.h"

#include <QHeaderView>

namespace recondesk::ui {

DiffTable::DiffTable(Workspace& workspace, QSettings& settings)
    : PagedTable(tr("Diffs"),
                 {{tr("Type"), 128},
                  {tr("Trade"), 168},
                  {tr("At stake"), 92, Cell::Kind::Number},
                  {{}, 44},
                  {tr("Status"), 110},
                  {tr("Day"), 88},
                  {tr("Feed"), 60}},
                 workspace.lookups(), workflow::diffsById,
                 [this](const StoredDiff& diff, int column) { return cellOf(diff, column); }),
      m_workspace(workspace) {
    setObjectName("diffs");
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

Cell DiffTable::cellOf(const StoredDiff& diff, int column) const {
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

} // namespace recondesk::ui
