#pragma once

#include "store/Runs.h"
#include "workflow/FileSet.h"

namespace recondesk::workflow {

/// Only whole files can be read by several threads.
enum class Loading : std::uint8_t { AsNeeded, Whole };

/// A stored run's files, read from the workspace with the run's own profiles.
Result<FileSet> storedFiles(store::Database& database, std::int64_t runId, const FeedSettings& settings,
                            Loading loading = Loading::AsNeeded, const formats::ChannelWords& channels = {});

/// Divides runs, which must be in the order of their days, into series that each took one set of files.
Result<std::vector<std::vector<store::RunHead>>> seriesOf(store::Database& database,
                                                          std::span<const store::RunHead> runs);

struct StoredDays {
    FileSet files;
    std::vector<matching::RecordSet> records; ///< For each run.
};

/// Reads the files of one series whole, and gives each run its rows again.
Result<StoredDays> readSeries(store::Database& database, const Feed& feed, const formats::ChannelWords& channels,
                              std::span<const store::RunHead> series, Progress& progress);

/// The records that these runs have for the keys with these sorted hashes.
Result<std::vector<Record>> lookUp(store::Database& database, const FeedSettings& settings,
                                   std::span<const store::RunHead> runs, std::span<const matching::KeyHash> hashes,
                                   const formats::ChannelWords& channels = {});
/// Likewise for the whole orders of those keys, and a few records of others.
Result<std::vector<Record>> lookUpOrders(store::Database& database, const FeedSettings& settings,
                                         std::span<const store::RunHead> runs,
                                         std::span<const matching::KeyHash> hashes,
                                         const formats::ChannelWords& channels = {});

} // namespace recondesk::workflow
