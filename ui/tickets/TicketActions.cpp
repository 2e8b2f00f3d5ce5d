#include "tickets/TicketActions.h"

#include "approvals/DecisionForms.h"
#include "import/ImportPage.h"
#include "tickets/ProposeDialog.h"
#include "tickets/TicketForms.h"
#include "widgets/IdTable.h"
#include "widgets/Layout.h"
#include "widgets/Notices.h"
#include "widgets/Submit.h"
#include "workflow/Reconcile.h"
#include "workspace/Workspace.h"

#include <QDir>
#include <QMenu>

namespace recondesk::ui {

struct TicketActions::Offer {
    bool claim = false;
    bool propose = false;
    bool close = false;
    bool assign = false;
    bool handBack = false;
    bool prioritise = false;
    bool note = false;
    bool attach = false;
    bool map = false;
    bool runAgain = false;
    bool withdraw = false;
    bool proposal = false;
    bool successor = false;
    bool trail = false;

    /// Those that need to know nothing of a diff but its id.
    static Offer blind(bool single) {
        return {.claim = true,
                .propose = true,
                .close = true,
                .assign = true,
                .handBack = true,
                .prioritise = true,
                .note = true,
                .attach = single};
    }

    static Offer of(const DiffCase& shown, const User& user) {
        const StoredDiff& diff = shown.diff;
        const Proposal* last = lastProposal(shown);
        const bool waits = diff.status == DiffStatus::AwaitingApproval;
        const bool held = diff.status == DiffStatus::InProgress;
        const bool free = isOpen(diff.status) && !waits && !held;
        const bool mine = held && diff.ticket.assigneeId == user.id;
        const bool mayMove = mine || (held && user.mayActAs(Role::Supervisor));
        const auto wordIs = [&](StrangeWord::Step step) {
            return shown.strangeWord && shown.strangeWord->step == step;
        };
        return {.claim = free,
                .propose = (free || mine) && shown.fixable,
                .close = free || mine,
                .assign = free || mayMove,
                .handBack = mayMove,
                .prioritise = isOpen(diff.status),
                .note = true,
                .attach = true,
                .map = wordIs(StrangeWord::Unmapped),
                .runAgain = wordIs(StrangeWord::Mapped),
                .withdraw = waits && last != nullptr && last->proposed.userId == user.id,
                .proposal = wordIs(StrangeWord::Proposed) || (last != nullptr && (waits || !isOpen(diff.status))),
                .successor = diff.supersededBy != 0,
                .trail = true};
    }
};

TicketActions::TicketActions(const PageContext& context, const QString& area, IdTable& diffs)
    : ActionBar(context.commands, area), m_context(context), m_diffs(diffs), m_progress(new JobProgress(m_rerun)) {
    m_progress->setContentsMargins(14, 8, 14, 8);
    layout()->addWidget(m_progress);
    if (context.workspace.user().mayActAs(Role::Operator)) {
        addWorkCommands();
    }
    addRecordCommands();
    enable({});
}

QAction* TicketActions::add(bool Offer::* offered, const QString& name, const QString& title, char letter,
                            std::function<void()> run) {
    return m_commands.emplace_back(addCommand(name, title, letter, std::move(run)), offered).first;
}

void TicketActions::addWorkCommands() {
    m_proposeButton = addButton(add(&Offer::propose, "propose", tr("Propose a fix…"), 'P', [this] { propose(); }),
                                tr("Propose fix"), Button::Primary);
    addButton(add(&Offer::map, "map", tr("Map the status word…"), 'Y',
                  [this] { TicketForms::mapStatus(this, m_context, *m_shown); }),
              tr("Map status"), Button::Primary);
    addButton(
        add(&Offer::runAgain, "runAgain", tr("Run the days with unmapped statuses again"), 'Y', [this] { runAgain(); }),
        tr("Run again"), Button::Primary);
    addButton(add(&Offer::claim, "claim", tr("Claim"), 'M', [this] { claim(); }), tr("Claim"));
    addButton(
        add(&Offer::close, "close", tr("Close without a fix…"), 'X', [this] { TicketForms::close(chosenToFinish()); }),
        tr("Close"));
    addButton(
        add(&Offer::withdraw, "withdraw", tr("Withdraw the proposal…"), 'W',
            [this] { DecisionForms::withdraw({this, m_context, {lastProposal(*m_shown)->id}, Preview::ofProposals}); }),
        tr("Withdraw"));
    menu()->addSeparator();
    add(&Offer::assign, "assign", tr("Assign…"), 'U', [this] { TicketForms::assign(chosen()); });
    m_handBackButton =
        addButton(add(&Offer::handBack, "handBack", tr("Hand back…"), 'B', [this] { TicketForms::handBack(chosen()); }),
                  tr("Hand back"));
    add(&Offer::prioritise, "priority", tr("Set the priority…"), 'I', [this] { TicketForms::prioritise(chosen()); });
    add(&Offer::note, "note", tr("Add a note…"), 'N', [this] {
        Chosen diffs = chosen();
        diffs.done = [this] { emit annotated(); };
        TicketForms::addNote(diffs);
    });
    add(&Offer::attach, "attach", tr("Attach files…"), 'F', [this] { attach(); });
    menu()->addSeparator();
}

void TicketActions::addRecordCommands() {
    m_proposalButton = addButton(
        add(&Offer::proposal, "proposal", tr("Open the proposal or its voucher"), 'V', [this] { openProposal(); }),
        tr("Open proposal"));
    addButton(add(&Offer::successor, "successor", tr("Open the diff that took its place"), 'L',
                  [this] { m_context.go.showDiff(m_shown->diff.supersededBy); }),
              tr("Open the new diff"));
    add(&Offer::trail, "trail", tr("Show the trade's audit trail"), 'T', [this] {
        const StoredDiff& diff = m_shown->diff;
        // By its number, the trail has the rows of the trade's proposals too.
        m_context.go.showAudit(diff.subject.tradeNo.empty()
                                   ? AuditFilter{.object = AuditObject::Diff, .objectId = diff.id}
                                   : AuditFilter{.text = diff.subject.tradeNo});
    });
}

void TicketActions::enable(const Offer& offer) {
    for (const auto& [command, offered] : m_commands) {
        command->setEnabled(offer.*offered);
    }
}

void TicketActions::offerFor(const DiffCase& shown) {
    m_shown = shown;
    const Proposal* last = lastProposal(shown);
    m_proposalButton->setText(last != nullptr && last->posted() ? tr("Open voucher") : tr("Open proposal"));
    if (m_proposeButton != nullptr) {
        m_proposeButton->setText(proposalToAmend(shown) != nullptr ? tr("Amend fix") : tr("Propose fix"));
    }
    enable(Offer::of(shown, m_context.workspace.user()));
    showButtons();
}

void TicketActions::offerForMany() {
    m_shown.reset();
    enable(Offer::blind(false));
    showButtons();
    if (m_proposeButton != nullptr) {
        m_proposeButton->setText(tr("Propose fixes"));
        // There is no room for a fourth button.
        m_handBackButton->hide();
    }
}

void TicketActions::awaitDiff() {
    m_shown.reset();
    enable(m_diffs.ids().empty() ? Offer{} : Offer::blind(true));
}

Chosen TicketActions::chosen() {
    return {this, m_context, m_diffs.chosenIds(), Preview::ofDiffs};
}

Chosen TicketActions::chosenToFinish() {
    Chosen diffs = chosen();
    diffs.done = [this, ids = diffs.ids] { m_diffs.movePast(ids); };
    return diffs;
}

void TicketActions::claim() {
    const Chosen diffs = chosen();
    if (diffs.ids.size() != 1) {
        TicketForms::claim(diffs);
        return;
    }
    awaitDiff();
    m_context.workspace.act(
        this,
        [target = workflow::Target{diffs.ids.front()}, request = freshRequest()](workflow::Session& session) {
            return workflow::only(workflow::claim(session, {&target, 1}, request));
        },
        [this](const Result<std::int64_t>& claimed) {
            if (!claimed) {
                m_context.banner.report(claimed.error());
            }
        });
}

void TicketActions::propose() {
    const Chosen diffs = chosenToFinish();
    if (diffs.ids.size() != 1) {
        TicketForms::proposeAll(diffs);
        return;
    }
    auto* dialog = new ProposeDialog(this, m_context, diffs.ids.front());
    connect(dialog, &QDialog::accepted, this, diffs.done);
    dialog->open();
}

void TicketActions::attach() {
    const auto store = [this, id = chosen().ids.front()](const QStringList& paths) {
        const auto work = [=](workflow::Session& session) -> Result<> {
            for (const QString& path : paths) {
                RD_CHECK(workflow::attach(session, id, QDir::toNativeSeparators(path).toStdString(), freshRequest()));
            }
            return {};
        };
        m_context.workspace.act(this, work, [this](const Result<>& attached) {
            if (!attached) {
                m_context.banner.report(attached.error());
            }
            emit annotated();
        });
    };
    askForFiles(this, {FileRequest::OpenMany, tr("Attach files")}, store);
}

void TicketActions::runAgain() {
    if (m_rerun.running()) {
        return;
    }
    m_rerun.start(
        m_context.workspace.longJobs(),
        [feedId = m_shown->diff.feedId](workflow::Session& session, Progress& progress) {
            return workflow::rerunUnmapped(session, feedId, progress);
        },
        [this](const Result<std::vector<workflow::RunOutcome>>& outcomes) {
            m_progress->follow();
            m_context.workspace.reload();
            ImportPage::announceRerun(outcomes, m_context.banner);
        });
    m_progress->follow();
}

void TicketActions::openProposal() {
    if (m_shown->strangeWord && m_shown->strangeWord->step == StrangeWord::Proposed) {
        m_context.go.showProposal(m_shown->strangeWord->proposalId);
    } else if (const Proposal* last = lastProposal(*m_shown); last->posted()) {
        m_context.go.showVoucher(last->id);
    } else {
        m_context.go.showProposal(last->id);
    }
}

} // namespace recondesk::ui
