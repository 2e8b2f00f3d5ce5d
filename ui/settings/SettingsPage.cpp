#include "settings/SettingsPage.h"

#include "audit/ChangesView.h"
#include "settings/AccountsSection.h"
#include "settings/CausesSection.h"
#include "settings/DeadlinesSection.h"
#include "settings/FeedsSection.h"
#include "settings/LimitsSection.h"
#include "settings/OutboxSection.h"
#include "settings/PostingSection.h"
#include "settings/SettingWords.h"
#include "settings/StatusSection.h"
#include "settings/UsersSection.h"
#include "shell/Commands.h"
#include "text/Words.h"
#include "widgets/Button.h"
#include "widgets/FittedPane.h"
#include "widgets/Label.h"
#include "widgets/Notices.h"
#include "widgets/Submit.h"
#include "workflow/Setup.h"

#include <QLineEdit>
#include <QStackedWidget>

namespace recondesk::ui {
namespace {

/// Hidden until it has something to say.
QWidget* bar(Icon icon, Tone tone, Label* text, QLayout* buttons) {
    QWidget* strip =
        canvas(vbox({divider(), padded(hbox({new IconTile(icon, tone, 28), Grow{text}, buttons}, 10), 16, 9)}, 0));
    strip->hide();
    return strip;
}

} // namespace

SettingsPage::SettingsPage(const PageContext& context) : SectionedPage(context), m_draft(new SettingsDraft(this)) {
    setLayout(hbox({sectionList(), divider(Qt::Vertical), vbox({Grow{sections()}, pendingBar(), saveBar()}, 0)}, 0));
}

QWidget* SettingsPage::sectionList() {
    QBoxLayout* list = padded(vbox({}, 2), 8, 12);
    const auto add = [&](Section* section, const QString& id, Icon icon) {
        QAction* command = addSection(section, "settings." + id, section->title());
        list->addWidget(new Button(command, section->title(), Button::Row, icon));
    };
    add(new UsersSection(context(), *m_draft), "users", Icon::Users);
    add(new FeedsSection(context(), *m_draft), "feeds", Icon::Layers);
    add(new StatusSection(context(), *m_draft), "statuses", Icon::ArrowLeftRight);
    add(new AccountsSection(context(), *m_draft), "accounts", Icon::BookOpen);
    add(new PostingSection(context(), *m_draft), "posting", Icon::ReceiptText);
    add(new OutboxSection(context(), *m_draft), "outbox", Icon::Send);
    add(new DeadlinesSection(context(), *m_draft), "deadlines", Icon::AlarmClock);
    add(new CausesSection(context(), *m_draft), "causes", Icon::Tag);
    add(new LimitsSection(context(), *m_draft), "limits", Icon::ShieldCheck);
    list->addStretch();
    QAction* history =
        context().commands.add(this, {"settings.history", tr("Show the history of the settings"), {"Alt+H"}},
                               [this] { context().go.showAudit({.object = AuditObject::Settings}); });
    list->addWidget(new Button(history, tr("History of changes"), Button::Row, Icon::History));
    QWidget* side = panel(list);
    side->setFixedWidth(204);
    return side;
}

QWidget* SettingsPage::saveBar() {
    auto* text = new Label({}, Label::Strong, Label::Elide);
    QBoxLayout* buttons = hbox({});
    QWidget* strip = bar(Icon::Pencil, Tone::Warning, text, buttons);
    Commands& commands = context().commands;
    QAction* discard = commands.add(strip, {"settings.discard", tr("Discard the changes"), {"Ctrl+Shift+Z"}},
                                    [this] { m_draft->discard(); });
    QAction* save = commands.add(strip, {"settings.save", tr("Review and save…"), {"Ctrl+S"}}, [this] { review(); });
    buttons->addWidget(new Button(discard, tr("Discard")));
    buttons->addWidget(new Button(save, save->text(), Button::Primary));
    connect(m_draft, &SettingsDraft::changed, this, [this, strip, text] {
        const auto count = std::ssize(m_draft->changes());
        text->setText(count == 1 ? tr("1 change is not saved yet")
                                 : tr("%1 changes are not saved yet").arg(Words::count(count)));
        strip->setVisible(count > 0);
    });
    return strip;
}

QWidget* SettingsPage::pendingBar() {
    m_pendingText = new Label({}, Label::Body, Label::Elide);
    QBoxLayout* buttons = hbox({});
    m_pendingBar = bar(Icon::Hourglass, Tone::Info, m_pendingText, buttons);
    QAction* open = context().commands.add(m_pendingBar,
                                           {"settings.pending", tr("Open the change that awaits approval"), {"Alt+P"}},
                                           [this] { context().go.showProposal(m_pending.front()); });
    buttons->addWidget(new Button(open, tr("Open")));
    return m_pendingBar;
}

void SettingsPage::refresh() {
    m_draft->rebase(workspace().settings());
    const ProposalFilter pending{.statuses = {ProposalStatus::Pending},
                                 .kinds = {ProposalKind::Settings, ProposalKind::Access, ProposalKind::Password}};
    m_findPending.start(
        workspace().searches(),
        [pending](workflow::Session& session) { return workflow::proposalIds(session, pending); },
        [this](const Result<std::vector<std::int64_t>>& ids) {
            if (!ids) {
                context().banner.report(ids.error());
                return;
            }
            m_pending = *ids;
            m_pendingText->setText(m_pending.size() == 1
                                       ? tr("1 proposal awaits approval. These pages show what holds until then.")
                                       : tr("%1 proposals await approval. These pages show what holds until then.")
                                             .arg(Words::count(std::ssize(m_pending))));
            m_pendingBar->setVisible(!m_pending.empty());
        });
}

void SettingsPage::takeOver(const Page& previous) {
    SectionedPage::takeOver(previous);
    m_draft->takeOver(*static_cast<const SettingsPage&>(previous).m_draft);
}

void SettingsPage::review() {
    const FieldChanges changes = m_draft->changes();
    auto* shown = new FittedPane;
    shown->hold(new ChangesView(changes, workspace().feeds()));
    QLineEdit* reason = noteEdit("reason");
    auto* about = new Label(tr("An admin's set-up before the first run holds at once. Any other change goes to a "
                               "supervisor for approval."),
                            Label::Muted, Label::Wrap);
    auto* form = new FormDialog(this, tr("Review the changes"), tr("Save"),
                                vbox({about, shown, field(tr("Reason"), reason)}, 12));
    const auto prepare = [changes, reason, feeds = workspace().feeds()] {
        return [changes, feeds, request = freshRequest(reason->text())](workflow::Session& session) {
            return workflow::changeSettings(session, changes, request).transform_error([&feeds](const Error& error) {
                return SettingWords::titled(error, feeds);
            });
        };
    };
    openForm<std::int64_t>(form, workspace(), prepare, [this](std::int64_t proposalId) {
        m_draft->discard();
        if (proposalId == 0) {
            context().banner.say(Tone::Success, tr("Applied. The new settings hold from now on."));
        } else {
            context().banner.say(Tone::Info,
                                 tr("Sent for approval as proposal %1. Nothing changes until a supervisor approves it.")
                                     .arg(proposalId));
        }
    });
}

} // namespace recondesk::ui
