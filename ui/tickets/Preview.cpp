#include "tickets/Preview.h"

#include "text/DiffWords.h"
#include "text/Words.h"
#include "tickets/TicketWords.h"
#include "workflow/Books.h"
#include "workflow/Setup.h"

namespace recondesk::ui {
namespace {

/// So that a selection of any size is never in memory whole.
template <typename Fetch, typename Take>
Result<> inBatches(workflow::Session& session, std::span<const std::int64_t> ids, Fetch fetch, Take take) {
    while (!ids.empty()) {
        const std::size_t batch = std::min<std::size_t>(ids.size(), 2000);
        RD_TRY(const auto rows, fetch(session, ids.first(batch)));
        std::ranges::for_each(rows, take);
        ids = ids.subspan(batch);
    }
    return {};
}

} // namespace

Result<Preview> Preview::ofDiffs(workflow::Session& session, const Ids& ids) {
    Preview preview{.heading = DiffWords::diffs(std::ssize(ids))};
    RD_CHECK(inBatches(session, ids, workflow::diffsById, [&](const StoredDiff& diff) {
        preview.targets.push_back({diff.id, diff.version});
        preview.labels.push_back(Words::trade(diff.subject));
        if (ids.size() == 1) {
            preview.heading =
                dotted({Words::mark(diff.reason).word, preview.labels.back(), qs(diff.ticket.assigneeName)});
        }
    }));
    RD_TRY(const PoolSummary summary, workflow::summarise(session, ids));
    preview.sums = Words::stakes(summary.stakes);
    return preview;
}

Result<Preview> Preview::ofProposals(workflow::Session& session, const Ids& ids) {
    Preview preview{.heading = TicketWords::proposals(std::ssize(ids))};
    RD_TRY(const std::vector<Feed> feeds, workflow::listFeeds(session));
    RD_CHECK(inBatches(session, ids, workflow::proposalsById, [&](const Proposal& proposal) {
        preview.targets.push_back({proposal.id});
        preview.labels.push_back(TicketWords::subject(proposal, feeds));
        if (ids.size() == 1) {
            preview.heading = dotted({Words::mark(proposal.draft.kind).word, preview.labels.back()});
        }
    }));
    RD_TRY(const std::vector<Money> sums, workflow::sumOfProposals(session, ids));
    preview.sums = Words::sums(sums);
    return preview;
}

Action afterClaiming(Action action) {
    return [action = std::move(action)](workflow::Session& session,
                                        workflow::Targets diffs) -> Result<workflow::Outcomes> {
        RD_TRY(workflow::Outcomes outcomes, workflow::claim(session, diffs));
        // Claiming has checked the versions, and moved them on.
        std::vector<workflow::Target> held;
        for (const workflow::Outcome& outcome : outcomes) {
            if (!outcome.error) {
                held.push_back({outcome.id});
            }
        }
        RD_TRY(const workflow::Outcomes acted, held.empty() ? workflow::Outcomes() : action(session, held));
        for (std::size_t next = 0; workflow::Outcome& outcome : outcomes) {
            if (!outcome.error) {
                outcome = acted.at(next++);
            }
        }
        return outcomes;
    };
}

} // namespace recondesk::ui
