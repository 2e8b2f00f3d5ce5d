#pragma once

#include "domain/Hold.h"
#include "matching/RecordSet.h"

/// The checks that keep a broken export from becoming tickets, or from passing for a clean day.
namespace recondesk::matching {

/// What one day takes from its files.
struct GuardedInput {
    const RecordSet& records;
    const Calendar& calendar;
    TimeSpan own; ///< The day, with any days before it that were not due.
    PerSource<std::vector<std::string>> fileHashes;
    PerSource<std::vector<std::int64_t>> recentRows; ///< Of the days before it.
};

Holds guardInput(const GuardedInput& input);

/// Counts the diffs that a run would raise.
class DiffGuard {
public:
    /// `young` is for an E5 under youngSeconds old.
    void add(const Diff& diff, bool young);
    Holds finish(std::int64_t trades) const;

private:
    std::int64_t m_count = 0;
    std::map<Cause, std::int64_t> m_causes;
};

} // namespace recondesk::matching
