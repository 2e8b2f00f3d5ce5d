#include "shell/Shell.h"

#include "alerts/Bell.h"
#include "approvals/ApprovalsPage.h"
#include "audit/AuditPage.h"
#include "import/ImportPage.h"
#include "overview/OverviewPage.h"
#include "pool/PoolPage.h"
#include "reports/ReportsPage.h"
#include "runs/RunsPage.h"
#include "settings/SettingsPage.h"
#include "shell/Commands.h"
#include "shell/Palette.h"
#include "shell/TradeDialog.h"
#include "start/DemoGuide.h"
#include "text/Words.h"
#include "vouchers/VouchersPage.h"
#include "widgets/Button.h"
#include "widgets/Forms.h"
#include "widgets/Label.h"
#include "widgets/Layout.h"
#include "widgets/Notices.h"
#include "workflow/Browse.h"
#include "workflow/Demo.h"
#include "workspace/Workspace.h"

#include <QComboBox>
#include <QFileInfo>
#include <QStackedWidget>

namespace recondesk::ui {

Shell::Shell(Workspace& workspace, ImportDraft& draft, Commands& commands, QSettings& settings, bool demo)
    : m_context{workspace, commands, settings, *new Banner(Banner::Dismissable), *this}, m_draft(draft),
      m_rail(vbox({}, 2)), m_pages(new QStackedWidget), m_feeds(comboBox("feedSelector", tr("Feed"))), m_demo(demo) {
    addPages();
    addCommands();

    const QString place = demo ? tr("Demo workspace") : QFileInfo(workspace.location()).completeBaseName();
    QBoxLayout* brand = padded(hbox({logo(24), new Label(tr("Recondesk"), Label::Lead), Stretch{}}), 6, 0);
    QWidget* rail =
        canvas(padded(vbox({brand, 8, m_rail, Stretch{},
                            new Button(commands.find("help.keys"), tr("Shortcuts"), Button::Row, Icon::Keyboard),
                            padded(hbox({new Label(place, Label::Small, Label::Elide)}), 10, 0)}),
                      8, 12));
    rail->setFixedWidth(164);
    m_context.banner.setObjectName("notice");
    m_context.banner.setContentsMargins(12, 10, 12, 0);
    QBoxLayout* main = vbox({topBar(), divider(), &m_context.banner, Grow{m_pages}}, 0);
    if (demo) {
        main->insertWidget(2, new DemoGuide(m_context));
    }
    setLayout(hbox({rail, divider(Qt::Vertical), main}, 0));

    connect(&workspace, &Workspace::changed, this, &Shell::followWorkspace);
    connect(&workspace, &Workspace::failed, &m_context.banner, &Banner::report);
    followWorkspace();
}

void Shell::addPages() {
    using workflow::Workload;
    const bool works = m_context.workspace.user().mayActAs(Role::Operator);
    m_pool = new PoolPage(m_context, PoolScope::Everyones);
    m_approvals = new ApprovalsPage(m_context);
    m_vouchers = new VouchersPage(m_context);
    m_audit = new AuditPage(m_context);
    m_runs = new RunsPage(m_context);
    addPage(new OverviewPage(m_context), {"go.overview", tr("Overview"), {"Ctrl+1"}}, Icon::Flag);
    addPage(m_pool, {"go.pool", tr("Diff pool"), {"Ctrl+2"}}, Icon::Inbox);
    if (works) {
        addPage(new PoolPage(m_context, PoolScope::Mine), {"go.mine", tr("My tickets"), {"Ctrl+3"}}, Icon::ListChecks,
                &Workload::myTickets);
    }
    addPage(m_approvals, {"go.approvals", tr("Approvals"), {"Ctrl+4"}}, Icon::Stamp, &Workload::toApprove);
    addPage(m_runs, {"go.runs", tr("Runs"), {"Ctrl+5"}}, Icon::CalendarDays);
    if (works) {
        addImportPage();
    }
    addPage(m_vouchers, {"go.vouchers", tr("Vouchers"), {"Ctrl+7"}}, Icon::ReceiptText, &Workload::inOutbox);
    addPage(new ReportsPage(m_context), {"go.reports", tr("Reports"), {"Ctrl+R"}}, Icon::FileText);
    addPage(m_audit, {"go.audit", tr("Audit"), {"Ctrl+8"}}, Icon::ScrollText);
    addPage(new SettingsPage(m_context), {"go.settings", tr("Settings"), {"Ctrl+9"}}, Icon::Settings);
}

void Shell::addImportPage() {
    m_import = new ImportPage(m_context, m_draft);
    connect(m_import, &ImportPage::dayChosen, this, &Shell::showDay);
    addPage(m_import, {"go.import", tr("Import"), {"Ctrl+6"}}, Icon::Upload);
    m_context.commands.add(this, {"import.choose", tr("Choose files to reconcile…"), {"Ctrl+O"}}, [this] {
        ImportPage::chooseFiles(this, [this](const QStringList& paths) { importFiles(paths); });
    });
    connect(&m_draft, &ImportDraft::reconciled, this, [this](const std::vector<workflow::RunOutcome>& outcomes) {
        // The page itself says what was held.
        if (m_import->isVisible() && !m_draft.held().empty()) {
            const auto [tone, text] = ImportPage::summary(outcomes);
            m_context.banner.say(tone, text);
            return;
        }
        // Someone who went on to other work is told, and left where they are.
        if (m_import->isVisible()) {
            const Run& first = outcomes.front().run;
            showDiffs({.feedId = first.feedId, .from = first.day, .to = outcomes.back().run.day});
        }
        ImportPage::announce(outcomes, m_context.banner);
    });
}

void Shell::addPage(Page* page, const Command& command, Icon icon, std::int64_t workflow::Workload::* count) {
    QAction* action = m_context.commands.add(this, command, [this, page] { open(page); });
    action->setCheckable(true);
    m_entries.push_back({page, action, new Button(action, command.title, Button::Row, icon), count});
    m_pages->addWidget(page);
    m_rail->addWidget(m_entries.back().button);
}

void Shell::showDiff(std::int64_t id) {
    m_findDiff.start(
        m_context.workspace.lookups(),
        [id](workflow::Session& session) { return workflow::diffsById(session, std::array{id}); },
        [this](const Result<std::vector<StoredDiff>>& found) {
            if (!found || found->empty()) {
                m_context.banner.report(found ? Error{ErrorCode::NotFound} : found.error());
                return;
            }
            m_pool->browse({.openness = Openness::Any, .text = found->front().subject.tradeNo}, found->front().id);
            open(m_pool);
        });
}

void Shell::showDiffs(const DiffFilter& filter) {
    m_pool->browse(filter);
    open(m_pool);
}

void Shell::showProposal(std::int64_t id) {
    m_approvals->showProposal(id);
    open(m_approvals);
}

void Shell::showVoucher(std::int64_t id) {
    m_vouchers->showVoucher(id);
    open(m_vouchers);
}

void Shell::showAudit(const AuditFilter& filter) {
    m_audit->browse(filter);
    open(m_audit);
}

void Shell::showDay(std::int64_t feedId, Day day) {
    m_runs->seek(feedId, day);
    open(m_runs);
}

void Shell::addCommands() {
    Commands& commands = m_context.commands;
    commands.add(this, {"palette", tr("Find a trade or a command"), {"Ctrl+K"}}, [this] { openPalette(); });
    commands.add(this, {"feed.choose", tr("Choose a feed"), {"Ctrl+Shift+F"}}, [this] { openChoices(m_feeds); });
    commands.add(this, {"refresh", tr("Refresh"), {"F5"}}, [this] {
        m_context.workspace.reload();
        m_context.workspace.patrol();
    });
    for (int number = 1; const User& user : m_demo ? workflow::demoUsers() : std::vector<User>()) {
        const QString name = qs(user.name);
        const Command command{QString("demo.user%1").arg(number),
                              tr("Switch to %1 (%2)").arg(name, Words::name(user.roles)),
                              {QString("Ctrl+D, %1").arg(number)}};
        commands.add(this, command, [this, name] { emit demoUserChosen(name); })
            ->setEnabled(user.name != m_context.workspace.user().name);
        ++number;
    }
    commands.add(this, {"session.signOut", tr("Sign out"), {"Ctrl+Shift+W"}}, [this] { emit signOutRequested(); });
}

QBoxLayout* Shell::topBar() {
    m_feeds->setFixedWidth(200);
    connect(m_feeds, &QComboBox::activated, this, [this](int index) {
        m_context.workspace.selectFeed(index == 0 ? std::nullopt : std::optional(m_feeds->currentData().toLongLong()));
    });

    QAction* palette = m_context.commands.find("palette");
    Button* search = (new Button(palette, palette->text(), Button::Quiet, Icon::Search))->withNote(keysOf(*palette));

    const User& user = m_context.workspace.user();
    Button* account = (new Button(qs(user.name), Button::Quiet, Icon::User))->withNote(Words::name(user.roles));
    account->named("account")->setMenu(
        m_context.commands.menu({"demo.", "theme.", "language.", "session.", "quit"}, account));
    auto* bell = new Bell(m_context);
    connect(bell, &Bell::looked, this, &Shell::alertsFound);
    return padded(hbox({m_feeds, search, Stretch{}, bell, account}), 12, 9);
}

void Shell::open(Page* page) {
    if (page != m_pages->currentWidget()) {
        m_context.banner.clear();
    }
    m_awaitsFirstPage = false;
    m_pages->setCurrentWidget(page);
    for (const Entry& entry : m_entries) {
        entry.command->setChecked(entry.page == page);
    }
    page->refresh();
    page->setFocus();
}

void Shell::followWorkspace() {
    const Workspace& workspace = m_context.workspace;
    m_feeds->clear();
    m_feeds->addItem(tr("All feeds"));
    for (const Feed& feed : workspace.feeds()) {
        m_feeds->addItem(qs(feed.name), static_cast<qlonglong>(feed.id));
        if (workspace.selectedFeed() == feed.id) {
            m_feeds->setCurrentIndex(m_feeds->count() - 1);
        }
    }
    for (const Entry& entry : m_entries) {
        const std::int64_t count = entry.count == nullptr ? 0 : workspace.workload().*entry.count;
        entry.button->withNote(count == 0 ? QString() : Words::count(count));
    }
    if (!m_awaitsFirstPage) {
        m_entries.at(m_pages->currentIndex()).page->refresh();
    } else if (workspace.loaded() && m_demo && DemoGuide::nearlyDone(workspace)) {
        open(m_entries.front().page);
    } else if (workspace.loaded()) {
        open(workspace.runs().empty() && m_import != nullptr ? static_cast<Page*>(m_import) : m_pool);
    }
}

void Shell::openPalette() {
    auto* palette = new Palette(m_context.workspace, m_context.commands, this);
    connect(palette, &Palette::orderChosen, this,
            [this](const QString& tradeNo) { (new TradeDialog(m_context, tradeNo, this))->open(); });
    connect(palette, &Palette::tradeChosen, this, [this](const QString& text, std::int64_t diffId) {
        m_pool->browse({.openness = Openness::Any, .text = text.toStdString()}, diffId);
        open(m_pool);
    });
}

void Shell::importFiles(const QStringList& paths) {
    if (m_import == nullptr) {
        m_context.banner.say(Tone::Warning, tr("Only an operator or a supervisor can import files."));
        return;
    }
    // Someone who has left a held run behind is starting anew, and its files must not join the new ones.
    if (!m_import->isVisible() && !m_draft.held().empty()) {
        m_draft.clear();
    }
    open(m_import);
    if (m_draft.run().running()) {
        m_context.banner.say(Tone::Warning, tr("Wait for this run to end, then add the files again."));
        return;
    }
    m_draft.addFiles(paths);
}

/// The two need not have the same pages: the person's roles may have changed.
void Shell::takeOver(const Shell& previous) {
    for (const Entry& entry : m_entries) {
        for (const Entry& before : previous.m_entries) {
            if (before.command->objectName() != entry.command->objectName()) {
                continue;
            }
            entry.page->takeOver(*before.page);
            if (before.page == previous.m_pages->currentWidget()) {
                open(entry.page);
            }
        }
    }
}

} // namespace recondesk::ui
