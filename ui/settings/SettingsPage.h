#pragma once

#include "widgets/SectionedPage.h"
#include "workspace/Job.h"

class QBoxLayout;

namespace recondesk::ui {

class Label;
class SettingsDraft;

/// The sections edit one draft, which is reviewed and saved as a whole.
class SettingsPage : public SectionedPage {
    Q_OBJECT

public:
    explicit SettingsPage(const PageContext& context);

    void refresh() override;
    void takeOver(const Page& previous) override;

private:
    QWidget* sectionList();
    QWidget* saveBar();
    QWidget* pendingBar();
    void review();

    SettingsDraft* m_draft;
    QWidget* m_pendingBar = nullptr;
    Label* m_pendingText = nullptr;
    std::vector<std::int64_t> m_pending;
    Job m_findPending;
};

} // namespace recondesk::ui
