#include "approvals/DecisionBar.h"

#include "approvals/DecisionForms.h"
#include "tickets/DiffCase.h"
#include "tickets/ProposeDialog.h"
#include "widgets/IdTable.h"
#include "widgets/Label.h"
#include "workspace/Workspace.h"

#include <QMenu>

namespace recondesk::ui {

DecisionBar::DecisionBar(const PageContext& context, IdTable& proposals)
    : ActionBar(context.commands, "approvals"), m_context(context), m_proposals(proposals),
      m_remark(new Label({}, Label::Muted, Label::Elide)) {
    addDecisions();
    addLinks();
    addRemark(m_remark);
    offerNothing();
}

void DecisionBar::addDecisions() {
    const User& user = m_context.workspace.user();
    if (user.mayActAs(Role::Supervisor)) {
        addButton(addCommand("approve", tr("Approve…"), 'Y', [this] { DecisionForms::approve(chosen()); }),
                  tr("Approve"), Button::Primary);
        addButton(addCommand("reject", tr("Reject…"), 'X', [this] { DecisionForms::reject(chosen()); }), tr("Reject"));
    }
    if (user.mayActAs(Role::Operator)) {
        addButton(addCommand("amend", tr("Amend the fix…"), 'P',
                             [this] { (new ProposeDialog(this, m_context, m_shown->detail->diff.id))->open(); }),
                  tr("Amend fix"), Button::Primary);
    }
    if (user.mayActAs(Role::Operator) || user.mayActAs(Role::Admin)) {
        addButton(addCommand("withdraw", tr("Withdraw…"), 'W',
                             [this] {
                                 // It stays on the screen, to be amended.
                                 Chosen proposals = chosen();
                                 proposals.done = {};
                                 DecisionForms::withdraw(proposals);
                             }),
                  tr("Withdraw"));
    }
    menu()->addSeparator();
}

void DecisionBar::addLinks() {
    addButton(addCommand("successor", tr("Open the proposal that took its place"), 'L',
                         [this] { m_context.go.showProposal(m_shown->successor()->id); }),
              tr("Open the new proposal"));
    addButton(addCommand("voucher", tr("Open the voucher"), 'V', [this] { m_context.go.showVoucher(voucherId()); }),
              tr("Open voucher"));
    addCommand("diff", tr("Open the diff"), 'D', [this] { m_context.go.showDiff(m_shown->detail->diff.id); });
    addCommand("trail", tr("Show the proposal's audit trail"), 'T',
               [this] { m_context.go.showAudit({.object = AuditObject::Proposal, .objectId = m_shown->proposal.id}); });
}

void DecisionBar::offer(const QString& name, bool offered) {
    if (QAction* found = command(name)) {
        found->setEnabled(offered);
    }
}

void DecisionBar::offerNothing() {
    m_shown.reset();
    m_remark->clear();
    for (QAction* action : menu()->actions()) {
        action->setEnabled(action->isSeparator());
    }
}

void DecisionBar::offerForMany() {
    offerNothing();
    for (const QString name : {"approve", "reject", "withdraw"}) {
        offer(name, true);
    }
    showButtons();
}

void DecisionBar::offerFor(const ProposalCase& shown) {
    m_shown = shown;
    const Proposal& proposal = shown.proposal;
    const std::int64_t me = m_context.workspace.user().id;
    const bool pending = proposal.status == ProposalStatus::Pending;
    const bool mine = proposal.proposed.userId == me;
    const Proposal* amendable = shown.detail ? proposalToAmend(*shown.detail) : nullptr;
    offer("approve", proposal.awaits(me));
    offer("reject", pending && !mine);
    offer("withdraw", pending && mine);
    offer("amend", mine && amendable != nullptr && amendable->id == proposal.id);
    offer("successor", shown.successor() != nullptr);
    offer("voucher", voucherId() != 0);
    offer("diff", shown.detail.has_value());
    offer("trail", true);
    m_remark->setText(pending ? whyNotDecide(proposal) : QString());
    showButtons();
}

QString DecisionBar::whyNotDecide(const Proposal& proposal) const {
    const User& user = m_context.workspace.user();
    if (proposal.proposed.userId == user.id) {
        return tr("You proposed this, so you cannot approve it.");
    }
    if (!user.mayActAs(Role::Supervisor)) {
        return tr("Only a supervisor can approve or reject it.");
    }
    return proposal.awaits(user.id) ? QString() : tr("You have approved it already.");
}

/// Its own, or else the one that it would cancel; 0 for none.
std::int64_t DecisionBar::voucherId() const {
    const Proposal& proposal = m_shown->proposal;
    if (proposal.posted()) {
        return proposal.id;
    }
    return proposal.draft.cancels.empty() ? 0 : proposal.draft.cancels.front();
}

Chosen DecisionBar::chosen() {
    const Preview::Ids ids = m_shown ? Preview::Ids{m_shown->proposal.id} : m_proposals.chosenIds();
    return {this, m_context, ids, Preview::ofProposals, [this, ids] {
                m_proposals.movePast(ids);
                emit decided();
            }};
}

} // namespace recondesk::ui
