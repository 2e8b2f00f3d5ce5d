#pragma once

#include "domain/Proposal.h"
#include "shell/Page.h"
#include "widgets/Forms.h"
#include "workflow/Request.h"
#include "workspace/Job.h"

namespace recondesk::workflow {
struct DiffDetail;
struct DraftedFix;
} // namespace recondesk::workflow

namespace recondesk::ui {

class AccountChoices;
class ReasonFields;
class ScrollPane;

/// One diff's drafted fix beside its evidence, to be edited and submitted. It starts from the last proposal, if that
/// was rejected or withdrawn.
class ProposeDialog : public FormDialog {
    Q_OBJECT

public:
    ProposeDialog(QWidget* parent, const PageContext& context, std::int64_t diffId);

private:
    ProposeDialog(QWidget* parent, const PageContext& context, std::int64_t diffId, QBoxLayout* fields);

    void loadDiff();
    void showDiff(const workflow::DiffDetail& detail);
    void editShape(const std::function<void(FixOptions&)>& change);
    void redraft();
    void showFix(const workflow::DraftedFix& fix);
    void offerKinds(const workflow::DraftedFix& fix);
    void offerAccounts(const Entries& entries);
    void submit();

    PageContext m_context;
    workflow::Target m_target;
    QString m_trade;
    FixOptions m_options;
    bool m_linesChanged = true; ///< The accounts on offer are those of another draft's lines.

    Banner* m_cameBack;
    QBoxLayout* m_kindChips;
    std::vector<std::pair<ProposalKind, Button*>> m_kinds;
    Button* m_differenceOnly;
    Button* m_otherAccounts;
    QBoxLayout* m_accountsPlace;
    AccountChoices* m_accounts = nullptr;
    ScrollPane* m_draft;
    ScrollPane* m_evidence;
    ReasonFields* m_reason;
    Job m_load;
};

} // namespace recondesk::ui
