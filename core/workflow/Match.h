#pragma once

#include "domain/Feed.h"
#include "domain/Parallel.h"
#include "domain/Progress.h"
#include "domain/Run.h"

/// What can be done without a workspace.
namespace recondesk::workflow {

struct MatchRequest {
    PerSource<std::vector<std::string>> paths;
    FeedSettings settings;
    std::string profile; ///< A profile's path, tried on each file before the built-in ones.
    std::string until;   ///< A time as a file would write it. If empty, the end of the channel's last day.
    unsigned threads = defaultThreads();
    std::size_t chunkBytes = 0; ///< How much a thread reads at a time; 0 for the tuned size.
};

struct MatchOutcome {
    std::vector<Diff> diffs; ///< Sorted by key.
    std::vector<Proof> proofs;
    RunCounts counts;
    std::vector<std::string> emptyFiles; ///< The names of those with a header but no rows.
    std::optional<Instant> until;        ///< Empty if none was given and the files have no rows.
};

Result<MatchOutcome> matchFiles(const MatchRequest& request, Progress& progress);

struct ReadRequest {
    std::vector<std::string> paths;
    FeedSettings settings;
    std::string format; ///< A format's name or a profile's path. If empty, the header decides.
    bool ignoreTotals = false;
};

struct ReadSummary {
    std::string format;
    std::int64_t leftOut = 0;
    bool totalsChecked = true;
};

/// Gives the records in the files' order, but none unless all are good.
Result<ReadSummary> readRecords(const ReadRequest& request, const std::function<void(const Record&)>& take);

} // namespace recondesk::workflow
