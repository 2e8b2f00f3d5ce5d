#pragma once

#include "approvals/ProposalCase.h"
#include "shell/Page.h"
#include "workspace/Job.h"

class QBoxLayout;

namespace recondesk::ui {

class DecisionBar;
class IdTable;
class ScrollPane;

/// What is chosen in a list of proposals, over what can be done with it. Of one proposal it shows who made it and why,
/// what it would do, and the evidence.
class ProposalPane : public QWidget {
    Q_OBJECT

public:
    ProposalPane(const PageContext& context, IdTable& proposals);

    /// 0 for none.
    void open(std::int64_t id);
    void showMany(std::int64_t count, const QString& sums);

signals:
    /// By this person, just now.
    void decided();

private:
    QBoxLayout* content(const ProposalCase& shown);
    QBoxLayout* heading(const Proposal& proposal) const;
    QBoxLayout* reasons(const ProposalCase& shown) const;
    QBoxLayout* evidence(const ProposalCase& shown);

    PageContext m_context;
    ScrollPane* m_body;
    DecisionBar* m_actions;
    std::int64_t m_shownId = 0;
    Job m_load;
};

} // namespace recondesk::ui
