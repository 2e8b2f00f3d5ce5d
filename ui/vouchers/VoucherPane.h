#pragma once

#include "domain/Proposal.h"
#include "shell/Page.h"
#include "widgets/Layout.h"
#include "workspace/Job.h"

namespace recondesk::ui {

/// One posted voucher: its entries, who answers for it, and what became of it.
class VoucherPane : public ScrollPane {
    Q_OBJECT

public:
    explicit VoucherPane(const PageContext& context);

    /// 0 for none.
    void open(std::int64_t id);

private:
    struct Detail;

    void showDetail(const Detail& detail);
    QBoxLayout* steps(const Detail& detail);
    QBoxLayout* links(const Detail& detail);
    void enableCommands(const Detail* detail);

    PageContext m_context;
    Proposal m_voucher;
    QAction* m_diff;
    QAction* m_trail;
    QAction* m_cancel = nullptr;
    Job m_load;
};

} // namespace recondesk::ui
