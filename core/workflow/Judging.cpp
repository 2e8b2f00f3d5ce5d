#include "workflow/Judging.h"

#include "domain/Parallel.h"
#include "domain/Vectors.h"
#include "matching/Movements.h"
#include "store/Diffs.h"
#include "store/Journal.h"

#include <set>

namespace recondesk::workflow {
namespace {

Result<std::vector<Correction>> correctionsNamedIn(store::Database& database, std::span<const matching::Share> shares) {
    std::vector<std::string> numbers;
    for (const matching::Share& share : shares) {
        for (const Record& record : share.records) {
            if (record.voucherNo.starts_with(voucherPrefix)) {
                numbers.push_back(record.voucherNo);
            }
        }
    }
    sortUnique(numbers);
    return store::correctionsOfNumbers(database, numbers);
}

/// A run has counted a key among its plain trades if it did not doubt it, nor leave it to another feed.
void takeBackPlain(matching::Movements& movements, const matching::Share& share, const store::KeysByRun& doubtful) {
    std::set<std::pair<std::int64_t, matching::KeyHash>> plain;
    for (const Record& record : share.records) {
        if (record.source == Source::Channel) {
            const auto doubted = doubtful.find(record.origin.runId);
            if (const auto hash = matching::keyHash(record);
                doubted == doubtful.end() || !std::ranges::binary_search(doubted->second, hash)) {
                plain.emplace(record.origin.runId, hash);
            }
        }
    }
    for (const auto* records : {&share.records, &share.others}) {
        for (const Record& record : *records) {
            if (!plain.empty() && plain.contains({record.origin.runId, matching::keyHash(record)})) {
                movements.takeBack(record);
            }
        }
    }
}

Result<std::vector<FoundDiff>> diffsIn(std::vector<matching::Judged>& judged, unsigned threads, Progress& progress) {
    std::vector<store::PackedGrounds> grounds(judged.size());
    progress.begin(Progress::Stage::Storing, judged.size());
    RD_CHECK(forEachIndex(judged.size(), threads, [&](std::size_t index, unsigned) {
        if (const auto& [trade, verdict] = judged[index]; !verdict.diffs.empty()) {
            grounds[index] = store::packGrounds({trade.evidence(), verdict.threeWay});
        }
        progress.advance();
        return progress.stopIfCancelled();
    }));
    std::vector<FoundDiff> found;
    for (std::size_t index = 0; index < judged.size(); ++index) {
        for (Diff& diff : judged[index].verdict.diffs) {
            FoundDiff& now = found.emplace_back(FoundDiff{std::move(diff), judged[index].trade.hash, grounds[index]});
            now.young = judged[index].verdict.young;
            // Its stake rests on the trade's vouchers too: cancelling one is new evidence, on the very same records.
            if (now.diff.reason == Reason::UnmappedStatus) {
                now.grounds.fingerprint =
                    store::Sha256().add(now.grounds.fingerprint).add(stakeText(now.diff)).finish();
            }
        }
    }
    return found;
}

/// Of the whole orders that the keys belong to, those of the keys themselves in one feed.
template <typename Item>
std::vector<Item> ofFeed(std::span<const Item> items, std::int64_t feedId, Judging::Keys keys) {
    std::vector<Item> own;
    std::ranges::copy_if(items, std::back_inserter(own), [&](const Item& item) {
        return item.feedId == feedId && std::ranges::binary_search(keys, item.keyHash);
    });
    return own;
}

} // namespace

Result<store::KeysByRun> doubtfulKeysOf(store::Database& database, const LedgerGroup& group) {
    std::vector<std::int64_t> ids;
    for (const LedgerGroup::Member& member : group.members()) {
        append(ids, eachOf(member.runs, [](const store::RunHead& run) { return run.index.id; }));
    }
    return store::doubtfulKeys(database, ids);
}

Result<std::vector<matching::Share>> Judging::lookUp(Keys tracked) const {
    std::vector<matching::Share> shares;
    for (const LedgerGroup::Member& member : group.members()) {
        RD_TRY(auto records,
               workflow::lookUp(database, member.feed.settings, member.runs, tracked, group.channelWords()));
        shares.push_back({member.feed.id, std::move(records)});
    }
    return shares;
}

Result<std::vector<FeedRevision>> Judging::revise(std::vector<matching::Share> shares, const Witness& witness) const {
    RD_TRY(const auto known, store::diffsOfOrders(database, keys));
    RD_TRY(const auto corrections, store::correctionsOfOrders(database, keys));
    RD_TRY(const auto named, correctionsNamedIn(database, shares));
    std::vector<Correction> bearing = corrections;
    append(bearing, named);
    matching::apportion(shares, bearing);

    std::vector<FeedRevision> revisions;
    for (matching::Share& share : shares) {
        const LedgerGroup::Member& member = group.member(share.feedId);
        matching::Movements movements({share.feedId, member.rules.calendar,
                                       member.feed.settings.periodByLedger ? Source::Ledger : Source::Channel,
                                       member.ledgerFees});
        takeBackPlain(movements, share, doubtful);
        matching::PostedVouchers vouchers(ofFeed<Correction>(corrections, share.feedId, keys));
        RD_CHECK(vouchers.setAsideListed(share.records, named));
        RD_TRY(auto judged,
               matching::judge(share.records, member.rules, group.coverage(member), vouchers, threads, progress));
        RD_CHECK(witness ? witness(share, judged) : Result<>());

        FeedRevision& revision = revisions.emplace_back(FeedRevision{share.feedId, {keys.begin(), keys.end()}});
        for (const auto& [trade, verdict] : judged) {
            RD_CHECK(movements.add(trade));
            if (verdict.waitingSince) {
                revision.carried.push_back({trade.hash, *verdict.waitingSince});
            }
        }
        sortUnique(revision.carried);
        revision.movements = movements.finish();
        RD_TRY(auto found, diffsIn(judged, threads, progress));
        revision.changes = revisePool(ofFeed<StoredDiff>(known, share.feedId, keys), std::move(found));
        revision.changes.sighted = vouchers.changed();
    }
    return revisions;
}

} // namespace recondesk::workflow
