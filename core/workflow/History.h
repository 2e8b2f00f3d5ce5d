#pragma once

#include "store/Runs.h"
#include "workflow/FileSet.h"

namespace recondesk::workflow {

/// A stored run's files, read from the workspace just as the run read them.
Result<FileSet> storedFiles(store::Database& database, std::int64_t runId, const FeedSettings& settings);

/// The records that these runs have for the keys with these sorted hashes.
Result<std::vector<Record>> lookUp(store::Database& database, const FeedSettings& settings,
                                   std::span<const store::RunHead> runs, std::span<const matching::KeyHash> hashes);

} // namespace recondesk::workflow
