#include "workflow/Unwinding.h"

#include "domain/Vectors.h"
#include "store/Proposals.h"
#include "store/Suspense.h"

namespace recondesk::workflow {
namespace {

Result<Proposal> voucherById(store::Database& database, std::int64_t id) {
    RD_TRY(auto found, store::proposalsById(database, {&id, 1}));
    return found.front().posted() ? Result<Proposal>(std::move(found.front())) : fail(ErrorCode::NotPosted);
}

/// The items that its cancellation settles.
std::vector<std::int64_t> cancellableItems(const Proposal& voucher) {
    std::vector<std::int64_t> ids;
    for (std::int64_t id = voucher.id * SuspenseItem::linesPerVoucher;
         const JournalEntry& entry : voucher.draft.entries) {
        for (const VoucherLine& line : entry.lines) {
            if (++id; line.suspense && accounting::isCancellable(voucher, entry)) {
                ids.push_back(id);
            }
        }
    }
    return ids;
}

bool settles(const Proposal& voucher, const SuspenseItem& item) {
    return std::ranges::any_of(voucher.draft.entries, [&](const JournalEntry& entry) {
        return std::ranges::contains(entry.lines, item.id, &VoucherLine::settles);
    });
}

} // namespace

Result<> addCancellation(store::Database& database, accounting::Drafter& drafter, const Draft& draft,
                         std::int64_t voucherId) {
    if (std::ranges::contains(draft.cancels, voucherId)) {
        return {};
    }
    RD_TRY(const Proposal voucher, voucherById(database, voucherId));
    RD_TRY(const auto items, store::itemsById(database, cancellableItems(voucher)));
    for (const SuspenseItem& item : items) {
        if (item.settledBy == 0) {
            continue;
        }
        RD_TRY(const Proposal settler, voucherById(database, item.settledBy / SuspenseItem::linesPerVoucher));
        // An earlier clearing is one whose item this voucher settled, and it stays.
        if (settler.draft.kind == ProposalKind::Clearing && settles(settler, item)) {
            RD_CHECK(addCancellation(database, drafter, draft, settler.id));
        }
    }
    drafter.cancel(voucher);
    return {};
}

Result<Draft> cancellationOf(store::Database& database, const Settings& settings, std::int64_t voucherId) {
    RD_TRY(const Proposal voucher, voucherById(database, voucherId));
    if (voucher.cancelledBy != 0) {
        RD_TRY(const Proposal canceller, voucherById(database, voucher.cancelledBy));
        return fail(ErrorCode::AlreadyCancelled, {canceller.number});
    }
    if (voucher.draft.kind == ProposalKind::Cancellation) {
        return fail(ErrorCode::CancelsOnly);
    }
    if (std::ranges::contains(voucher.draft.corrections, LedgerSight::InPlace, &Correction::sight)) {
        return fail(ErrorCode::TakenOverByLedger);
    }
    Draft draft{ProposalKind::Cancellation, voucher.draft.feedId, voucher.draft.subject, {}, voucher.draft.stakes};
    accounting::Drafter drafter(settings, draft);
    RD_CHECK(addCancellation(database, drafter, draft, voucherId));
    RD_CHECK(drafter.finish());
    return draft;
}

Result<Draft> clearingOf(store::Database& database, const Settings& settings, std::vector<std::int64_t> itemIds,
                         const std::string& account) {
    constexpr std::int64_t mostItems = 2000;
    sortUnique(itemIds);
    if (itemIds.empty() || std::ssize(itemIds) > mostItems) {
        return fail(ErrorCode::TooManyItems, {std::to_string(mostItems)});
    }
    RD_TRY(const auto items, store::itemsById(database, itemIds));
    MoneySums stakes;
    for (const SuspenseItem& item : items) {
        if (item.settledBy != 0) {
            return fail(ErrorCode::ItemSettled, {item.voucherNumber});
        }
        stakes.add(item.amount);
    }
    RD_TRY(const auto vouchers, store::proposalsById(database, eachOf(items, &SuspenseItem::voucherId)));
    Draft draft{ProposalKind::Clearing, items.front().feedId, items.front().subject};
    RD_TRY(draft.stakes, stakes.totals());
    accounting::Drafter drafter(settings, draft);
    RD_CHECK(drafter.clear(items, vouchers, account));
    RD_CHECK(drafter.finish());
    return draft;
}

} // namespace recondesk::workflow
