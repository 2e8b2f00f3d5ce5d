#pragma once

#include "shell/Page.h"
#include "workspace/Job.h"

class QBoxLayout;
class QComboBox;

namespace recondesk::ui {

class IdTable;
class ListBody;
class SearchEdit;
class VoucherPane;

/// The posted vouchers, the latest number first, beside the detail of one.
class JournalView : public Page {
    Q_OBJECT

public:
    explicit JournalView(const PageContext& context);

    void refresh() override;
    void takeOver(const Page& previous) override;
    /// Drops the filters, so that the next refresh can select this voucher.
    void seek(std::int64_t id);

private:
    struct Listing;

    QBoxLayout* filters();
    void showListing(const Listing& listing);
    void showTotals();

    IdTable* m_vouchers;
    VoucherPane* m_detail;
    ListBody* m_body;
    SearchEdit* m_text;
    QComboBox* m_periods;
    QAction* m_print;
    std::string m_period;
    std::int64_t m_wanted = 0;
    std::vector<std::int64_t> m_summed;
    Job m_search;
    Job m_sum;
};

} // namespace recondesk::ui
