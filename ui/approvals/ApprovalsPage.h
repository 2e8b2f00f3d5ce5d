#pragma once

#include "domain/Proposal.h"
#include "shell/Page.h"
#include "text/Cell.h"
#include "workspace/Job.h"

class QBoxLayout;

namespace recondesk::ui {

class IdTable;
class ListBody;
class ProposalPane;
class SearchEdit;
class SheetOutput;

/// Proposals of every kind: those that wait, the longest first, and those that were decided.
class ApprovalsPage : public Page {
    Q_OBJECT

public:
    explicit ApprovalsPage(const PageContext& context);

    /// Sets the filters for the next refresh, so that it opens this proposal.
    void showProposal(std::int64_t id);
    void refresh() override;
    void takeOver(const Page& previous) override;

protected:
    void hideEvent(QHideEvent* event) override;

private:
    using Ids = std::vector<std::int64_t>;
    enum View : std::uint8_t { Pending, Mine, All };

    QBoxLayout* addViews();
    void setView(View view);
    void searchAnew();
    Cell cellOf(const Proposal& proposal, int column) const;
    void showIds(Ids ids);
    QBoxLayout* emptiness() const;
    void followSelection();

    IdTable* m_proposals;
    ProposalPane* m_detail;
    SearchEdit* m_text;
    SheetOutput* m_output;
    ListBody* m_body;
    std::array<QAction*, 3> m_views{};
    View m_view = Pending;
    std::optional<std::int64_t> m_feedId; ///< Of the last search.
    std::int64_t m_wanted = 0;
    /// The proposal being read stays in the list when someone else ends it. The reader then learns who did, and does
    /// not find another in its place.
    bool m_keepsCurrent = false;
    Job m_search;
    Job m_sum;
};

} // namespace recondesk::ui
