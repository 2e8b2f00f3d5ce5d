#include "pool/DiffTable.h"

#include "text/DiffWords.h"
#include "text/Words.h"
#include "tickets/TicketWords.h"
#include "workflow/Browse.h"
#include "workspace/Workspace.h"

#include <QHeaderView>

namespace recondesk::ui {

DiffTable::DiffTable(Workspace& workspace, QSettings& settings, PoolScope scope)
    : PagedTable(tr("Diffs"),
                 {{tr("Type"), 126},
                  {tr("Trade"), 126},
                  {tr("At stake"), 96, Cell::Kind::Number},
                  {{}, 44},
                  {tr("Status"), 112},
                  {{}, 30},
                  {tr("Due"), 92},
                  {tr("Day"), 88},
                  {tr("Feed"), 60}},
                 workspace.lookups(), workflow::diffsById,
                 [this](const StoredDiff& diff, int column) { return cellOf(diff, column); }),
      m_workspace(workspace) {
    setObjectName("diffs");
    QHeaderView* header = horizontalHeader();
    if (scope == PoolScope::Mine) {
        header->setSortIndicator(Due, Qt::AscendingOrder);
    } else {
        header->setSortIndicator(Stake, Qt::DescendingOrder);
    }
    // This also stops a click on the header from selecting. The order itself comes from the store.
    setSortingEnabled(true);
    header->setSectionsClickable(true);
    rememberColumns(settings, areaOf(scope) + "/header");
    connect(&workspace, &Workspace::ticked, this, [this] { viewport()->update(); });
    connect(header, &QHeaderView::sortIndicatorChanged, this, &DiffTable::orderChanged);
}

DiffOrder DiffTable::order() const {
    using By = DiffOrder::By;
    constexpr std::array keys{By::Type,    By::Trade,   By::Stake, By::Stake, By::Status,
                              By::Urgency, By::Urgency, By::Day,   By::Feed};
    const int section = std::clamp<int>(horizontalHeader()->sortIndicatorSection(), Type, FeedName);
    return {keys.at(section), horizontalHeader()->sortIndicatorOrder() == Qt::DescendingOrder};
}

void DiffTable::sortByNextColumn() {
    const int next = (horizontalHeader()->sortIndicatorSection() + 1) % model()->columnCount();
    sortByColumn(next == Unit || next == Rank ? next + 1 : next, Qt::AscendingOrder);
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
        return Cell::of(TicketWords::stage(diff));
    case Rank:
        return diff.ticket.priority == Priority::Normal || !isOpen(diff.status)
                   ? Cell{}
                   : Cell::of(Words::mark(diff.ticket.priority));
    case Due:
        return TicketWords::countdown(Deadline::of(diff), m_workspace.now());
    case BusinessDay:
        return Cell::muted(qs(diff.day.text()));
    default:
        return Cell::muted(qs(m_workspace.feed(diff.feedId).name));
    }
}

} // namespace recondesk::ui
