#pragma once

#include "store/Bytes.h"
#include "store/Database.h"

#include <map>

/// Says where in a run's files an order may be. It goes by the top 48 bits of a key's hash: the first few pick a
/// bucket, and the last 32 are the order's print. The prints, 4 bytes an order, are all that a miss reads.
namespace recondesk::store {

struct KeyPlace {
    std::uint64_t hash;
    std::uint64_t position; ///< A row's offset, in the run's files end to end.
};

struct PackedIndex {
    struct Bucket {
        std::int64_t number = 0;
        ByteWriter prints;
        ByteWriter places;
    };

    int bits = 0;
    std::vector<Bucket> buckets;
};

struct IndexedRun {
    std::int64_t id = 0;
    int bits = 0;
};

/// The parts, end to end, must be sorted by hash, and none may divide an order.
PackedIndex packIndex(std::span<const std::vector<KeyPlace>> parts);
Result<> insertIndex(Database& database, std::int64_t runId, const PackedIndex& index);
Result<> deleteIndex(Database& database, std::int64_t runId);

/// For each run that may have some of the sorted `hashes`, those hashes.
Result<std::map<std::int64_t, std::vector<std::uint64_t>>>
probeIndex(Database& database, std::span<const IndexedRun> runs, std::span<const std::uint64_t> hashes);

/// The sorted positions of the rows that may have the sorted `hashes`.
Result<std::vector<std::uint64_t>> placesOf(Database& database, IndexedRun run, std::span<const std::uint64_t> hashes);

} // namespace recondesk::store
