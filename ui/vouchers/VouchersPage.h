#pragma once

#include "widgets/SectionedPage.h"

namespace recondesk::ui {

class Button;
class JournalView;

/// The workspace's own books: the journal, suspense, and the outbox to the real ledger.
class VouchersPage : public SectionedPage {
    Q_OBJECT

public:
    explicit VouchersPage(const PageContext& context);

    void refresh() override;
    void showVoucher(std::int64_t id);

private:
    JournalView* m_journal;
    Button* m_suspenseTab;
    Button* m_outboxTab;
};

} // namespace recondesk::ui
