#include "store/KeyFilters.h"

#include "domain/Vectors.h"

#include <cstring>

namespace recondesk::store {
namespace {

/// A print's first bits pick a bucket, which keeps its last 16.
using Tail = std::uint16_t;

struct Filter {
    std::int64_t id = 0;
    int bits = 0;

    std::int64_t bucketOf(Print print) const { return print >> 16 >> (16 - bits); }
    auto operator<=>(const Filter&) const = default;
};

bool holds(std::string_view tails, Print print) {
    bool found = false;
    for (std::size_t at = 0; at + sizeof(Tail) <= tails.size(); at += sizeof(Tail)) {
        Tail tail = 0;
        std::memcpy(&tail, tails.data() + at, sizeof tail);
        found |= tail == static_cast<Tail>(print);
    }
    return found;
}

Result<std::vector<std::uint64_t>> passing(Database& database, Filter filter, std::span<const std::uint64_t> hashes) {
    std::map<std::int64_t, std::vector<std::uint64_t>> byBucket;
    for (const std::uint64_t hash : hashes) {
        byBucket[filter.bucketOf(printOf(hash))].push_back(hash);
    }
    std::vector<std::uint64_t> passed;
    RD_CHECK(database.queryIn(
        "SELECT bucket, entries FROM key_filters WHERE filter_id = " + std::to_string(filter.id) + " AND bucket IN ",
        eachOf(byBucket, [](const auto& each) { return each.first; }), [&](Row& row) {
            const auto& asked = byBucket[row.integer()];
            std::ranges::copy_if(asked, std::back_inserter(passed),
                                 [tails = row.blob()](std::uint64_t hash) { return holds(tails, printOf(hash)); });
        }));
    std::ranges::sort(passed);
    return passed;
}

} // namespace

std::vector<Print> printsIn(std::string_view stored) {
    std::vector<Print> prints(stored.size() / sizeof(Print));
    stored.copy(reinterpret_cast<char*>(prints.data()), prints.size() * sizeof(Print));
    return prints;
}

Result<> updateFilters(Database& database, std::int64_t runId) {
    constexpr std::size_t runsPerFilter = 16;
    constexpr std::uint64_t tailsPerBucket = 900;
    std::vector<std::int64_t> runIds;
    std::uint64_t trades = 0;
    RD_CHECK(
        database.query("SELECT r.id, r.trades FROM runs r WHERE r.feed_id = (SELECT feed_id FROM runs WHERE id = ?) "
                       "AND r.current_for IS NOT NULL AND NOT EXISTS (SELECT 1 FROM filtered_runs f "
                       "WHERE f.run_id = r.id) ORDER BY r.id LIMIT " +
                           std::to_string(runsPerFilter),
                       {runId}, [&](Row& row) {
                           runIds.push_back(row.integer());
                           trades += row.integer();
                       }));
    if (runIds.size() < runsPerFilter) {
        return {};
    }
    const Filter filter{runIds.back(), std::min(16, static_cast<int>(std::bit_width(trades / tailsPerBucket)))};
    std::vector<std::vector<Tail>> buckets(std::size_t{1} << filter.bits);
    for (const std::int64_t id : runIds) {
        RD_CHECK(database.query("SELECT entries FROM key_prints WHERE run_id = ?", {id}, [&](Row& row) {
            for (const Print print : printsIn(row.blob())) {
                buckets[filter.bucketOf(print)].push_back(static_cast<Tail>(print));
            }
        }));
    }
    RD_CHECK(database.insert("filtered_runs (run_id, filter_id, bits)", runIds.size(),
                             [&](std::size_t index) { return Values{runIds[index], filter.id, filter.bits}; }));
    std::vector<Values> rows;
    for (std::size_t index = 0; index < buckets.size(); ++index) {
        if (const auto tails = std::move(buckets[index]); !tails.empty()) {
            rows.push_back(
                {filter.id, index, Blob{{reinterpret_cast<const char*>(tails.data()), tails.size() * sizeof(Tail)}}});
        }
    }
    return database.insertAll("key_filters (filter_id, bucket, entries)", std::move(rows));
}

Result<std::vector<Search>> narrowed(Database& database, std::span<const IndexedRun> runs,
                                     std::span<const std::uint64_t> hashes) {
    std::map<std::int64_t, Filter> filterOf;
    RD_CHECK(database.queryIn("SELECT run_id, filter_id, bits FROM filtered_runs WHERE run_id IN ",
                              eachOf(runs, &IndexedRun::id), [&](Row& row) {
                                  Filter& filter = filterOf[row.integer()];
                                  filter = {row.integer(), std::clamp(static_cast<int>(row.integer()), 0, 16)};
                              }));
    std::map<Filter, std::vector<IndexedRun>> groups;
    for (const IndexedRun& run : runs) {
        groups[filterOf[run.id]].push_back(run);
    }
    std::vector<Search> searches;
    for (auto& [filter, members] : groups) {
        // For a few runs, their own prints are quicker.
        constexpr std::size_t fewest = 4;
        Search& search = searches.emplace_back(Search{std::move(members)});
        if (filter.id == 0 || search.runs.size() < fewest) {
            search.hashes.assign(hashes.begin(), hashes.end());
        } else {
            RD_TRY(search.hashes, passing(database, filter, hashes));
        }
    }
    return searches;
}

} // namespace recondesk::store
