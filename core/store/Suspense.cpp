#include "store/Suspense.h"

#include "domain/Vectors.h"
#include "store/Lists.h"

namespace recondesk::store {
namespace {

const std::string selectItems =
    "SELECT id, (SELECT voucher_no FROM vouchers v WHERE v.id = voucher_id), feed_id, trade_no, refund_no, unkeyed, "
    "key_hash, account, account_name, amount_minor, currency, opened_at, settled_by, escalated FROM suspense_items "
    "WHERE ";

SuspenseItem readItem(Row& row) {
    // clang-format off
    return {row.integer(), row.text(), row.integer(), {row.text(), row.text(), row.text()},
            static_cast<std::uint64_t>(row.integer()), row.text(), row.text(), {row.integer(), row.currency()},
            row.integer(), row.integer(), row.flag()};
    // clang-format on
}

} // namespace

Result<> insertItems(Database& database, std::span<const SuspenseItem> items) {
    for (const SuspenseItem& item : items) {
        if (item.settledBy != 0 && item.settledBy / SuspenseItem::linesPerVoucher != item.voucherId()) {
            RD_CHECK(
                database.execute("UPDATE suspense_items SET settled_by = 0 WHERE settled_by = ?", {item.settledBy}));
            RD_CHECK(database.changeEach("UPDATE suspense_items SET settled_by = ? WHERE id IN ", {&item.settledBy, 1},
                                         {item.id}));
        }
    }
    return database.insert(
        "suspense_items (id, voucher_id, feed_id, trade_no, refund_no, unkeyed, key_hash, order_hash, account, "
        "account_name, amount_minor, currency, opened_at, settled_by, escalated)",
        items.size(), [&](std::size_t index) {
            const SuspenseItem& item = items[index];
            // clang-format off
            return Values{item.id, item.voucherId(), item.feedId, item.subject.tradeNo, item.subject.refundNo,
                          item.subject.unkeyed, item.keyHash, orderOf(item.keyHash), item.account, item.accountName,
                          item.amount.minor, item.amount.currency, item.openedAt, item.settledBy, item.escalated};
            // clang-format on
        });
}

Result<> markEscalated(Database& database, std::span<const std::int64_t> itemIds) {
    return database.changeEach("UPDATE suspense_items SET escalated = 1 WHERE escalated = 0 AND id IN ", itemIds, {});
}

Result<std::vector<SuspenseItem>> itemsById(Database& database, std::span<const std::int64_t> ids) {
    RD_TRY(auto items, database.collectIn(selectItems + "id IN ", ids, readItem));
    return inOrderOf(ids, byId(std::move(items)));
}

Result<std::vector<SuspenseItem>> openItems(Database& database, std::optional<std::int64_t> feedId) {
    return database.collect(selectItems + "settled_by = 0" + (feedId ? " AND feed_id = ?" : "") +
                                " ORDER BY opened_at, id",
                            feedId ? Values{*feedId} : Values(), readItem);
}

Result<std::int64_t> countOpenItems(Database& database) {
    return database.first("SELECT COUNT(*) FROM suspense_items WHERE settled_by = 0", {}, &Row::integer);
}

Result<std::vector<SuspenseItem>> itemsOfOrders(Database& database, std::span<const std::uint64_t> keyHashes) {
    std::vector<std::int64_t> orders = eachOf(keyHashes, orderOf);
    sortUnique(orders);
    RD_TRY(auto items, database.collectIn(selectItems + "order_hash IN ", orders, readItem));
    std::ranges::sort(items, {}, &SuspenseItem::id);
    return items;
}

Result<std::vector<SuspenseItem>> agedItems(Database& database, Instant since, std::int64_t most) {
    return database.collect(selectItems + "settled_by = 0 AND escalated = 0 AND opened_at <= ? ORDER BY id LIMIT " +
                                std::to_string(most),
                            {since}, readItem);
}

} // namespace recondesk::store
