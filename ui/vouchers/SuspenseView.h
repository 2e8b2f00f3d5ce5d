#pragma once

#include "domain/Voucher.h"
#include "shell/Page.h"
#include "text/Cell.h"
#include "workflow/Books.h"
#include "workspace/Job.h"

class QBoxLayout;

namespace recondesk::ui {

class IdTable;
class Label;
class ListBody;

/// The open suspense items, oldest first, under their ageing.
class SuspenseView : public Page {
    Q_OBJECT

public:
    explicit SuspenseView(const PageContext& context);

    void refresh() override;
    /// Such as "8 to 30 days".
    static QString agesOf(const std::vector<workflow::AgeBand>& bands, std::size_t index);

private:
    struct Listing;
    class ItemTable;

    QBoxLayout* addTools();
    void showListing(const Listing& listing);
    void showAgeing(const Listing& listing);
    void followSelection();
    const SuspenseItem* current() const;
    Cells cellsOf(const SuspenseItem& item) const;
    Mark statusOf(const SuspenseItem& item) const;

    std::map<std::int64_t, SuspenseItem> m_items;
    std::map<std::int64_t, std::int64_t> m_opposites;
    IdTable* m_table;
    ListBody* m_body;
    Label* m_hint;
    QBoxLayout* m_ageingSlot;
    QWidget* m_ageing = nullptr;
    QAction* m_voucher = nullptr;
    QAction* m_proposal = nullptr;
    QAction* m_clear = nullptr;
    QAction* m_offset = nullptr;
    Job m_load;
};

} // namespace recondesk::ui
