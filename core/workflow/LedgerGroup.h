#pragma once

#include "matching/Classifier.h"
#include "workflow/History.h"

namespace recondesk::workflow {

/// The days that one feed's runs cover.
class RunDays {
public:
    RunDays(std::span<const store::RunHead> runs, const FeedSettings& settings, const Calendar& calendar);

    /// The end of the unbroken series of run days that starts at `day`. Of a day that is not run, nothing is complete.
    Instant until(Day day) const;
    bool threeWay(Day runDay) const { return m_days.at(runDay).threeWay; }

private:
    struct RunDay {
        Instant until = 0;
        bool threeWay = false;
    };

    std::map<Day, RunDay> m_days;
    Day m_opening; ///< It stands for all the days before it.
};

/// The run that is being worked out, which takes the place of its day's current one.
struct ComingRun {
    std::int64_t feedId = 0;
    store::RunHead head;
    std::span<const store::StoredFile> files;
};

/// Feeds that share a ledger, and are judged together. Most feeds are a group of one.
class LedgerGroup {
public:
    struct Member {
        Feed feed;
        matching::Rules rules;
        std::vector<store::RunHead> runs; ///< The current ones, by day, without the one that is being replaced.
        RunDays days;
        Day firstDue;
        bool ledgerFees = false;

        /// Null if there is none.
        const store::RunHead* runOf(Day day) const;
    };

    /// Feeds share a ledger if they have been run with the same ledger file against different statements. Sorted.
    static Result<std::vector<std::int64_t>> feedsWith(store::Database& database, std::int64_t feedId,
                                                       std::span<const store::StoredFile> comingFiles = {});
    static Result<LedgerGroup> of(store::Database& database, const Settings& settings, std::int64_t feedId,
                                  const ComingRun* coming = nullptr);

    /// By id.
    const std::vector<Member>& members() const { return m_members; }
    const Member& member(std::int64_t feedId) const;
    const formats::ChannelWords& channelWords() const { return m_channelWords; }
    bool shared() const { return m_members.size() > 1; }
    /// Whether a feed other than this one is due on the day, and has no run for it.
    bool awaitsOthers(std::int64_t feedId, Day day) const;
    matching::Coverage coverage(const Member& member) const;

private:
    std::vector<Member> m_members;
    formats::ChannelWords m_channelWords;
};

/// The other feeds' records of a day, read from the workspace. Files that span many days are read once.
class GroupRecords {
public:
    explicit GroupRecords(store::Database& database) : m_database(database) {}
    /// They last until the next call.
    Result<std::vector<const matching::RecordSet*>> besides(const LedgerGroup& group, std::int64_t feedId, Day day,
                                                            Progress& progress);

private:
    store::Database& m_database;
    std::map<std::int64_t, std::map<std::int64_t, matching::RecordSet>> m_records; ///< By feed and run.
};

} // namespace recondesk::workflow
