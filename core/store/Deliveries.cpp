#include "store/Deliveries.h"

#include "store/Schema.h"

namespace recondesk::store {
namespace {

const std::string selectHandovers = "SELECT h.id, u.name, h.handed_at, h.file_name, h.sha256, h.entries, h.of_vouchers "
                                    "FROM handovers h JOIN users u ON u.id = h.user_id ";

Handover readHandover(Row& row) {
    return {row.integer(), row.text(), row.integer(), row.text(), row.text(), row.integer(), row.flag()};
}

} // namespace

Result<> queueDeliveries(Database& database, std::span<const Proposal> proposals) {
    return database.insert("outbox (proposal_id, delivery_key, handover_id)", proposals.size(),
                           [&](std::size_t at) { return Values{proposals[at].id, proposals[at].deliveryKey, 0}; });
}

Result<std::int64_t> countWaiting(Database& database) {
    return database.first("SELECT COUNT(*) FROM outbox o WHERE " + std::string(isWaiting), {}, &Row::integer);
}

Result<std::int64_t> insertHandover(Database& database, const Handover& handover, std::int64_t userId,
                                    std::span<const std::int64_t> proposalIds) {
    RD_TRY(const std::int64_t id, takeIds(database, "handovers"));
    RD_CHECK(database.insert(
        "handovers (id, user_id, handed_at, file_name, sha256, entries, of_vouchers)",
        {id, userId, handover.time, handover.fileName, handover.sha256, handover.entries, handover.vouchers}));
    RD_CHECK(database.changeEach("UPDATE outbox SET handover_id = ? WHERE handover_id = 0 AND proposal_id IN ",
                                 proposalIds, {id}));
    return id;
}

Result<std::vector<Handover>> handovers(Database& database) {
    return database.collect(selectHandovers + "ORDER BY h.id DESC", {}, readHandover);
}

Result<Handover> handoverById(Database& database, std::int64_t id) {
    return database.first(selectHandovers + "WHERE h.id = ?", {id}, readHandover);
}

} // namespace recondesk::store
