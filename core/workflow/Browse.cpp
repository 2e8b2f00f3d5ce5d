#include "workflow/Browse.h"

#include "domain/Vectors.h"
#include "formats/Cells.h"
#include "matching/Trade.h"
#include "store/AuditLog.h"
#include "store/Diffs.h"
#include "store/Directory.h"
#include "store/PoolQueries.h"
#include "store/Proposals.h"
#include "workflow/Balances.h"
#include "workflow/History.h"

namespace recondesk::workflow {
namespace {

Result<std::vector<EvidenceRow>> withTheirRows(store::Database& database, const Feed& feed,
                                               std::vector<Evidence> evidence) {
    RD_TRY(const Calendar calendar, feed.settings.calendar());
    std::map<std::int64_t, FileSet> filesByRun;
    std::vector<EvidenceRow> rows;
    for (Evidence& each : evidence) {
        const Record& record = each.record;
        if (!filesByRun.contains(record.origin.runId)) {
            RD_TRY(filesByRun[record.origin.runId], storedFiles(database, record.origin.runId, feed.settings));
        }
        const auto& files = filesByRun[record.origin.runId].files();
        if (static_cast<std::size_t>(record.origin.file) >= files.size()) {
            return fail(ErrorCode::StoredDataDamaged, {"a diff's evidence"});
        }
        const FileSet::File& file = files[record.origin.file];
        EvidenceRow& row =
            rows.emplace_back(EvidenceRow{{}, file.name, calendar.localText(record.time), file.table->cellsOf(record)});
        static_cast<Evidence&>(row) = std::move(each);
    }
    return rows;
}

Result<> addStory(store::Database& database, DiffDetail& detail) {
    const StoredDiff& diff = detail.diff;
    RD_TRY(detail.others, store::diffsOfOrders(database, {&diff.keyHash, 1}));
    std::erase_if(detail.others, [&](const StoredDiff& other) {
        return other.id == diff.id || other.feedId != diff.feedId || other.subject != diff.subject;
    });
    RD_TRY(const auto uses, store::usesOf(database, std::array{store::tradeKey(diff.feedId, diff.subject)}));
    RD_TRY(detail.proposals, store::proposalsById(database, eachOf(uses, &store::SubjectUse::proposalId)));
    std::vector<std::int64_t> own;
    for (const Proposal& proposal : detail.proposals) {
        if (std::ranges::contains(proposal.draft.diffIds, diff.id)) {
            own.push_back(proposal.id);
        }
    }
    RD_TRY(detail.history, store::auditOf(database, AuditObject::Diff, {&diff.id, 1}));
    std::erase_if(detail.history, [&](const AuditRow& row) { return row.id == diff.raisedIn; });
    RD_TRY(auto raised, store::auditRows(database, {&diff.raisedIn, 1}));
    RD_TRY(auto ofProposals, store::auditOf(database, AuditObject::Proposal, own));
    append(detail.history, std::move(raised));
    append(detail.history, std::move(ofProposals));
    std::ranges::sort(detail.history, {}, &AuditRow::id);
    return {};
}

Result<> fill(store::Database& database, std::int64_t id, DiffDetail& detail) {
    RD_TRY(auto diffs, store::diffsById(database, {&id, 1}));
    detail.diff = std::move(diffs.front());
    RD_TRY(const Feed feed, store::feedById(database, detail.diff.feedId));
    RD_TRY(store::Grounds grounds, store::groundsOf(database, id));
    detail.threeWay = grounds.threeWay;
    RD_TRY(detail.evidence, withTheirRows(database, feed, std::move(grounds.evidence)));
    RD_TRY(detail.raisedBy, store::runById(database, detail.diff.raisedByRun));
    if (detail.diff.closedByRun != 0) {
        RD_TRY(detail.closedBy, store::runById(database, detail.diff.closedByRun));
    }
    return addStory(database, detail);
}

Result<> findIn(store::Database& database, const Feed& feed, const std::string& tradeNo,
                std::vector<FoundTrade>& found) {
    const matching::KeyHash order = matching::keyHash(tradeNo, "", {});
    RD_TRY(const auto runs, store::currentRuns(database, feed.id));
    RD_TRY(auto records, lookUpOrders(database, feed.settings, runs, {&order, 1}));
    std::erase_if(records, [&](const Record& record) { return record.tradeNo != tradeNo; });
    auto trades = matching::gatherTrades(
        eachOf(records, [](const Record& each) { return matching::KeyedRecord(matching::keyHash(each), &each); }));
    std::ranges::sort(trades, {}, &matching::Trade::subject);
    RD_TRY(const auto diffs, store::diffsOfOrders(database, {&order, 1}));
    RD_TRY(const auto waiting, store::carriedTrades(database, feed.id));
    for (const matching::Trade& trade : trades) {
        FoundTrade& each = found.emplace_back(FoundTrade{feed.id, trade.subject});
        RD_TRY(each.evidence, withTheirRows(database, feed, trade.evidence()));
        std::ranges::copy_if(diffs, std::back_inserter(each.diffs), [&](const StoredDiff& diff) {
            return diff.feedId == feed.id && diff.subject == trade.subject;
        });
        each.inTransit = std::ranges::contains(waiting, trade.hash, &store::Carried::keyHash);
    }
    return {};
}

} // namespace

Result<std::vector<std::int64_t>> diffIds(Session& session, const DiffFilter& filter, DiffOrder order) {
    return store::diffIds(session.database(), filter, order);
}

Result<std::vector<StoredDiff>> diffsById(Session& session, std::span<const std::int64_t> ids) {
    return store::diffsById(session.database(), ids);
}

Result<PoolSummary> summarise(Session& session, const DiffFilter& filter) {
    return store::summarise(session.database(), filter);
}

Result<PoolSummary> summarise(Session& session, std::span<const std::int64_t> ids) {
    return store::summarise(session.database(), ids);
}

Result<DiffDetail> diffDetail(Session& session, std::int64_t id) {
    DiffDetail detail;
    RD_CHECK(session.database().snapshot([&] { return fill(session.database(), id, detail); }));
    return detail;
}

Result<std::vector<Run>> listRuns(Session& session, std::optional<std::int64_t> feedId) {
    return store::runs(session.database(), feedId);
}

Result<RunDetail> runDetail(Session& session, std::int64_t runId) {
    RunDetail detail;
    RD_TRY(detail.run, store::runById(session.database(), runId));
    RD_TRY(const auto files, store::filesOf(session.database(), runId));
    detail.files.assign(files.begin(), files.end());
    RD_TRY(detail.proofs, store::proofsOf(session.database(), runId));
    RD_TRY(detail.shifts, periodShifts(session.database(), detail.run.feedId, {detail.run.day, detail.run.day}));
    return detail;
}

Result<std::vector<ProofTrade>> proofTrades(Session& session, std::int64_t runId, Currency currency, ProofItem item) {
    return store::proofTradesOf(session.database(), runId, currency, item);
}

Result<std::vector<EvidenceRow>> tradeEvidence(Session& session, std::int64_t feedId, const ProofTrade& trade) {
    store::Database& database = session.database();
    RD_TRY(const Feed feed, store::feedById(database, feedId));
    RD_TRY(const auto runs, store::currentRuns(database, feedId));
    RD_TRY(const auto records, lookUp(database, feed.settings, runs, {&trade.keyHash, 1}));
    std::vector<matching::KeyedRecord> keyed(records.size());
    std::ranges::transform(records, keyed.begin(), [&](const Record& each) { return std::pair(trade.keyHash, &each); });
    const auto trades = matching::gatherTrades(std::move(keyed));
    const auto found = std::ranges::find(trades, trade.subject, &matching::Trade::subject);
    return withTheirRows(database, feed, found != trades.end() ? found->evidence() : std::vector<Evidence>());
}

Result<std::vector<FoundTrade>> findOrder(Session& session, const std::string& tradeNo) {
    // It is often pasted from a bill or a spreadsheet, with their marks.
    const std::string number = formats::cleanCell(tradeNo);
    std::vector<FoundTrade> found;
    RD_CHECK(session.database().snapshot([&]() -> Result<> {
        RD_TRY(const Settings settings, store::loadSettings(session.database()));
        for (const Feed& feed : settings.feeds) {
            RD_CHECK(number.empty() ? Result<>() : findIn(session.database(), feed, number, found));
        }
        return {};
    }));
    return found;
}

} // namespace recondesk::workflow
