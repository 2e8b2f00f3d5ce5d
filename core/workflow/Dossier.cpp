#include "workflow/Dossier.h"

#include "domain/Vectors.h"
#include "store/Diffs.h"
#include "store/Journal.h"
#include "store/Suspense.h"
#include "workflow/Unwinding.h"

namespace recondesk::workflow {

using accounting::Drafter;
using accounting::Matter;

namespace {

bool sameTrade(const StoredDiff& diff, const auto& other) {
    return other.feedId == diff.feedId && other.subject == diff.subject;
}

/// Gaps go together, and so do sums on which only the order system differs.
bool settledTogether(const Diff& diff, const Diff& other) {
    return diff.exposure != Exposure::None && other.exposure != Exposure::None && diff.isGap() == other.isGap();
}

bool isAlone(const Matter& matter) {
    return matter.ledger.empty() || matter.channel.empty();
}

} // namespace

Result<> Dossier::load(std::span<const StoredDiff> diffs) {
    const auto keys = eachOf(diffs, &StoredDiff::keyHash);
    const auto file = [&](auto all, auto list) {
        for (auto& each : all) {
            (m_orders[recondesk::orderOf(each.keyHash)].*list).push_back(std::move(each));
        }
    };
    RD_TRY(auto ofOrders, store::diffsOfOrders(m_database, keys));
    for (const StoredDiff& diff : ofOrders) {
        if (!m_feeds.contains(diff.feedId)) {
            RD_TRY(Calendar calendar, m_settings.feed(diff.feedId)->settings.calendar());
            RD_TRY(auto runs, store::currentRuns(m_database, diff.feedId));
            m_feeds.emplace(diff.feedId, FeedFacts{std::move(calendar), std::move(runs)});
        }
    }
    RD_TRY(auto corrections, store::correctionsOfOrders(m_database, keys));
    RD_TRY(auto items, store::itemsOfOrders(m_database, keys));
    file(std::move(ofOrders), &Order::diffs);
    file(std::move(corrections), &Order::corrections);
    file(std::move(items), &Order::items);
    RD_TRY(m_grounds, store::groundsOf(m_database, eachOf(diffs, &StoredDiff::id)));
    return {};
}

bool Dossier::hasOpen(const StoredDiff& diff, Reason reason) const {
    return std::ranges::any_of(orderOf(diff).diffs, [&](const StoredDiff& other) {
        return other.reason == reason && isOpen(other.status) && sameTrade(diff, other);
    });
}

std::vector<const Correction*> Dossier::correctionsOf(const StoredDiff& diff) const {
    std::vector<const Correction*> corrections;
    for (const Correction& correction : orderOf(diff).corrections) {
        if (correction.keyHash == diff.keyHash && sameTrade(diff, correction)) {
            corrections.push_back(&correction);
        }
    }
    return corrections;
}

Result<Matter> Dossier::matterOf(const StoredDiff& diff) {
    if (!m_grounds.contains(diff.id)) {
        RD_TRY(m_grounds[diff.id], store::groundsOf(m_database, diff.id));
    }
    const auto& [calendar, runs] = m_feeds.at(diff.feedId);
    RD_TRY(Matter matter, Matter::of(*m_settings.feed(diff.feedId), diff, diff.keyHash, m_grounds.at(diff.id).evidence,
                                     calendar, std::ranges::any_of(runs, &store::RunHead::ledgerFees)));
    for (const Correction* correction : correctionsOf(diff)) {
        append(matter.misentered, correction->misentered);
    }
    return matter;
}

Result<> Dossier::cover(Draft& draft, const StoredDiff& diff) const {
    MoneySums stakes;
    for (const Money stake : draft.stakes) {
        stakes.add(stake);
    }
    const auto add = [&](const StoredDiff& each) {
        if (isOpen(each.status)) {
            draft.diffIds.push_back(each.id);
            stakes.add(each.stake);
        }
    };
    add(diff);
    for (const StoredDiff& other : orderOf(diff).diffs) {
        if (other.keyHash == diff.keyHash && other.id != diff.id && sameTrade(diff, other) &&
            settledTogether(diff, other)) {
            add(other);
        }
    }
    RD_TRY(draft.stakes, stakes.totals());
    return {};
}

void Dossier::addCorrections(std::vector<Fix>& fixes, const StoredDiff& diff, const Matter& matter) const {
    const bool confirmed = !matter.channelLacks() || matter.channelClosed ||
                           (std::ranges::binary_search(m_feeds.at(diff.feedId).runs, matter.ledger.front().day + 1, {},
                                                       &store::RunHead::day) &&
                            !hasOpen(diff, Reason::AwaitingChannel));
    if (confirmed) {
        const bool moves = !isAlone(matter) && matter.ledger.front().figure.bookedTo != 0;
        fixes.push_back({moves ? ProposalKind::Transfer : ProposalKind::Correction,
                         [&](Drafter& drafter) { return drafter.correct(matter, false); }});
    }
    if (matter.channelLacks()) {
        fixes.push_back({ProposalKind::Parking, [&](Drafter& drafter) { return drafter.correct(matter, true); }});
    }
}

Result<std::optional<Dossier::Partner>> Dossier::findPartner(const StoredDiff& diff,
                                                             const std::function<bool(const StoredDiff&)>& near,
                                                             const std::function<bool(const Matter&)>& fits) {
    const auto& diffs = orderOf(diff).diffs;
    for (const StoredDiff& other : diffs) {
        if (other.stake != Money{-diff.stake.minor, diff.stake.currency} || !other.isGap() ||
            other.subject.tradeNo != diff.subject.tradeNo || other.status == DiffStatus::AwaitingApproval ||
            !near(other)) {
            continue;
        }
        const bool outdated = !isOpen(other.status) && std::ranges::any_of(diffs, [&](const StoredDiff& later) {
            return later.id > other.id && later.isGap() && sameTrade(other, later);
        });
        if (outdated || std::ranges::any_of(correctionsOf(other), &Correction::counts)) {
            continue;
        }
        auto matter = matterOf(other);
        if (matter && fits(*matter)) {
            return Partner{&other, std::move(*matter)};
        }
        if (!matter && matter.error().code == ErrorCode::Database) {
            return Failure(std::move(matter.error()));
        }
    }
    return std::nullopt;
}

/// The fixes that pair the trade's one extra record with something else of its order.
Result<> Dossier::addPairings(std::vector<Fix>& fixes, const StoredDiff& diff, const Matter& matter, Source extra) {
    const Money gross = matter.onlyExtra(extra)->figure.gross;
    const auto hasExtra = [](const Matter& other, Source source, Money amount) {
        return other.onlyExtra(source) != nullptr && other.onlyExtra(source)->figure.gross == amount;
    };
    const bool booked = extra == Source::Ledger;
    RD_TRY(const auto elsewhere, findPartner(
                                     diff,
                                     [&](const StoredDiff& other) {
                                         return other.feedId != diff.feedId && other.subject == diff.subject &&
                                                isOpen(other.status);
                                     },
                                     [&](const Matter& other) {
                                         return isAlone(matter) && isAlone(other) &&
                                                hasExtra(other, booked ? Source::Channel : Source::Ledger, gross);
                                     }));
    if (elsewhere) {
        const auto write = [&matter, booked, other = elsewhere->matter](Drafter& drafter) {
            return booked ? drafter.transfer(matter, other) : drafter.transfer(other, matter);
        };
        fixes.insert(fixes.begin(), {ProposalKind::Transfer, write, elsewhere->diff});
    }

    // A double charge may have been closed by asking for the very refund that now shows.
    RD_TRY(const auto opposite,
           findPartner(
               diff,
               [&](const StoredDiff& other) {
                   return other.feedId == diff.feedId && other.subject != diff.subject &&
                          (isOpen(other.status) || other.status == DiffStatus::Resolved);
               },
               [&](const Matter& other) { return hasExtra(other, extra, {-gross.minor, gross.currency}); }));
    const auto& items = orderOf(diff).items;
    const auto item = std::ranges::find_if(items, [&](const SuspenseItem& each) {
        return each.settledBy == 0 && each.amount == gross && each.feedId == diff.feedId &&
               each.subject.tradeNo == diff.subject.tradeNo;
    });
    if (opposite) {
        const auto write = [&matter, extra, other = opposite->matter](Drafter& drafter) {
            return drafter.offset(matter, other, extra);
        };
        // Any other fix would book this record and leave its closed opposite out of the books.
        fixes.insert(isOpen(opposite->diff->status) ? fixes.end() : fixes.begin(),
                     {ProposalKind::Offset, write, opposite->diff});
    } else if (item != items.end() && !booked) {
        fixes.push_back(
            {ProposalKind::Offset, [&matter, item](Drafter& drafter) { return drafter.offset(matter, *item); }});
    }
    return {};
}

Result<std::vector<Dossier::Fix>> Dossier::fixesFor(const StoredDiff& diff, const Matter& matter) {
    if (diff.reason == Reason::Remainder && matter.agrees()) {
        return std::vector<Fix>{{ProposalKind::Cancellation, [](Drafter&) { return Result<>(); }}};
    }
    std::vector<Fix> fixes;
    addCorrections(fixes, diff, matter);
    if (diff.reason == Reason::Remainder) {
        return fixes;
    }
    for (const Source source : {Source::Ledger, Source::Channel}) {
        if (matter.onlyExtra(source) != nullptr && !diff.subject.tradeNo.empty()) {
            RD_CHECK(addPairings(fixes, diff, matter, source));
        }
    }
    if (const accounting::Booking* extra = matter.onlyExtra(Source::Channel)) {
        if (matter.ledger.empty() && !diff.subject.tradeNo.empty()) {
            fixes.push_back({ProposalKind::Replay});
        }
        if (extra->figure.gross.minor > 0) {
            fixes.push_back({ProposalKind::Refund});
        }
    }
    return fixes;
}

Result<DraftedFix> Dossier::draftFix(const StoredDiff& diff, const FixOptions& options) {
    const auto mapped = matterOf(diff);
    if (!mapped && (diff.isGap() || mapped.error().code != ErrorCode::TooManyRecords)) {
        return Failure(mapped.error());
    }
    std::vector<Fix> fixes;
    // A gap between records that moved no money shows only because the order system says that some did.
    if (diff.isGap() && (diff.reason == Reason::Remainder || !mapped->agrees())) {
        RD_TRY(fixes, fixesFor(diff, *mapped));
    } else if (diff.exposure != Exposure::None || diff.side == Sources{Source::Upstream}) {
        fixes.push_back({ProposalKind::Notice});
    } else {
        return fail(ErrorCode::NothingAtStake);
    }

    const auto fix = std::ranges::find(fixes, options.kind.value_or(fixes.front().kind), &Fix::kind);
    if (fix == fixes.end()) {
        return fail(ErrorCode::FixNotOffered);
    }
    DraftedFix drafted{{.kind = fix->kind, .feedId = diff.feedId, .subject = diff.subject, .options = options},
                       eachOf(fixes, &Fix::kind)};
    Draft& draft = drafted.draft;
    RD_CHECK(cover(draft, diff));
    RD_CHECK(fix->partner != nullptr ? cover(draft, *fix->partner) : Result<>());
    if (fix->kind == ProposalKind::Replay || fix->kind == ProposalKind::Refund) {
        // The other system acts on this sum, and the diffs' stakes may also hold gaps in fee, amount or currency.
        draft.stakes = {mapped->onlyExtra(Source::Channel)->figure.gross};
    }
    Drafter drafter(m_settings, draft);
    if (fix->write) {
        for (const Correction* correction : correctionsOf(diff)) {
            RD_CHECK(correction->counts() ? addCancellation(m_database, drafter, draft, correction->voucherId)
                                          : Result<>());
        }
        RD_CHECK(fix->write(drafter));
        if (draft.entries.empty()) {
            return fail(ErrorCode::NothingAtStake);
        }
    }
    RD_CHECK(drafter.finish());
    drafted.canNet = drafter.canNet();
    RD_TRY(drafted.approvalsNeeded, accounting::approvalsNeeded(draft, m_settings.policy));
    return drafted;
}

Result<Draft> Dossier::draftClosure(const StoredDiff& diff) {
    Draft draft{ProposalKind::Closure, diff.feedId, diff.subject};
    RD_CHECK(cover(draft, diff));
    return draft;
}

} // namespace recondesk::workflow
