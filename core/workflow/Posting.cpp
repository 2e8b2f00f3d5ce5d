#include "workflow/Posting.h"

#include "domain/Vectors.h"
#include "store/Deliveries.h"
#include "store/Journal.h"
#include "store/Suspense.h"
#include "workflow/PoolUpdate.h"

#include <QUuid>

#include <set>

namespace recondesk::workflow {
namespace {

/// Two lines of one voucher that come to 0 on one account, as an offset's do, leave nothing to clear.
void settleOpposites(std::span<SuspenseItem> items) {
    std::multimap<std::tuple<std::int64_t, std::string, std::string, Money>, SuspenseItem*> waiting;
    for (SuspenseItem& item : items) {
        if (item.settledBy != 0 || item.subject.tradeNo.empty()) {
            continue;
        }
        const auto placeOf = [&](std::int64_t minor) {
            return std::tuple(item.voucherId(), item.account, item.subject.tradeNo, Money{minor, item.amount.currency});
        };
        if (const auto found = waiting.find(placeOf(-item.amount.minor)); found != waiting.end()) {
            SuspenseItem& other = *waiting.extract(found).mapped();
            item.settledBy = other.id;
            other.settledBy = item.id;
        } else {
            waiting.emplace(placeOf(item.amount.minor), &item);
        }
    }
}

} // namespace

Result<> checkPostable(const Act& act, const Draft& draft) {
    const Chart& chart = act.settings().chart;
    for (const JournalEntry& entry : draft.entries) {
        for (const VoucherLine& line : entry.lines) {
            const auto account = chart.find(line.account);
            if (account == chart.end()) {
                return fail(ErrorCode::UnknownAccount, {line.account});
            }
            if (account->second.suspense != line.suspense) {
                return fail(ErrorCode::AccountUnsuited, {line.account});
            }
        }
    }
    return checkBalanced(draft.entries);
}

Result<> Posting::add(Proposal proposal) {
    proposal.deliveryKey = QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString();
    if (!isVoucher(proposal.draft.kind)) {
        m_requests.push_back(std::move(proposal));
        return {};
    }
    if (!m_lastSequence) {
        RD_TRY(m_lastSequence, store::lastSequence(m_act.database(), periodOf(m_date)));
    }
    proposal.date = m_date;
    proposal.number = voucherNumber(m_date, *m_lastSequence + std::ssize(m_vouchers) + 1);
    m_act.logOn(proposal, {.action = AuditAction::Posted, .changes = postingChanges(proposal)});
    m_vouchers.push_back(std::move(proposal));
    return {};
}

/// A voucher's corrections stop counting when it is cancelled, or when a later one takes their trade in hand.
Result<> Posting::retireOvertaken() {
    std::set<std::int64_t> cancelled;
    std::set<std::pair<std::int64_t, Subject>> corrected;
    std::vector<std::uint64_t> keys;
    for (const Proposal& voucher : m_vouchers) {
        cancelled.insert(voucher.draft.cancels.begin(), voucher.draft.cancels.end());
        for (const Correction& part : voucher.draft.corrections) {
            keys.push_back(part.keyHash);
            if (part.standing) {
                corrected.emplace(part.feedId, part.subject);
            }
        }
    }
    RD_TRY(auto earlier, store::correctionsOfOrders(m_act.database(), keys));
    std::erase_if(earlier, [&](const Correction& part) {
        return !cancelled.contains(part.voucherId) && !corrected.contains({part.feedId, part.subject});
    });
    return store::retireCorrections(m_act.database(), eachOf(earlier, &Correction::id));
}

Result<> Posting::openItems() {
    std::vector<SuspenseItem> items;
    std::vector<std::int64_t> settledIds;
    for (const Proposal& voucher : m_vouchers) {
        for (std::int64_t id = voucher.id * SuspenseItem::linesPerVoucher;
             const JournalEntry& entry : voucher.draft.entries) {
            const Correction& part = voucher.draft.corrections.at(entry.part);
            for (const VoucherLine& line : entry.lines) {
                if (++id; line.suspense) {
                    items.push_back({id,
                                     voucher.number,
                                     part.feedId,
                                     part.subject,
                                     part.keyHash,
                                     line.account,
                                     line.accountName,
                                     {line.debitMinor - line.creditMinor, entry.currency},
                                     m_act.now(),
                                     line.settles});
                }
                if (line.settles != 0) {
                    settledIds.push_back(line.settles);
                }
            }
        }
    }
    // An item belongs to the trade of the one that it settles, which matters if it is ever opened again.
    RD_TRY(const auto settled, store::itemsById(m_act.database(), settledIds));
    for (auto partner = settled.begin(); SuspenseItem& item : items) {
        if (item.settledBy != 0) {
            std::tie(item.feedId, item.subject, item.keyHash) =
                std::tie(partner->feedId, partner->subject, partner->keyHash);
            ++partner;
        }
    }
    settleOpposites(items);
    return store::insertItems(m_act.database(), items);
}

Result<> Posting::finish() {
    store::Database& database = m_act.database();
    std::vector<std::int64_t> feedIds;
    std::vector<Correction> reopened;
    for (const Proposal& voucher : m_vouchers) {
        const Draft& draft = voucher.draft;
        append(feedIds, eachOf(draft.corrections, &Correction::feedId));
        // An offset's partner may rest on evidence from the day that it was closed.
        if (!draft.cancels.empty() || draft.kind == ProposalKind::Offset) {
            append(reopened, draft.corrections);
        }
    }
    sortUnique(feedIds);
    RD_CHECK(store::reviseFeeds(database, feedIds));
    RD_CHECK(retireOvertaken());
    RD_CHECK(store::insertVouchers(database, m_vouchers, m_lastSequence.value_or(0) + 1));
    RD_CHECK(openItems());
    RD_CHECK(store::queueDeliveries(database, m_vouchers));
    RD_CHECK(store::queueDeliveries(database, m_requests));
    RD_CHECK(m_act.flush());
    return rejudge(m_act, reopened);
}

} // namespace recondesk::workflow
