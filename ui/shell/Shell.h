#pragma once

#include "domain/Alert.h"
#include "shell/Page.h"
#include "theme/Icon.h"
#include "workflow/Books.h"
#include "workspace/Job.h"

class QBoxLayout;
class QComboBox;
class QStackedWidget;

namespace recondesk::ui {

class ApprovalsPage;
class AuditPage;
class Button;
struct Command;
class ImportDraft;
class ImportPage;
class PoolPage;
class RunsPage;
class VouchersPage;

/// What a signed-in person sees: the navigation rail, the bar at the top, and the pages.
class Shell : public QWidget, private Navigator {
    Q_OBJECT

public:
    Shell(Workspace& workspace, ImportDraft& draft, Commands& commands, QSettings& settings, bool demo);

    Banner& banner() const { return m_context.banner; }
    void importFiles(const QStringList& paths);
    /// See Page::takeOver.
    void takeOver(const Shell& previous);

signals:
    void signOutRequested();
    void alertsFound(const std::vector<recondesk::Alert>& alerts);
    void demoUserChosen(const QString& name);

private:
    struct Entry {
        Page* page;
        QAction* command;
        Button* button;
        std::int64_t workflow::Workload::* count; ///< What its badge counts, or null.
    };

    void showDiff(std::int64_t id) override;
    void showDiffs(const DiffFilter& filter) override;
    void showProposal(std::int64_t id) override;
    void showVoucher(std::int64_t id) override;
    void showAudit(const AuditFilter& filter) override;
    void showDay(std::int64_t feedId, Day day) override;

    void addPages();
    void addPage(Page* page, const Command& command, Icon icon, std::int64_t workflow::Workload::* count = nullptr);
    void addImportPage();
    void addCommands();
    QBoxLayout* topBar();
    void open(Page* page);
    void followWorkspace();
    void openPalette();

    PageContext m_context;
    ImportDraft& m_draft;
    QBoxLayout* m_rail;
    QStackedWidget* m_pages;
    QComboBox* m_feeds;
    bool m_demo;
    PoolPage* m_pool = nullptr;
    ApprovalsPage* m_approvals = nullptr;
    RunsPage* m_runs = nullptr;
    VouchersPage* m_vouchers = nullptr;
    AuditPage* m_audit = nullptr;
    ImportPage* m_import = nullptr;
    std::vector<Entry> m_entries;
    bool m_awaitsFirstPage = true;
    Job m_findDiff;
};

} // namespace recondesk::ui
