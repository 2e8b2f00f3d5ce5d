#include "matching/Judge.h"

#include "domain/Parallel.h"

#include <algorithm>
#include <bit>

namespace recondesk::matching {
namespace {

/// Sorts on copies of the trade numbers that lie side by side, where the trades' own are all over memory.
std::vector<Judged> bySubject(std::vector<std::vector<Judged>>& shards) {
    struct Place {
        std::array<std::uint64_t, 3> start{};
        Judged* judged;
    };
    std::vector<Place> places;
    for (std::vector<Judged>& shard : shards) {
        for (Judged& judged : shard) {
            Place& place = places.emplace_back(Place{.judged = &judged});
            judged.trade.subject.tradeNo.copy(reinterpret_cast<char*>(place.start.data()), sizeof place.start);
            static_assert(std::endian::native == std::endian::little);
            std::ranges::transform(place.start, place.start.begin(), [](auto word) { return __builtin_bswap64(word); });
        }
    }
    std::ranges::sort(places, [](const Place& left, const Place& right) {
        const auto order = left.start <=> right.start;
        return order != 0 ? order < 0 : left.judged->trade.subject < right.judged->trade.subject;
    });
    std::vector<Judged> sorted;
    sorted.reserve(places.size());
    for (const Place& place : places) {
        sorted.push_back(std::move(*place.judged));
    }
    return sorted;
}

} // namespace

Result<std::vector<Judged>> judge(std::span<const Record> records, const Rules& rules, const Coverage& coverage,
                                  PostedVouchers& vouchers, unsigned threads, Progress& progress) {
    constexpr std::size_t recordsPerShard = 1024;
    std::vector<std::vector<KeyedRecord>> shards(records.size() / recordsPerShard + 1);
    for (const Record& record : records) {
        const KeyHash hash = keyHash(record);
        shards[hash % shards.size()].emplace_back(hash, &record);
    }
    progress.begin(Progress::Stage::Matching, shards.size());
    std::vector<std::vector<Judged>> judged(shards.size());
    RD_CHECK(forEachIndex(shards.size(), threads, [&](std::size_t shard, unsigned) -> Result<> {
        std::vector<Trade> trades = gatherTrades(std::move(shards[shard]));
        judged[shard].reserve(trades.size());
        for (Trade& trade : trades) {
            RD_TRY(Verdict verdict, vouchers.classify(trade, rules, coverage));
            judged[shard].push_back({std::move(trade), std::move(verdict)});
        }
        progress.advance();
        return progress.stopIfCancelled();
    }));
    for (Trade& trade : vouchers.unmetTrades()) {
        RD_TRY(Verdict verdict, vouchers.classify(trade, rules, coverage));
        judged.back().push_back({std::move(trade), std::move(verdict)});
    }
    return bySubject(judged);
}

} // namespace recondesk::matching
