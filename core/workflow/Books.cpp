#include "workflow/Books.h"

#include "store/Deliveries.h"
#include "store/Journal.h"
#include "store/PoolQueries.h"
#include "store/Proposals.h"
#include "store/Suspense.h"

#include <algorithm>

namespace recondesk::workflow {

Result<std::vector<std::int64_t>> proposalIds(Session& session, const ProposalFilter& filter, ProposalOrder order) {
    return store::proposalIds(session.database(), filter, order);
}

Result<std::vector<Proposal>> proposalsById(Session& session, std::span<const std::int64_t> ids) {
    return store::proposalsById(session.database(), ids);
}

Result<Proposal> proposalById(Session& session, std::int64_t id) {
    RD_TRY(auto found, proposalsById(session, {&id, 1}));
    return std::move(found.front());
}

Result<std::vector<Money>> sumOfProposals(Session& session, std::span<const std::int64_t> ids) {
    RD_TRY(const auto proposals, store::findProposals(session.database(), ids));
    MoneySums sums;
    for (const auto& [id, proposal] : proposals) {
        for (const Money stake : proposal.draft.stakes) {
            sums.add({std::abs(stake.minor), stake.currency});
        }
    }
    return sums.totals();
}

Result<std::vector<std::string>> journalPeriods(Session& session) {
    return store::journalPeriods(session.database());
}

Result<std::vector<SuspenseItem>> suspenseItems(Session& session, std::optional<std::int64_t> feedId) {
    RD_TRY(auto items, store::openItems(session.database(), feedId));
    RD_TRY(auto live, store::liveSubjects(session.database()));
    for (SuspenseItem& item : items) {
        item.pendingProposal = live[store::tradeKey(item.feedId, item.subject)];
    }
    return items;
}

std::vector<std::pair<std::int64_t, std::int64_t>> offsetPairs(std::span<const SuspenseItem> items) {
    std::vector<std::pair<std::int64_t, std::int64_t>> pairs;
    std::multimap<std::pair<std::string_view, Money>, std::int64_t> waiting;
    for (const SuspenseItem& item : items) {
        if (item.subject.tradeNo.empty()) {
            continue;
        }
        const auto opposite = waiting.find({item.subject.tradeNo, {-item.amount.minor, item.amount.currency}});
        if (opposite == waiting.end()) {
            waiting.emplace(std::pair<std::string_view, Money>(item.subject.tradeNo, item.amount), item.id);
        } else {
            pairs.emplace_back(opposite->second, item.id);
            waiting.erase(opposite);
        }
    }
    return pairs;
}

Result<std::vector<AgeBand>> ageing(std::span<const SuspenseItem> items, Instant now) {
    std::vector<AgeBand> bands{{0}, {8}, {31}, {91}};
    std::vector<std::pair<MoneySums, MoneySums>> sums(bands.size());
    for (const SuspenseItem& item : items) {
        const auto band =
            std::ranges::upper_bound(bands, std::max<std::int64_t>(0, item.ageInDays(now)), {}, &AgeBand::fromDays) - 1;
        ++band->count;
        auto& [debits, credits] = sums[band - bands.begin()];
        (item.amount.minor > 0 ? debits : credits).add(item.amount);
    }
    for (std::size_t index = 0; index < bands.size(); ++index) {
        RD_TRY(bands[index].debits, sums[index].first.totals());
        RD_TRY(bands[index].credits, sums[index].second.totals());
    }
    return bands;
}

Result<Workload> workload(Session& session) {
    store::Database& database = session.database();
    const User& user = session.user();
    Workload load;
    RD_TRY(load.myTickets, store::countDiffs(database, {.statuses = {DiffStatus::InProgress}, .assigneeId = user.id}));
    RD_TRY(load.toApprove, user.mayActAs(Role::Supervisor) ? store::countAwaiting(database, user.id) : 0);
    RD_TRY(load.escalated, store::countDiffs(database, {.onlyEscalated = true}));
    RD_TRY(load.inOutbox, store::countWaiting(database));
    RD_TRY(load.inSuspense, store::countOpenItems(database));
    return load;
}

} // namespace recondesk::workflow
