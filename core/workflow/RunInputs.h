#pragma once

#include "store/Inputs.h"
#include "store/Runs.h"
#include "workflow/FileSet.h"

namespace recondesk::workflow {

/// A set of files that have been read whole, made ready for the workspace.
struct RunInputs {
    std::vector<store::StoredFile> files;
    std::vector<store::PackedInput> unstored;
    bool namesChannels = false; ///< A ledger has a channel column.

    static Result<RunInputs> of(store::Database& database, const FileSet& set, unsigned threads, Progress& progress);

    /// Equal for the same contents read the same way, whatever the files' names and order.
    std::string digest(TimeSpan span, const FeedSettings& settings, const formats::ChannelWords& channels,
                       const FieldValues& more) const;
};

store::PackedIndex indexOf(const matching::RecordSet& records, unsigned threads);
/// Equal for the same keys, amounts and fees, in any order. 0 for no records.
std::uint64_t fingerprintOf(const matching::RecordSet& records);

} // namespace recondesk::workflow
