#pragma once

#include "domain/Feed.h"
#include "matching/Judge.h"
#include "store/Runs.h"
#include "workflow/PoolRevision.h"

namespace recondesk::workflow {

/// The days that runs cover.
class RunDays {
public:
    RunDays(std::span<const store::RunHead> runs, const FeedSettings& settings, const Calendar& calendar);

    /// The end of the unbroken series of run days that starts at `day`. Of a day that is not run, nothing is complete.
    Instant until(Day day) const;
    matching::Coverage coverage() const;

private:
    struct RunDay {
        Instant until = 0;
        bool threeWay = false;
    };
    std::map<Day, RunDay> m_days;
};

struct Judgement {
    std::vector<matching::Judged> trades; ///< They point into the records.
    std::vector<Correction> sighted;
};

/// Judges some of a feed's keys with their vouchers, and holds the verdicts against the pool. It writes nothing.
struct Judging {
    store::Database& database;
    const Feed& feed;
    const matching::Rules& rules;
    const RunDays& days;
    std::span<const matching::KeyHash> keys; ///< Sorted.
    unsigned threads;
    Progress& progress;

    /// Takes all that is known of the keys.
    Result<Judgement> judge(std::vector<Record>& records) const;
    Result<PoolChanges> changesFor(Judgement judgement) const;
};

} // namespace recondesk::workflow
