#pragma once

#include "store/KeyIndex.h"

#include <bit>

/// Each 16 runs of a feed get one filter of all their prints, so that a key which none of them has costs one read and
/// not 16. It takes 2 bytes an order, and lets through about one absent key in a hundred.
namespace recondesk::store {

using Print = std::uint32_t;
static_assert(std::endian::native == std::endian::little, "Prints are stored as they lie in memory.");

constexpr Print printOf(std::uint64_t hash) {
    return static_cast<Print>(hash >> 16);
}
std::vector<Print> printsIn(std::string_view stored);

/// Makes a filter once this run's feed has enough runs without one. It belongs inside a transaction.
Result<> updateFilters(Database& database, std::int64_t runId);

/// Some runs, and the hashes that are worth looking for in them.
struct Search {
    std::vector<IndexedRun> runs;
    std::vector<std::uint64_t> hashes;
};
/// The hashes stay sorted.
Result<std::vector<Search>> narrowed(Database& database, std::span<const IndexedRun> runs,
                                     std::span<const std::uint64_t> hashes);

} // namespace recondesk::store
