#include "store/Diffs.h"

#include "store/Bytes.h"
#include "store/Schema.h"

namespace recondesk::store {
namespace {

void writeContent(ByteWriter& out, const Record& record) {
    out.text(codeOf(record.source)).text(record.tradeNo).text(record.refundNo).text(record.serial).text(record.status);
    out.text(codeOf(record.direction)).text(codeOf(record.state)).text(codeOf(record.kind));
    out.number(record.amountMinor).text(record.currency.code()).number(record.time);
    out.count(record.staysPaidAfterRefund ? 1 : 0).count(record.feeMinor ? 1 : 0).number(record.feeMinor.value_or(0));
}

Evidence readEvidence(ByteReader& in) {
    Evidence row{.role = in.expect(fromCode<RecordRole>(in.text())), .sourceRecords = in.number()};
    Record& record = row.record;
    record.source = in.expect(fromCode<Source>(in.text()));
    record.tradeNo = in.text();
    record.refundNo = in.text();
    record.serial = in.text();
    record.status = in.text();
    record.direction = in.expect(fromCode<Direction>(in.text()));
    record.state = in.expect(fromCode<State>(in.text()));
    record.kind = in.expect(fromCode<RowKind>(in.text()));
    record.amountMinor = in.number();
    record.currency = in.expect(Currency::fromCode(in.text()));
    record.time = in.number();
    record.staysPaidAfterRefund = in.count() != 0;
    const bool hasFee = in.count() != 0;
    if (const std::int64_t fee = in.number(); hasFee) {
        record.feeMinor = fee;
    }
    record.origin = {Day{static_cast<std::int32_t>(in.number())},
                     static_cast<int>(in.count()),
                     in.number(),
                     in.count(),
                     in.number(),
                     in.text()};
    return row;
}

/// Unique among open diffs, and NULL once closed. One column stands for these seven, which MySQL could not index.
std::string identityOf(std::int64_t feedId, const Diff& diff) {
    ByteWriter out;
    out.number(feedId).text(diff.subject.tradeNo).text(diff.subject.refundNo).text(diff.subject.unkeyed);
    out.text(codeOf(diff.reason)).count(diff.side.bits()).number(diff.amount.minor).text(diff.amount.currency.code());
    return Sha256().add(out.bytes()).finish();
}

Result<> insertGrounds(Database& database, std::int64_t runId, std::size_t count,
                       const std::function<std::pair<std::int64_t, const PackedGrounds*>(std::size_t)>& at) {
    return database.insert("diff_evidence (diff_id, three_way, run_id, records)", count, [&](std::size_t index) {
        const auto [id, grounds] = at(index);
        return Values{id, grounds->threeWay, runId, Blob{grounds->records}};
    });
}

Result<> closeDiffs(Database& database, std::int64_t runId, std::int64_t firstRaisedId, const PoolChanges& changes) {
    std::map<std::tuple<DiffStatus, std::int64_t, DiffStatus>, std::vector<std::int64_t>> moves;
    std::vector<const PoolChanges::Closing*> superseded;
    for (const PoolChanges::Closing& closing : changes.closed) {
        const DiffStatus to = closing.successor ? DiffStatus::Superseded : DiffStatus::FalseAlarm;
        moves[{closing.diff.status, closing.diff.version, to}].push_back(closing.diff.id);
        if (closing.successor) {
            superseded.push_back(&closing);
        }
    }
    for (const auto& [move, ids] : moves) {
        RD_CHECK(moveDiffs(database, ids, std::get<0>(move), std::get<1>(move), std::get<2>(move), runId));
    }
    constexpr std::size_t slice = 200;
    for (std::size_t first = 0; first < superseded.size(); first += slice) {
        std::string cases;
        std::vector<std::int64_t> ids;
        for (const auto* closing : std::span(superseded).subspan(first, std::min(slice, superseded.size() - first))) {
            ids.push_back(closing->diff.id);
            cases +=
                " WHEN " + std::to_string(ids.back()) + " THEN " + std::to_string(firstRaisedId + *closing->successor);
        }
        RD_CHECK(database.execute("UPDATE diffs SET superseded_by = CASE id" + cases + " END WHERE id IN " +
                                  numberList(ids)));
    }
    return {};
}

Result<> raiseDiffs(Database& database, std::int64_t feedId, std::int64_t runId, Day day, std::int64_t firstId,
                    const std::vector<FoundDiff>& raised) {
    const auto idOf = [&](std::size_t index) { return firstId + static_cast<std::int64_t>(index); };
    RD_CHECK(database.insert(
        "diffs (id, feed_id, run_day, key_hash, trade_no, refund_no, unkeyed, diff_type, reason, side, amount_minor, "
        "currency, exposure, stake_minor, stake_currency, cause_detail, status, version, is_open, open_identity, "
        "fingerprint, raised_by_run)",
        raised.size(), [&](std::size_t index) {
            const auto& [diff, keyHash, grounds] = raised[index];
            // clang-format off
            return Values{idOf(index), feedId, day, keyHash, diff.subject.tradeNo, diff.subject.refundNo,
                          diff.subject.unkeyed, diff.type(), diff.reason, diff.side.bits(), diff.amount.minor,
                          diff.amount.currency, diff.exposure, diff.stake.minor, diff.stake.currency, diff.causeDetail,
                          DiffStatus::New, 1, true, identityOf(feedId, diff), grounds.fingerprint, runId};
            // clang-format on
        }));
    return insertGrounds(database, runId, raised.size(),
                         [&](std::size_t index) { return std::pair(idOf(index), &raised[index].grounds); });
}

/// Evidence follows the files that now hold it. The version moves only if what it says has changed.
Result<> refreshDiffs(Database& database, std::int64_t runId, const std::vector<PoolChanges::Standing>& standing) {
    std::vector<std::int64_t> ids;
    for (const auto& [known, now] : standing) {
        ids.push_back(known.id);
        if (known.fingerprint == now.grounds.fingerprint) {
            continue;
        }
        RD_TRY(const std::int64_t changed,
               database.execute("UPDATE diffs SET exposure = ?, stake_minor = ?, stake_currency = ?, cause_detail = ?, "
                                "fingerprint = ?, version = version + 1 WHERE id = ? AND status = ? AND version = ?",
                                {now.diff.exposure, now.diff.stake.minor, now.diff.stake.currency, now.diff.causeDetail,
                                 now.grounds.fingerprint, known.id, known.status, known.version}));
        if (changed != 1) {
            return fail(ErrorCode::Conflict);
        }
    }
    RD_CHECK(inSlices(ids, [&](const std::string& list) -> Result<> {
        RD_CHECK(database.execute("DELETE FROM diff_evidence WHERE diff_id IN " + list));
        return {};
    }));
    return insertGrounds(database, runId, standing.size(),
                         [&](std::size_t index) { return std::pair(ids[index], &standing[index].now.grounds); });
}

} // namespace

PackedGrounds packGrounds(const Grounds& grounds) {
    ByteWriter all;
    ByteWriter said;
    for (const auto& [record, role, sourceRecords] : grounds.evidence) {
        const Origin& origin = record.origin;
        writeContent(all.text(codeOf(role)).number(sourceRecords), record);
        all.number(origin.runDay.number).count(origin.file).number(origin.runId);
        all.count(origin.offset).number(origin.line).text(origin.text);
        if (role != RecordRole::Repeat) {
            writeContent(said.number(sourceRecords), record);
        }
    }
    return {compress(all.bytes()), Sha256().add(said.bytes()).finish(), grounds.threeWay};
}

Result<Grounds> groundsOf(Database& database, std::int64_t diffId) {
    RD_TRY(const auto stored,
           database.first("SELECT three_way, run_id, records FROM diff_evidence WHERE diff_id = ?", {diffId},
                          [](Row& row) { return std::tuple{row.flag(), row.integer(), row.blob()}; }));
    const auto& [threeWay, runId, packed] = stored;
    RD_TRY(const std::string bytes, decompress(packed));
    Grounds grounds{.threeWay = threeWay};
    ByteReader reader(bytes);
    while (!reader.atEnd()) {
        Origin& origin = grounds.evidence.emplace_back(readEvidence(reader)).record.origin;
        origin.runId = origin.runId == 0 ? runId : origin.runId;
    }
    RD_CHECK(reader.check("a diff's evidence"));
    return grounds;
}

StoredDiff readDiff(Row& row) {
    return {{{row.text(), row.text(), row.text()},
             row.code<Reason>(),
             Sources::fromBits(row.integer()),
             {row.integer(), row.currency()},
             row.code<Exposure>(),
             {row.integer(), row.currency()},
             row.text()},
            row.integer(),
            row.integer(),
            row.day(),
            row.code<DiffStatus>(),
            row.integer(),
            row.integer(),
            row.integer(),
            row.integer()};
}

Result<std::vector<KnownDiff>> diffsOfKeys(Database& database, std::int64_t feedId,
                                           std::span<const std::uint64_t> hashes) {
    std::vector<KnownDiff> diffs;
    RD_CHECK(inSlices(std::vector<std::int64_t>(hashes.begin(), hashes.end()), [&](const std::string& list) {
        return database.query("SELECT " + std::string(diffColumns) + ", fingerprint FROM diffs WHERE key_hash IN " +
                                  list + " AND feed_id = " + std::to_string(feedId),
                              {}, [&](Row& row) { diffs.push_back({readDiff(row), row.text()}); });
    }));
    return diffs;
}

Result<> moveDiffs(Database& database, std::span<const std::int64_t> ids, DiffStatus from, std::int64_t version,
                   DiffStatus to, std::optional<std::int64_t> runId) {
    const std::string closing = isOpen(to) ? "" : ", is_open = 0, open_identity = NULL";
    const std::string byRun = runId ? ", closed_by_run = " + std::to_string(*runId) : "";
    std::int64_t moved = 0;
    RD_CHECK(inSlices(ids, [&](const std::string& list) -> Result<> {
        RD_TRY(const std::int64_t changed,
               database.execute("UPDATE diffs SET status = ?, version = version + 1" + closing + byRun +
                                    " WHERE id IN " + list + " AND status = ? AND version = ?",
                                {to, from, version}));
        moved += changed;
        return {};
    }));
    return moved == std::ssize(ids) ? Result<>() : fail(ErrorCode::Conflict);
}

Result<> applyChanges(Database& database, std::int64_t feedId, std::int64_t runId, Day day,
                      const PoolChanges& changes) {
    RD_TRY(const std::int64_t firstId, takeIds(database, "diffs", std::ssize(changes.raised)));
    RD_CHECK(closeDiffs(database, runId, firstId, changes));
    RD_CHECK(raiseDiffs(database, feedId, runId, day, firstId, changes.raised));
    return refreshDiffs(database, runId, changes.standing);
}

} // namespace recondesk::store
