#include "approvals/ProposalSheet.h"

#include "text/Words.h"
#include "tickets/TicketWords.h"
#include "workflow/Books.h"

namespace recondesk::ui {
namespace {

Cells cellsOf(const Proposal& proposal, const std::vector<Feed>& feeds) {
    const std::vector<Money>& stakes = proposal.draft.stakes;
    const bool oneCurrency = stakes.size() == 1;
    return {Cell::number(QString::number(proposal.id)),
            {Words::mark(proposal.draft.kind).word},
            Cell::id(TicketWords::subject(proposal, feeds)),
            oneCurrency ? Cell::number(qs(stakes.front().text())) : Cell{Words::sums(stakes)},
            {oneCurrency ? qs(stakes.front().currency.code()) : QString()},
            {qs(proposal.proposed.userName)},
            {Words::moment(proposal.proposed.time)},
            {Words::rootCause(proposal.rootCause)},
            {qs(proposal.proposed.note)},
            {Words::mark(proposal.status).word},
            {TicketWords::standing(proposal)}};
}

} // namespace

Sheet ProposalSheet::of(const std::vector<std::int64_t>& ids, const std::vector<Feed>& feeds) {
    const Cells header{{tr("Proposal")}, {tr("Kind")},     {tr("Subject")}, {tr("At stake")},
                       {tr("Currency")}, {tr("Proposer")}, {tr("Time")},    {tr("Root cause")},
                       {tr("Note")},     {tr("Status")},   {tr("Decision")}};
    return {header, ids,
            [feeds](workflow::Session& session, std::span<const std::int64_t> batch) -> Result<std::vector<Cells>> {
                RD_TRY(const auto proposals, workflow::proposalsById(session, batch));
                std::vector<Cells> rows(proposals.size());
                std::ranges::transform(proposals, rows.begin(),
                                       [&](const Proposal& proposal) { return cellsOf(proposal, feeds); });
                return rows;
            }};
}

} // namespace recondesk::ui
