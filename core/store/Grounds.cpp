#include "store/Grounds.h"

#include "store/Bytes.h"

#include <algorithm>

namespace recondesk::store {
namespace {

void writeContent(ByteWriter& out, const Record& record) {
    out.text(codeOf(record.source)).text(record.tradeNo).text(record.refundNo).text(record.serial).text(record.status);
    out.text(codeOf(record.direction)).text(codeOf(record.state)).text(codeOf(record.kind));
    out.number(record.amountMinor).text(record.currency.code()).number(record.time);
    out.count(record.staysPaidAfterRefund ? 1 : 0).count(record.feeMinor ? 1 : 0).number(record.feeMinor.value_or(0));
    out.number(record.bookedTo);
}

Evidence readEvidence(ByteReader& in) {
    Evidence row{
        .role = in.expect(fromCode<RecordRole>(in.text())), .sourceRecords = in.number(), .moved = in.count() != 0};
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
    record.bookedTo = static_cast<std::int32_t>(in.number());
    record.voucherNo = in.text();
    record.origin = {Day{static_cast<std::int32_t>(in.number())},
                     static_cast<int>(in.count()),
                     in.number(),
                     in.count(),
                     in.number(),
                     in.text()};
    return row;
}

Result<Grounds> unpackGrounds(bool threeWay, std::int64_t runId, std::string_view packed) {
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

} // namespace

PackedGrounds packGrounds(const Grounds& grounds) {
    ByteWriter all;
    ByteWriter said;
    for (const auto& [record, role, sourceRecords, moved] : grounds.evidence) {
        const Origin& origin = record.origin;
        writeContent(all.text(codeOf(role)).number(sourceRecords).count(moved ? 1 : 0), record);
        all.text(record.voucherNo).number(origin.runDay.number).count(origin.file).number(origin.runId);
        all.count(origin.offset).number(origin.line).text(origin.text);
        if (role != RecordRole::Repeat) {
            writeContent(said.number(sourceRecords), record);
        }
    }
    return {compress(all.bytes()), Sha256().add(said.bytes()).finish(), grounds.threeWay};
}

Result<> insertGrounds(Database& database, std::int64_t runId, std::span<const DiffGrounds> grounds) {
    return database.insert("diff_evidence (diff_id, three_way, run_id, records)", grounds.size(), [&](std::size_t at) {
        const auto [id, packed] = grounds[at];
        return Values{id, packed->threeWay, runId, Blob{packed->records}};
    });
}

Result<> replaceGrounds(Database& database, std::int64_t runId, std::span<const DiffGrounds> grounds) {
    std::vector<std::int64_t> ids(grounds.size());
    std::ranges::transform(grounds, ids.begin(), &DiffGrounds::first);
    RD_CHECK(database.executeIn("DELETE FROM diff_evidence WHERE diff_id IN ", ids));
    return insertGrounds(database, runId, grounds);
}

Result<std::map<std::int64_t, Grounds>> groundsOf(Database& database, std::span<const std::int64_t> diffIds) {
    RD_TRY(
        const auto rows,
        database.collectIn("SELECT diff_id, three_way, run_id, records FROM diff_evidence WHERE diff_id IN ", diffIds,
                           [](Row& row) { return std::tuple{row.integer(), row.flag(), row.integer(), row.blob()}; }));
    std::map<std::int64_t, Grounds> grounds;
    for (const auto& [id, threeWay, runId, packed] : rows) {
        RD_TRY(grounds[id], unpackGrounds(threeWay, runId, packed));
    }
    return grounds;
}

Result<Grounds> groundsOf(Database& database, std::int64_t diffId) {
    RD_TRY(auto grounds, groundsOf(database, {&diffId, 1}));
    if (grounds.empty()) {
        return fail(ErrorCode::StoredDataDamaged, {"a diff's evidence"});
    }
    return std::move(grounds.begin()->second);
}

} // namespace recondesk::store
