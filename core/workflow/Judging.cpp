#include "workflow/Judging.h"

#include "domain/Parallel.h"
#include "domain/Vectors.h"
#include "store/Diffs.h"
#include "store/Journal.h"

namespace recondesk::workflow {

RunDays::RunDays(std::span<const store::RunHead> runs, const FeedSettings& settings, const Calendar& calendar) {
    for (const store::RunHead& run : runs) {
        m_days[run.day].threeWay = run.threeWay;
        for (Day day = settings.firstCoveredBy(run.day); day < run.day; day = day + 1) {
            m_days.try_emplace(day);
        }
    }
    for (auto day = m_days.rbegin(); day != m_days.rend(); ++day) {
        const auto next = m_days.find(day->first + 1);
        day->second.until = next != m_days.end() ? next->second.until : calendar.startOf(day->first + 1);
    }
}

Instant RunDays::until(Day day) const {
    const auto found = m_days.find(day);
    return found != m_days.end() ? found->second.until : 0;
}

matching::Coverage RunDays::coverage() const {
    return {.until = [this](Day day) { return until(day); },
            .threeWay = [this](const matching::Trade& trade) { return m_days.at(trade.firstRunDay()).threeWay; }};
}

Result<Judgement> Judging::judge(std::vector<Record>& records) const {
    RD_TRY(auto corrections, store::correctionsOfOrders(database, keys));
    std::erase_if(corrections, [&](const Correction& each) {
        return each.feedId != feed.id || !std::ranges::binary_search(keys, each.keyHash);
    });
    std::vector<std::string> numbers;
    for (const Record& record : records) {
        if (record.voucherNo.starts_with(voucherPrefix)) {
            numbers.push_back(record.voucherNo);
        }
    }
    sortUnique(numbers);
    RD_TRY(const auto named, store::correctionsOfNumbers(database, numbers));
    matching::PostedVouchers vouchers(corrections);
    RD_CHECK(vouchers.setAsideListed(records, named));
    RD_TRY(auto trades, matching::judge(records, rules, days.coverage(), vouchers, threads, progress));
    return Judgement{std::move(trades), vouchers.changed()};
}

Result<PoolChanges> Judging::changesFor(Judgement judgement) const {
    std::vector<matching::Judged>& judged = judgement.trades;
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
    RD_TRY(auto known, store::diffsOfOrders(database, keys));
    std::erase_if(known, [&](const StoredDiff& diff) {
        return diff.feedId != feed.id || !std::ranges::binary_search(keys, diff.keyHash);
    });
    PoolChanges changes = revisePool(std::move(known), std::move(found));
    changes.sighted = std::move(judgement.sighted);
    return changes;
}

} // namespace recondesk::workflow
