#include "store/Movements.h"

#include "domain/Vectors.h"
#include "store/DraftFields.h"

namespace recondesk::store {

template <>
struct Fields<Movement> {
    static auto of(auto& each) {
        return std::tie(each.kind, each.feedId, each.day.number, each.currency, each.ledger.gross, each.ledger.fee,
                        each.channel.gross, each.channel.fee, each.period.number, each.subject, each.keyHash,
                        each.voucherNumber, each.out, each.feesCompare);
    }
};

namespace {

Result<std::vector<Movement>> keyMovementsWhere(Database& database, const std::string& condition,
                                                const Values& values) {
    return database.collect("SELECT movement FROM key_movements WHERE " + condition, values,
                            [](Row& row) { return row.expect(unpacked<Movement>(row.blob())); });
}

} // namespace

Result<> insertRunMovements(Database& database, std::int64_t runId, const std::vector<Movement>& movements) {
    return database.insert("run_movements (run_id, movements)", {runId, Blob{packed(movements)}});
}

Result<> replaceKeyMovements(Database& database, std::int64_t judgedIn, std::span<const std::int64_t> keyHashes,
                             std::span<const Movement> movements) {
    RD_CHECK(
        database.executeIn("DELETE FROM key_movements WHERE judged_in = ? AND key_hash IN ", keyHashes, {judgedIn}));
    return database.insert("key_movements (key_hash, judged_in, movement_no, feed_id, filed_on, shifted_to, movement)",
                           movements.size(), [&](std::size_t index) {
                               const Movement& each = movements[index];
                               return Values{
                                   each.keyHash,      judgedIn, index,
                                   each.feedId,       each.day, each.period != each.day ? each.period : Value(),
                                   Blob{packed(each)}};
                           });
}

Result<std::vector<Movement>> movementsOf(Database& database, std::int64_t feedId, Day through) {
    RD_TRY(auto all, keyMovementsWhere(database, "feed_id = ? AND filed_on <= ?", {feedId, through}));
    RD_CHECK(database.query("SELECT m.movements FROM run_movements m JOIN runs r ON r.id = m.run_id WHERE r.feed_id = "
                            "? AND r.current_for <= ?",
                            {feedId, through},
                            [&](Row& row) { append(all, row.expect(unpacked<std::vector<Movement>>(row.blob()))); }));
    return all;
}

Result<std::vector<Movement>> shiftedMovements(Database& database, std::int64_t feedId, DayRange days) {
    return keyMovementsWhere(
        database, "shifted_to > '' AND feed_id = ? AND (shifted_to BETWEEN ? AND ? OR filed_on BETWEEN ? AND ?)",
        {feedId, days.from, days.to, days.from, days.to});
}

Result<std::vector<DatedCorrection>> datedCorrections(Database& database, Day through) {
    return database.collect("SELECT c.drafted, c.sight, v.voucher_no, v.voucher_date, h.handed_at FROM corrections c "
                            "JOIN vouchers v ON v.id = c.voucher_id JOIN outbox o ON o.proposal_id = v.id "
                            "LEFT JOIN handovers h ON h.id = o.handover_id WHERE v.voucher_date <= ?",
                            {through}, [](Row& row) {
                                Correction part = row.expect(unpacked<Correction>(row.blob()));
                                part.sight = row.code<LedgerSight>();
                                part.voucherNumber = row.text();
                                return DatedCorrection{std::move(part), row.day(), row.integer()};
                            });
}

} // namespace recondesk::store
