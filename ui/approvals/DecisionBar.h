#pragma once

#include "approvals/ProposalCase.h"
#include "shell/Page.h"
#include "tickets/ActionBar.h"

namespace recondesk::ui {

struct Chosen;
class IdTable;
class Label;

/// What can be done with the proposals that are chosen in a list. It offers what is likely to work; the core decides.
class DecisionBar : public ActionBar {
    Q_OBJECT

public:
    DecisionBar(const PageContext& context, IdTable& proposals);

    void offerFor(const ProposalCase& shown);
    void offerForMany();
    /// Until the chosen proposal is on the screen: nothing is approved unseen.
    void offerNothing();

signals:
    void decided();

private:
    void addDecisions();
    void addLinks();
    void offer(const QString& name, bool offered);
    Chosen chosen();
    std::int64_t voucherId() const;
    QString whyNotDecide(const Proposal& proposal) const;

    PageContext m_context;
    IdTable& m_proposals;
    std::optional<ProposalCase> m_shown;
    Label* m_remark;
};

} // namespace recondesk::ui
