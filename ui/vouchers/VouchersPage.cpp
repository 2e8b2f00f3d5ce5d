#include "vouchers/VouchersPage.h"

#include "text/Words.h"
#include "vouchers/JournalView.h"
#include "vouchers/OutboxView.h"
#include "vouchers/SuspenseView.h"
#include "widgets/Button.h"
#include "widgets/Layout.h"
#include "workspace/Workspace.h"

#include <QStackedWidget>

namespace recondesk::ui {

VouchersPage::VouchersPage(const PageContext& context) : SectionedPage(context), m_journal(new JournalView(context)) {
    const auto tab = [this](Page* section, const QString& id, const QString& title, Icon icon) {
        return new Button(addSection(section, id, title), title, Button::Chip, icon);
    };
    Button* journalTab = tab(m_journal, "vouchers.journal", tr("Journal"), Icon::BookOpen);
    m_suspenseTab = tab(new SuspenseView(context), "vouchers.suspense", tr("Suspense"), Icon::Hourglass);
    m_outboxTab = tab(new OutboxView(context), "vouchers.outbox", tr("Outbox"), Icon::Send);
    QBoxLayout* tabs = hbox({journalTab, m_suspenseTab, m_outboxTab, Stretch{}}, 2);
    tabs->setContentsMargins(12, 10, 12, 0);
    setLayout(vbox({tabs, Grow{sections()}}, 0));
}

void VouchersPage::refresh() {
    m_suspenseTab->withNote(Words::count(workspace().workload().inSuspense));
    m_outboxTab->withNote(Words::count(workspace().workload().inOutbox));
    SectionedPage::refresh();
}

void VouchersPage::showVoucher(std::int64_t id) {
    m_journal->seek(id);
    openSection(m_journal);
}

} // namespace recondesk::ui
