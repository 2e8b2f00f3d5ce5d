#pragma once

#include "shell/Page.h"
#include "workflow/Reports.h"
#include "workspace/Job.h"

class QAction;
class QBoxLayout;

namespace recondesk::ui {

class JobProgress;
class PeriodEdit;
class ReportView;
class SignOffBar;

/// One report of one period, its export, and the period's sign-off.
class ReportsPage : public Page {
    Q_OBJECT

public:
    explicit ReportsPage(const PageContext& context);

    void refresh() override;
    void takeOver(const Page& previous) override;

private:
    struct Loaded;

    QBoxLayout* kinds();
    QWidget* exports();
    void chooseKind(ReportKind kind);
    workflow::ReportRequest chosen() const;
    /// Proposes a name with the period, in the folder of the last export.
    void askWhere(const QString& stem, const QString& ending, const QString& filter,
                  const std::function<void(const QString&)>& save);
    void exportReport(const QString& ending, const QString& filter);
    void exportPack();
    void tellSaved(const QString& path, const Result<>& saved);

    ReportKind m_kind = ReportKind::Proof;
    std::optional<std::int64_t> m_version;
    bool m_periodChosen = false;
    std::vector<QAction*> m_kinds;
    PeriodEdit* m_period;
    SignOffBar* m_signOff;
    ReportView* m_view;
    Job m_load;
    Job m_save;
    JobProgress* m_saving;
};

} // namespace recondesk::ui
