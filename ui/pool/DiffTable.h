#pragma once

#include "domain/Pool.h"
#include "pool/PoolScope.h"
#include "widgets/PagedTable.h"

namespace recondesk::ui {

class Workspace;

/// The list of diffs, and its order.
class DiffTable : public PagedTable<StoredDiff> {
    Q_OBJECT

public:
    DiffTable(Workspace& workspace, QSettings& settings, PoolScope scope);

    DiffOrder order() const;
    void sortByNextColumn();
    void reverseOrder();

signals:
    void orderChanged();

private:
    enum Section : std::uint8_t { Type, Trade, Stake, Unit, Status, Rank, Due, BusinessDay, FeedName };

    Cell cellOf(const StoredDiff& diff, int column) const;

    Workspace& m_workspace;
};

} // namespace recondesk::ui
