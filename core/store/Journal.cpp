#include "store/Journal.h"

#include "domain/Vectors.h"
#include "store/DraftFields.h"

#include <utility>

namespace recondesk::store {
namespace {

void addLines(const Proposal& voucher, std::vector<Values>& rows) {
    int lineNo = 0;
    for (int entryNo = 1; const JournalEntry& entry : voucher.draft.entries) {
        for (const VoucherLine& line : entry.lines) {
            rows.push_back({voucher.id, ++lineNo, entryNo, entry.part, entry.colour, entry.purpose, entry.summary,
                            entry.currency, line.account, line.accountName, line.debitMinor, line.creditMinor,
                            line.suspense, line.settles});
        }
        ++entryNo;
    }
}

void addCorrections(const Proposal& voucher, std::vector<Values>& rows) {
    for (std::int64_t id = voucher.id * SuspenseItem::linesPerVoucher;
         const Correction& part : voucher.draft.corrections) {
        const Value originalKey = part.originalKey.empty()
                                      ? Value()
                                      : Sha256().add(packed(part.feedId, part.subject, part.originalKey)).finish();
        rows.push_back({id++, voucher.id, part.feedId, part.keyHash, orderOf(part.keyHash), part.standing, originalKey,
                        Blob{packed(part)}, part.sight, Blob{packed(part.misentered)}});
    }
}

Result<std::vector<Correction>> correctionsWhere(Database& database, const std::string& column,
                                                 std::vector<std::int64_t> numbers) {
    sortUnique(numbers);
    using Place = std::tuple<std::string, std::int64_t, std::int64_t>;
    std::map<Place, Correction> inOrder;
    RD_CHECK(database.queryIn(
        "SELECT c.drafted, c.id, c.voucher_id, v.voucher_no, c.standing, c.sight, c.misentered, "
        "(SELECT COUNT(*) FROM corrections o WHERE o.voucher_id = c.voucher_id AND o.id = c.id - 1 AND "
        "o.sight = 'in_place'), v.in_period, v.sequence_no FROM corrections c JOIN vouchers v ON v.id = c.voucher_id "
        "WHERE c." +
            column + " IN ",
        numbers, [&](Row& row) {
            Correction part = row.expect(unpacked<Correction>(row.blob()));
            part.id = row.integer();
            part.voucherId = row.integer();
            part.voucherNumber = row.text();
            part.standing = row.flag();
            part.sight = row.code<LedgerSight>();
            part.misentered = row.expect(unpacked<std::vector<Figure>>(row.blob()));
            // A transfer's part for the feed that it leaves comes just before the other.
            part.partnerInPlace = row.flag();
            const Place place{row.text(), row.integer(), part.id};
            inOrder.emplace(place, std::move(part));
        }));
    return eachOf(inOrder, [](const auto& each) { return each.second; });
}

} // namespace

Result<std::int64_t> lastSequence(Database& database, const std::string& period) {
    return database.first("SELECT MAX(sequence_no) FROM vouchers WHERE in_period = ?", {period}, &Row::integer);
}

Result<> insertVouchers(Database& database, std::span<const Proposal> vouchers, std::int64_t firstSequence) {
    std::vector<Values> heads;
    std::vector<Values> lines;
    std::vector<Values> corrections;
    std::vector<Values> cancellations;
    for (const Proposal& voucher : vouchers) {
        heads.push_back({voucher.id, voucher.number, voucher.date, periodOf(voucher.date), firstSequence++});
        addLines(voucher, lines);
        addCorrections(voucher, corrections);
        for (const std::int64_t cancelled : voucher.draft.cancels) {
            cancellations.push_back({cancelled, voucher.id});
        }
    }
    RD_CHECK(database.insertAll("vouchers (id, voucher_no, voucher_date, in_period, sequence_no)", std::move(heads)));
    RD_CHECK(
        database.insertAll("voucher_lines (voucher_id, line_no, entry_no, part, colour, purpose, summary, currency, "
                           "account, account_name, debit_minor, credit_minor, suspense, settles)",
                           std::move(lines)));
    RD_CHECK(database.insertAll("cancellations (voucher_id, cancelled_by)", std::move(cancellations)));
    return database.insertAll("corrections (id, voucher_id, feed_id, key_hash, order_hash, standing, original_key, "
                              "drafted, sight, misentered)",
                              std::move(corrections));
}

Result<std::vector<JournalPlace>> journalPlaces(Database& database) {
    return database.collect(
        "SELECT id, voucher_no, in_period, sequence_no FROM vouchers ORDER BY in_period, sequence_no", {},
        [](Row& row) { return JournalPlace{row.integer(), row.text(), row.text(), row.integer()}; });
}

Result<std::vector<std::string>> journalPeriods(Database& database) {
    return database.collect("SELECT DISTINCT in_period FROM vouchers ORDER BY in_period DESC", {}, &Row::text);
}

Result<std::map<std::int64_t, Entries>> entriesOf(Database& database, std::span<const std::int64_t> voucherIds) {
    std::map<std::int64_t, Entries> vouchers;
    std::int64_t lastEntryNo = 0;
    const auto take = [&](Row& row) {
        Entries& entries = vouchers[row.integer()];
        const std::int64_t entryNo = row.integer();
        const bool sameEntry = std::exchange(lastEntryNo, entryNo) == entryNo;
        JournalEntry entry{
            row.code<Colour>(), row.code<Purpose>(), row.text(), row.currency(), {}, static_cast<int>(row.integer())};
        // Each line repeats its entry's fields. One that differs stands alone, where a check will find it.
        const auto fields = [](const JournalEntry& each) { return std::tie(each.colour, each.summary, each.currency); };
        if (entries.empty() || !sameEntry || fields(entries.back()) != fields(entry)) {
            entries.push_back(std::move(entry));
        }
        entries.back().lines.push_back(
            {row.text(), row.text(), row.integer(), row.integer(), false, row.flag(), row.integer()});
    };
    RD_CHECK(inSlices(voucherIds, [&](const std::string& list) {
        return database.query("SELECT voucher_id, entry_no, colour, purpose, summary, currency, part, account, "
                              "account_name, debit_minor, credit_minor, suspense, settles FROM voucher_lines "
                              "WHERE voucher_id IN " +
                                  list + " ORDER BY voucher_id, line_no",
                              {}, take);
    }));
    return vouchers;
}

Result<bool> hasPostings(Database& database, const std::string& account) {
    return database.first("SELECT COUNT(*) FROM voucher_lines WHERE account = ?", {account}, &Row::flag);
}

Result<std::vector<Correction>> correctionsOfVouchers(Database& database, std::span<const std::int64_t> voucherIds) {
    return correctionsWhere(database, "voucher_id", {voucherIds.begin(), voucherIds.end()});
}

Result<std::vector<Correction>> correctionsOfNumbers(Database& database, std::span<const std::string> numbers) {
    std::vector<std::int64_t> ids;
    for (const std::string& number : numbers) {
        RD_CHECK(database.query("SELECT id FROM vouchers WHERE voucher_no = ?", {number},
                                [&](Row& row) { ids.push_back(row.integer()); }));
    }
    return correctionsOfVouchers(database, ids);
}

Result<std::vector<Correction>> correctionsOfOrders(Database& database, std::span<const std::uint64_t> keyHashes) {
    return correctionsWhere(database, "order_hash", eachOf(keyHashes, orderOf));
}

Result<std::vector<std::uint64_t>> correctedKeys(Database& database, std::int64_t feedId) {
    return database.collect("SELECT key_hash FROM corrections WHERE feed_id = ?", {feedId},
                            [](Row& row) { return static_cast<std::uint64_t>(row.integer()); });
}

Result<> retireCorrections(Database& database, std::span<const std::int64_t> ids) {
    RD_CHECK(database.executeIn("UPDATE corrections SET standing = 0, original_key = NULL WHERE id IN ", ids));
    return {};
}

Result<> saveSightings(Database& database, std::span<const Correction> corrections) {
    std::map<Values, std::vector<std::int64_t>> alike;
    for (const Correction& part : corrections) {
        alike[{part.sight, Blob{packed(part.misentered)}}].push_back(part.id);
    }
    for (const auto& [values, ids] : alike) {
        RD_CHECK(database.changeEach("UPDATE corrections SET sight = ?, misentered = ? WHERE id IN ", ids, values));
    }
    return {};
}

} // namespace recondesk::store
