#pragma once

#include "domain/Pool.h"
#include "pool/PoolScope.h"
#include "shell/Page.h"
#include "workspace/Job.h"

class QBoxLayout;

namespace recondesk::ui {

class DiffPane;
class DiffTable;
class FilterBar;
class ListBody;
class SheetOutput;
class Table;

/// The diff pool, or one person's tickets: filters, causes, the list with its totals, and the chosen diff.
class PoolPage : public Page {
    Q_OBJECT

public:
    PoolPage(const PageContext& context, PoolScope scope);

    /// Sets the filters and the selected feed for the next refresh, and opens `diffId` if it is among the diffs.
    void browse(const DiffFilter& filter, std::int64_t diffId = 0);
    void refresh() override;
    void takeOver(const Page& previous) override;

private:
    struct Listing;

    QBoxLayout* addTools();
    void addListCommands();
    void takeNext();
    void searchAnew();
    void showListing(const Listing& listing);
    void showCauses();
    QBoxLayout* emptiness() const;
    void followSelection();

    PoolScope m_scope;
    QString m_area;
    DiffTable* m_diffs;
    Table* m_causes;
    DiffPane* m_detail;
    SheetOutput* m_output;
    ListBody* m_body = nullptr;
    FilterBar* m_filters = nullptr;
    QWidget* m_causesBox = nullptr;
    QAction* m_grouping = nullptr;
    QAction* m_takeNext = nullptr;

    std::optional<Cause> m_cause;
    PoolSummary m_ofAllCauses;
    PoolSummary m_listed;
    std::int64_t m_wanted = 0;
    bool m_newSearch = true; ///< Otherwise the list is the same one, and the person keeps their place in it.
    Job m_search;
    Job m_sum;
};

} // namespace recondesk::ui
