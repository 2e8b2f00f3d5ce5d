#pragma once

#include "domain/Pool.h"
#include "widgets/Table.h"
#include "workspace/Job.h"

#include <QCache>

namespace recondesk::ui {

class Workspace;

/// The list of diffs. It holds every id, and only a few pages of rows.
class DiffTable : public Table {
    Q_OBJECT

public:
    using Ids = std::vector<std::int64_t>;

    DiffTable(Workspace& workspace, QSettings& settings);

    DiffOrder order() const;
    void sortByNextColumn();
    void reverseOrder();
    const Ids& ids() const { return m_ids; }
    /// Keeps the selection by id. `wanted`, if it is in the list, takes its place.
    void setIds(Ids ids, std::int64_t wanted = 0);
    /// In the list's order.
    Ids selectedIds() const;
    /// 0 for none.
    std::int64_t currentId() const;

signals:
    void orderChanged();
    void selectionEdited();
    void failed(const recondesk::Error& error);

protected:
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;

private:
    enum Section : std::uint8_t { Type, Trade, Stake, Unit, Status, BusinessDay, FeedName };

    Cell cellAt(int row, int column);
    void fetch(int page);
    void reselect(Ids selected, std::int64_t current);

    Workspace& m_workspace;
    Ids m_ids;
    QCache<int, std::vector<StoredDiff>> m_pages;
    Job m_fetch;
    bool m_broken = false; ///< A page failed to load, and asking again at each repaint would never end.
};

} // namespace recondesk::ui
