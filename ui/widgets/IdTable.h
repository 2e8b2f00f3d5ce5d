#pragma once

#include "domain/Error.h"
#include "widgets/Table.h"

namespace recondesk::ui {

/// A list of stored things, whose selection is kept by id. PagedTable gives it its rows.
class IdTable : public Table {
    Q_OBJECT

public:
    using Ids = std::vector<std::int64_t>;
    /// Where to go when the current row has left the list.
    enum Fallback : std::uint8_t { ToFirst, ToNeighbour };

    IdTable(const QString& name, const std::vector<Column>& columns);

    const Ids& ids() const { return m_ids; }
    /// Keeps the selection. `wanted`, if it is in the list, takes its place.
    void setIds(Ids ids, std::int64_t wanted = 0, Fallback fallback = ToFirst);
    /// In the list's order.
    Ids selectedIds() const;
    /// What a command acts on: the selection, or else the current row.
    Ids chosenIds() const;
    /// 0 for none.
    std::int64_t currentId() const;
    /// Selects the nearest row that is not among `done`, if the current one is.
    void movePast(Ids done);

signals:
    void selectionEdited();
    void failed(const recondesk::Error& error);

protected:
    virtual Cell cellAt(int row, int column) = 0;
    /// The rows that were fetched may have changed.
    virtual void expireRows() = 0;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;

private:
    /// The first id that fits, from the current row down, or else up; 0 for none.
    std::int64_t nearest(const std::function<bool(std::int64_t)>& fits) const;
    void reselect(Ids selected, std::int64_t current);

    Ids m_ids;
};

} // namespace recondesk::ui
