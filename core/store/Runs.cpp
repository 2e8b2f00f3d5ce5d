#include "store/Runs.h"

#include "domain/Vectors.h"
#include "store/Packing.h"
#include "store/Schema.h"

namespace recondesk::store {

template <>
struct Fields<Hold> {
    static auto of(auto& hold) {
        return std::tie(hold.guard, hold.sources, hold.count, hold.measure, hold.from.number, hold.to.number,
                        hold.cause.reason, hold.cause.side, hold.cause.detail, hold.causeCount);
    }
};

namespace {

constexpr std::string_view doubtfulList = "doubtful";
constexpr std::string_view sampleList = "sample";
constexpr std::string_view fingerprintList = "fingerprint";

std::string proofList(Currency currency, ProofItem item) {
    return "proof " + std::string(currency.code()) + ' ' + std::string(codeOf(item));
}

/// Lists that are only ever read whole are kept as compressed pages, not as a row for each entry.
Result<> insertList(Database& database, std::int64_t runId, std::string_view name, std::string_view bytes) {
    constexpr std::size_t pageBytes = std::size_t{1} << 20;
    return database.insert(
        "run_lists (run_id, name, page, packed)", (bytes.size() + pageBytes - 1) / pageBytes, [&](std::size_t page) {
            return Values{runId, name, page, Blob{compress(bytes.substr(page * pageBytes, pageBytes))}};
        });
}

/// By run. An empty list is left out.
Result<std::map<std::int64_t, std::string>> readLists(Database& database, std::span<const std::int64_t> runIds,
                                                      std::string_view name) {
    std::map<std::int64_t, std::string> lists;
    RD_CHECK(inSlices(runIds, [&](const std::string& ids) -> Result<> {
        RD_TRY(const auto pages,
               database.collect("SELECT run_id, packed FROM run_lists WHERE run_id IN " + ids +
                                    " AND name = ? ORDER BY run_id, page",
                                {name}, [](Row& row) { return std::pair{row.integer(), row.blob()}; }));
        for (const auto& [runId, packed] : pages) {
            RD_TRY(const std::string page, decompress(packed));
            lists[runId] += page;
        }
        return {};
    }));
    return lists;
}

Result<> insertTrades(Database& database, std::int64_t runId, std::string_view name,
                      std::span<const ProofTrade> trades) {
    ByteWriter list;
    for (const auto& [subject, amountMinor, keyHash] : trades) {
        list.text(subject.tradeNo).text(subject.refundNo).text(subject.unkeyed).number(amountMinor).count(keyHash);
    }
    return insertList(database, runId, name, list.bytes());
}

Result<std::vector<ProofTrade>> readTrades(Database& database, std::int64_t runId, std::string_view name) {
    RD_TRY(auto lists, readLists(database, {&runId, 1}, name));
    std::vector<ProofTrade> trades;
    ByteReader reader(lists[runId]);
    while (!reader.atEnd()) {
        trades.push_back({{reader.text(), reader.text(), reader.text()}, reader.number(), reader.count()});
    }
    RD_CHECK(reader.check("a list of trades"));
    return trades;
}

Result<> insertProof(Database& database, std::int64_t runId, const Proof& proof) {
    RD_CHECK(database.insert("proofs (run_id, currency, ledger_minor, channel_minor)",
                             {runId, proof.currency, proof.ledgerMinor, proof.channelMinor}));
    for (const ProofLine& line : proof.lines) {
        RD_CHECK(insertTrades(database, runId, proofList(proof.currency, line.item), line.trades));
    }
    return database.insert("proof_lines (run_id, currency, item, amount_minor, trade_count)", proof.lines.size(),
                           [&](std::size_t index) {
                               const ProofLine& line = proof.lines[index];
                               return Values{runId, proof.currency, line.item, line.amountMinor, line.tradeCount};
                           });
}

constexpr auto selectRuns =
    "SELECT r.id, r.feed_id, r.run_day, r.current_for, u.name, r.run_at, r.trades, r.matched, r.in_transit, r.raised, "
    "r.false_alarms, r.superseded, (SELECT SUM(c.counted) FROM diff_counts c WHERE c.feed_id = r.feed_id AND c.run_day "
    "= r.run_day AND c.closed_since = 0), r.settings_version, r.kind, r.held_for, r.holds, r.note, r.waiting FROM runs "
    "r "
    "JOIN users u ON u.id = r.user_id";

Run readRun(Row& row) {
    // clang-format off
    return {row.integer(), row.integer(), row.day(), !row.text().empty(), row.text(), row.integer(),
            {row.integer(), row.integer(), row.integer(), row.integer(), row.integer(), row.integer()},
            row.integer(), row.integer(), row.code<RunKind>(), !row.text().empty(),
            row.expect(unpacked<Holds>(row.blob())), row.text(), row.flag()};
    // clang-format on
}

Result<std::vector<RunHead>> headsWith(Database& database, std::int64_t feedId, const std::string& column) {
    return database.collect(
        "SELECT id, index_bits, run_day, three_way, input_digest, span_begin, span_end, ledger_fees, kind, "
        "ledger_rows, channel_rows, upstream_rows, waiting FROM runs WHERE feed_id = ? AND " +
            column + " IS NOT NULL ORDER BY run_day",
        {feedId}, [](Row& row) {
            // clang-format off
        return RunHead{{row.integer(), static_cast<int>(row.integer())}, row.day(), row.flag(), row.text(),
                       {row.integer(), row.integer()}, row.flag(), row.code<RunKind>(),
                       {{row.integer(), row.integer(), row.integer()}}, row.flag()};
            // clang-format on
        });
}

} // namespace

Result<std::int64_t> beginRun(Database& database, std::span<const Feed> feeds) {
    for (const Feed& feed : feeds) {
        RD_CHECK(database.changeEach("UPDATE feeds SET revision = revision + 1 WHERE revision = ? AND id IN ",
                                     {&feed.id, 1}, {feed.revision}));
    }
    return takeIds(database, "runs");
}

Result<> insertRun(Database& database, std::int64_t id, const NewRun& run) {
    const RunHead& head = run.head;
    const RunCounts& counts = run.counts;
    const bool held = head.kind == RunKind::Held;
    // clang-format off
    RD_CHECK(database.insert(
        "runs (id, feed_id, run_day, current_for, held_for, kind, holds, note, step_id, stored_in_audit, user_id, "
        "run_at, span_begin, span_end, input_digest, three_way, index_bits, trades, matched, in_transit, raised, "
        "false_alarms, superseded, settings_version, ledger_fees, ledger_rows, channel_rows, upstream_rows, waiting)",
        {id, run.feedId, head.day, held ? Value() : head.day, held ? head.day : Value(), head.kind,
         Blob{packed(run.holds)}, run.note, run.stepId, run.moment, run.userId, run.time, head.span.begin,
         head.span.end, head.inputDigest, head.threeWay, head.index.bits, counts.trades, counts.matched,
         counts.inTransit, counts.raised, counts.falseAlarms, counts.superseded, run.settingsVersion, head.ledgerFees,
         head.rows[Source::Ledger], head.rows[Source::Channel], head.rows[Source::Upstream], head.waiting}));
    // clang-format on
    RD_CHECK(database.insert("run_files (run_id, file_no, source, name, format, profile, encoding, sha256, row_count, "
                             "totals_checked, original_sha256)",
                             run.files.size(), [&](std::size_t index) {
                                 const StoredFile& file = run.files[index];
                                 return Values{id,
                                               index,
                                               file.source,
                                               file.name,
                                               file.format,
                                               file.profile,
                                               file.encoding,
                                               file.sha256,
                                               file.rows,
                                               file.totalsChecked,
                                               file.originalSha256};
                             }));
    for (const Proof& proof : run.proofs) {
        RD_CHECK(insertProof(database, id, proof));
    }
    RD_CHECK(insertTrades(database, id, sampleList, run.sample));
    RD_CHECK(insertList(database, id, fingerprintList, ByteWriter().count(run.fingerprint).bytes()));
    ByteWriter hashes;
    for (const std::uint64_t hash : run.doubtful) {
        hashes.count(hash);
    }
    return insertList(database, id, doubtfulList, hashes.bytes());
}

Result<> retireRun(Database& database, std::int64_t runId) {
    RD_CHECK(database.execute("UPDATE runs SET current_for = NULL WHERE id = ?", {runId}));
    return deleteIndex(database, runId);
}

Result<> replaceProofs(Database& database, std::int64_t runId, std::span<const Proof> proofs, const RunCounts& counts) {
    RD_CHECK(database.execute("DELETE FROM run_lists WHERE run_id = ? AND name LIKE 'proof %'", {runId}));
    RD_CHECK(database.execute("DELETE FROM proof_lines WHERE run_id = ?", {runId}));
    RD_CHECK(database.execute("DELETE FROM proofs WHERE run_id = ?", {runId}));
    for (const Proof& proof : proofs) {
        RD_CHECK(insertProof(database, runId, proof));
    }
    RD_CHECK(database.execute("UPDATE runs SET trades = ?, matched = ?, in_transit = ? WHERE id = ?",
                              {counts.trades, counts.matched, counts.inTransit, runId}));
    return {};
}

Result<std::uint64_t> fingerprintOf(Database& database, std::int64_t runId) {
    RD_TRY(auto lists, readLists(database, {&runId, 1}, fingerprintList));
    return lists.empty() ? 0 : ByteReader(lists[runId]).count();
}

Result<> endWaiting(Database& database, std::span<const std::int64_t> runIds) {
    RD_CHECK(database.executeIn("UPDATE runs SET waiting = 0 WHERE id IN ", runIds));
    return {};
}

Result<> liftHold(Database& database, std::int64_t runId) {
    return database.changeEach("UPDATE runs SET held_for = NULL WHERE held_for IS NOT NULL AND id IN ", {&runId, 1},
                               {});
}

Result<std::vector<std::int64_t>> feedsWithRuns(Database& database) {
    return database.collect("SELECT DISTINCT feed_id FROM runs WHERE kind <> 'held' ORDER BY feed_id", {},
                            &Row::integer);
}

Result<std::vector<RunHead>> currentRuns(Database& database, std::int64_t feedId) {
    return headsWith(database, feedId, "current_for");
}

Result<std::vector<RunHead>> heldRuns(Database& database, std::int64_t feedId) {
    return headsWith(database, feedId, "held_for");
}

Result<std::vector<FileUse>> fileUses(Database& database) {
    return database.collect(
        "SELECT r.feed_id, r.id, f.source, f.sha256 FROM runs r JOIN run_files f ON f.run_id = r.id "
        "WHERE (r.kind IN ('reconciled', 'accepted') OR r.held_for IS NOT NULL) AND f.row_count > 0",
        {}, [](Row& row) { return FileUse{row.integer(), row.integer(), row.code<Source>(), row.text()}; });
}

Result<KeysByRun> doubtfulKeys(Database& database, std::span<const std::int64_t> runIds) {
    RD_TRY(const auto lists, readLists(database, runIds, doubtfulList));
    KeysByRun keys;
    for (const auto& [runId, bytes] : lists) {
        ByteReader reader(bytes);
        for (std::vector<std::uint64_t>& hashes = keys[runId]; !reader.atEnd();) {
            hashes.push_back(reader.count());
        }
        RD_CHECK(reader.check("a list of keys"));
    }
    return keys;
}

Result<std::vector<Carried>> carriedTrades(Database& database, std::int64_t feedId) {
    return database.collect("SELECT key_hash, trade_day FROM carried WHERE feed_id = ?", {feedId},
                            [](Row& row) { return Carried{static_cast<std::uint64_t>(row.integer()), row.day()}; });
}

Result<> replaceCarried(Database& database, std::int64_t feedId, std::span<const std::int64_t> droppedHashes,
                        std::span<const Carried> added) {
    RD_CHECK(database.executeIn("DELETE FROM carried WHERE feed_id = ? AND key_hash IN ", droppedHashes, {feedId}));
    return database.insert("carried (feed_id, key_hash, trade_day)", added.size(),
                           [&](std::size_t index) { return Values{feedId, added[index].keyHash, added[index].day}; });
}

Result<std::vector<Run>> runs(Database& database, std::optional<std::int64_t> feedId) {
    return database.collect(std::string(selectRuns) + (feedId ? " WHERE r.feed_id = ?" : "") +
                                " ORDER BY r.run_day, r.id",
                            feedId ? Values{*feedId} : Values(), readRun);
}

Result<Run> runById(Database& database, std::int64_t id) {
    return database.first(std::string(selectRuns) + " WHERE r.id = ?", {id}, readRun);
}

Result<std::vector<StoredFile>> filesOf(Database& database, std::int64_t runId) {
    return database.collect(
        "SELECT f.source, f.name, f.format, f.sha256, i.byte_count, f.row_count, f.totals_checked, f.profile, "
        "f.encoding, f.original_sha256 FROM run_files f JOIN inputs i ON i.sha256 = f.sha256 WHERE f.run_id = ? ORDER "
        "BY f.file_no",
        {runId}, [](Row& row) {
            return StoredFile{{row.code<Source>(), row.text(), row.text(), row.text(),
                               static_cast<std::uint64_t>(row.integer()), row.integer(), row.flag()},
                              row.text(),
                              row.text(),
                              row.text()};
        });
}

Result<std::vector<Proof>> proofsOf(Database& database, std::int64_t runId) {
    RD_TRY(
        std::vector<Proof> proofs,
        database.collect("SELECT currency, ledger_minor, channel_minor FROM proofs WHERE run_id = ? ORDER BY currency",
                         {runId}, [](Row& row) { return Proof{row.currency(), row.integer(), row.integer()}; }));
    for (Proof& proof : proofs) {
        RD_TRY(proof.lines,
               database.collect(
                   "SELECT item, amount_minor, trade_count FROM proof_lines WHERE run_id = ? AND currency = ?",
                   {runId, proof.currency},
                   [](Row& row) { return ProofLine{row.code<ProofItem>(), row.integer(), row.integer()}; }));
        std::ranges::sort(proof.lines, {}, &ProofLine::item);
    }
    return proofs;
}

Result<std::vector<ProofTrade>> proofTradesOf(Database& database, std::int64_t runId, Currency currency,
                                              ProofItem item) {
    return readTrades(database, runId, proofList(currency, item));
}

Result<std::vector<ProofTrade>> sampleOf(Database& database, std::int64_t runId) {
    return readTrades(database, runId, sampleList);
}

} // namespace recondesk::store
