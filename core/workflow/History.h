#pragma once

#include "store/Runs.h"
#include "workflow/FileSet.h"

namespace recondesk::workflow {

/// Only whole files can be read by several threads.
enum class Loading : std::uint8_t { AsNeeded, Whole };

/// A stored run's files, read from the workspace with the run's own profiles.
Result<FileSet> storedFiles(store::Database& database, std::int64_t runId, const FeedSettings& settings,
                            Loading loading = Loading::AsNeeded);

/// The records that these runs have for the keys with these sorted hashes.
Result<std::vector<Record>> lookUp(store::Database& database, const FeedSettings& settings,
                                   std::span<const store::RunHead> runs, std::span<const matching::KeyHash> hashes);
/// Likewise for the whole orders of those keys, and a few records of others.
Result<std::vector<Record>> lookUpOrders(store::Database& database, const FeedSettings& settings,
                                         std::span<const store::RunHead> runs,
                                         std::span<const matching::KeyHash> hashes);

} // namespace recondesk::workflow
