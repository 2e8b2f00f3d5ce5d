#include "store/KeyIndex.h"

#include "domain/Vectors.h"

#include <bit>

namespace recondesk::store {
namespace {

using Print = std::uint32_t;
static_assert(std::endian::native == std::endian::little, "Prints are stored as they lie in memory.");

constexpr int mostBits = 16;

std::uint64_t orderOf(std::uint64_t hash) {
    return hash >> 16;
}

Print printOf(std::uint64_t hash) {
    return static_cast<Print>(orderOf(hash));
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
    std::vector<Print> prints(stored.size() / sizeof(Print));
    stored.copy(reinterpret_cast<char*>(prints.data()), prints.size() * sizeof(Print));
    const auto inBucket = [bits](std::uint64_t hash) { return bucketOf(hash, bits); };
    for (const std::uint64_t hash : std::ranges::equal_range(hashes, bucket, {}, inBucket)) {
        for (std::size_t index = 0; index < prints.size(); ++index) {
            if (prints[index] == printOf(hash)) {
                found(hash, index);
            }
        }
    }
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
    return insert("key_places", &PackedIndex::Bucket::places);
}

Result<> deleteIndex(Database& database, std::int64_t runId) {
    RD_CHECK(database.execute("DELETE FROM key_prints WHERE run_id = ?", {runId}));
    RD_CHECK(database.execute("DELETE FROM key_places WHERE run_id = ?", {runId}));
    return {};
}

Result<std::map<std::int64_t, std::vector<std::uint64_t>>>
probeIndex(Database& database, std::span<const IndexedRun> runs, std::span<const std::uint64_t> hashes) {
    std::map<int, std::vector<std::int64_t>> runsByBits;
    for (const IndexedRun& run : runs) {
        runsByBits[run.bits].push_back(run.id);
    }
    std::map<std::int64_t, std::vector<std::uint64_t>> hits;
    for (const auto& sameBits : runsByBits) {
        const int bits = sameBits.first;
        const auto take = [&](Row& row) {
            const std::int64_t run = row.integer();
            const std::int64_t bucket = row.integer();
            findPrints(row.blob(), bucket, bits, hashes, [&](auto hash, auto) { hits[run].push_back(hash); });
        };
        RD_CHECK(inSlices(bucketsOf(hashes, bits), [&](const std::string& buckets) {
            return database.query("SELECT run_id, bucket, entries FROM key_prints WHERE run_id IN " +
                                      numberList(sameBits.second) + " AND bucket IN " + buckets,
                                  {}, take);
        }));
    }
    for (auto& [run, found] : hits) {
        sortUnique(found);
    }
    return hits;
}

Result<std::vector<std::uint64_t>> placesOf(Database& database, IndexedRun run, std::span<const std::uint64_t> hashes) {
    std::vector<std::uint64_t> positions;
    Result<> intact;
    const auto take = [&](Row& row) {
        const std::int64_t bucket = row.integer();
        const std::string prints = row.blob();
        std::vector<bool> wanted(prints.size() / sizeof(Print));
        findPrints(prints, bucket, run.bits, hashes, [&](auto, std::size_t index) { wanted[index] = true; });
        const std::string places = row.blob();
        ByteReader reader(places);
        for (const bool isWanted : wanted) {
            for (std::uint64_t count = reader.count(); count > 0 && !reader.atEnd(); --count) {
                if (const std::uint64_t position = reader.count(); isWanted) {
                    positions.push_back(position);
                }
            }
        }
        intact = intact.and_then([&] { return reader.check("a key index"); });
    };
    RD_CHECK(inSlices(bucketsOf(hashes, run.bits), [&](const std::string& buckets) {
        return database.query("SELECT p.bucket, p.entries, l.entries FROM key_prints p JOIN key_places l "
                              "ON l.run_id = p.run_id AND l.bucket = p.bucket WHERE p.run_id = ? AND p.bucket IN " +
                                  buckets,
                              {run.id}, take);
    }));
    RD_CHECK(intact);
    sortUnique(positions);
    return positions;
}

} // namespace recondesk::store
