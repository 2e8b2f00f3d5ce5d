#include "store/KeyIndex.h"

#include "domain/Vectors.h"
#include "store/Archives.h"
#include "store/KeyFilters.h"

namespace recondesk::store {
namespace {

constexpr int mostBits = 16;

std::uint64_t orderOf(std::uint64_t hash) {
    return hash >> 16;
}

std::int64_t bucketOf(std::uint64_t hash, int bits) {
    return static_cast<std::int64_t>(hash >> (64 - mostBits) >> (mostBits - bits));
}

std::vector<std::int64_t> bucketsOf(std::span<const std::uint64_t> hashes, int bits) {
    std::vector<std::int64_t> buckets;
    for (const std::uint64_t hash : hashes) {
        if (buckets.empty() || buckets.back() != bucketOf(hash, bits)) {
            buckets.push_back(bucketOf(hash, bits));
        }
    }
    return buckets;
}

/// Calls found(hash, which of the bucket's prints) for each of the hashes whose print the bucket has.
template <typename Found>
void findPrints(std::string_view stored, std::int64_t bucket, int bits, std::span<const std::uint64_t> hashes,
                Found found) {
    const std::vector<Print> prints = printsIn(stored);
    const auto inBucket = [bits](std::uint64_t hash) { return bucketOf(hash, bits); };
    for (const std::uint64_t hash : std::ranges::equal_range(hashes, bucket, {}, inBucket)) {
        for (std::size_t index = 0; index < prints.size(); ++index) {
            if (prints[index] == printOf(hash)) {
                found(hash, index);
            }
        }
    }
}

using Hits = std::map<std::int64_t, std::vector<std::uint64_t>>;

Result<> probe(Database& database, const Search& search, Hits& hits) {
    std::map<int, std::vector<std::int64_t>> runsByBits;
    for (const IndexedRun& run : search.runs) {
        runsByBits[run.bits].push_back(run.id);
    }
    for (const auto& sameBits : runsByBits) {
        const int bits = sameBits.first;
        const auto take = [&](Row& row) {
            const std::int64_t run = row.integer();
            const std::int64_t bucket = row.integer();
            findPrints(row.blob(), bucket, bits, search.hashes, [&](auto hash, auto) { hits[run].push_back(hash); });
        };
        RD_CHECK(inSlices(bucketsOf(search.hashes, bits), [&](const std::string& buckets) {
            return database.query("SELECT run_id, bucket, entries FROM key_prints WHERE run_id IN " +
                                      numberList(sameBits.second) + " AND bucket IN " + buckets,
                                  {}, take);
        }));
    }
    return {};
}

struct StoredBucket {
    std::int64_t number = 0;
    std::string prints;
    std::string places; ///< Empty if they are in an archive.
};

Result<> takePlacesFromArchive(Database& database, std::int64_t runId, std::span<StoredBucket> buckets) {
    RD_TRY(const auto archive, openArchiveOfRun(database, runId));
    for (StoredBucket& bucket : buckets) {
        auto places = archive
                          ->first("SELECT entries FROM key_places WHERE run_id = ? AND bucket = ?",
                                  {runId, bucket.number}, &Row::blob)
                          .and_then(decompress);
        if (!places) {
            return damagedArchive(archive->name());
        }
        bucket.places = std::move(*places);
    }
    return {};
}

} // namespace

PackedIndex packIndex(std::span<const std::vector<KeyPlace>> parts) {
    constexpr std::size_t rowsPerBucket = 384;
    std::size_t rows = 0;
    for (const auto& places : parts) {
        rows += places.size();
    }
    PackedIndex index{.bits = std::min(mostBits, static_cast<int>(std::bit_width(rows / rowsPerBucket)))};
    for (const auto& places : parts) {
        for (auto next = places.begin(); next != places.end();) {
            const std::uint64_t hash = next->hash;
            if (index.buckets.empty() || index.buckets.back().number != bucketOf(hash, index.bits)) {
                index.buckets.push_back({.number = bucketOf(hash, index.bits)});
            }
            PackedIndex::Bucket& bucket = index.buckets.back();
            const Print print = printOf(hash);
            bucket.prints.bytes().append(reinterpret_cast<const char*>(&print), sizeof print);
            const auto end =
                std::find_if(next, places.end(), [&](auto& other) { return orderOf(other.hash) != orderOf(hash); });
            for (bucket.places.count(end - next); next != end; ++next) {
                bucket.places.count(next->position);
            }
        }
    }
    return index;
}

Result<> insertIndex(Database& database, std::int64_t runId, const PackedIndex& index) {
    const auto insert = [&](const std::string& table, ByteWriter PackedIndex::Bucket::* entries) {
        return database.insert(table + " (run_id, bucket, entries)", index.buckets.size(), [&](std::size_t at) {
            return Values{runId, index.buckets[at].number, Blob{(index.buckets[at].*entries).bytes()}};
        });
    };
    RD_CHECK(insert("key_prints", &PackedIndex::Bucket::prints));
    RD_CHECK(insert("key_places", &PackedIndex::Bucket::places));
    return updateFilters(database, runId);
}

Result<> deleteIndex(Database& database, std::int64_t runId) {
    RD_CHECK(database.execute("DELETE FROM key_prints WHERE run_id = ?", {runId}));
    RD_CHECK(database.execute("DELETE FROM key_places WHERE run_id = ?", {runId}));
    return {};
}

Result<Hits> probeIndex(Database& database, std::span<const IndexedRun> runs, std::span<const std::uint64_t> hashes) {
    Hits hits;
    RD_TRY(const auto searches, narrowed(database, runs, hashes));
    for (const Search& search : searches) {
        RD_CHECK(probe(database, search, hits));
    }
    for (auto& [run, found] : hits) {
        sortUnique(found);
    }
    return hits;
}

Result<std::vector<std::uint64_t>> placesOf(Database& database, IndexedRun run, std::span<const std::uint64_t> hashes) {
    RD_TRY(auto buckets,
           database.collectIn("SELECT p.bucket, p.entries, l.entries FROM key_prints p LEFT JOIN key_places l "
                              "ON l.run_id = p.run_id AND l.bucket = p.bucket WHERE p.run_id = " +
                                  std::to_string(run.id) + " AND p.bucket IN ",
                              bucketsOf(hashes, run.bits),
                              [](Row& row) { return StoredBucket{row.integer(), row.blob(), row.blob()}; }));
    if (std::ranges::any_of(buckets, [](const StoredBucket& bucket) { return bucket.places.empty(); })) {
        RD_CHECK(takePlacesFromArchive(database, run.id, buckets));
    }
    std::vector<std::uint64_t> positions;
    for (const StoredBucket& bucket : buckets) {
        std::vector<bool> wanted(bucket.prints.size() / sizeof(Print));
        findPrints(bucket.prints, bucket.number, run.bits, hashes,
                   [&](auto, std::size_t index) { wanted[index] = true; });
        ByteReader reader(bucket.places);
        for (const bool isWanted : wanted) {
            for (std::uint64_t count = reader.count(); count > 0 && !reader.atEnd(); --count) {
                if (const std::uint64_t position = reader.count(); isWanted) {
                    positions.push_back(position);
                }
            }
        }
        RD_CHECK(reader.check("a key index"));
    }
    sortUnique(positions);
    return positions;
}

} // namespace recondesk::store
