#pragma once

#include "domain/Pool.h"
#include "shell/Page.h"
#include "workspace/Job.h"

class QBoxLayout;
class QStackedWidget;

namespace recondesk::ui {

class DiffOutput;
class DiffPane;
class DiffTable;
class FilterBar;
class Label;
class ScrollPane;
class Table;

/// The diff pool: filters, causes, the list with its totals, and the open diff.
class PoolPage : public Page {
    Q_OBJECT

public:
    explicit PoolPage(const PageContext& context);

    /// Sets the filters and the selected feed for the next refresh, and opens `diffId` if it is among the diffs.
    void browse(const DiffFilter& filter, std::int64_t diffId = 0);
    void refresh() override;
    void takeOver(const Page& previous) override;

private:
    struct Listing;

    QBoxLayout* addTools();
    void addListCommands();
    void showListing(const Listing& listing);
    void showCauses();
    void showEmpty();
    void showTotals();

    DiffTable* m_diffs;
    Table* m_causes;
    DiffPane* m_detail;
    ScrollPane* m_empty;
    QStackedWidget* m_body;
    Label* m_count;
    Label* m_stakes;
    DiffOutput* m_output;
    FilterBar* m_filters = nullptr;
    QWidget* m_causesBox = nullptr;
    QAction* m_grouping = nullptr;
    QAction* m_copy = nullptr;
    QAction* m_export = nullptr;

    std::optional<Cause> m_cause;
    PoolSummary m_ofAllCauses;
    PoolSummary m_listed;
    std::int64_t m_wanted = 0;
    Job m_search;
    Job m_sum;
};

} // namespace recondesk::ui
