#pragma once

#include "domain/Convergence.h"
#include "domain/Run.h"
#include "domain/Sample.h"
#include "theme/Paint.h"

#include <QCoreApplication>

namespace recondesk::ui {

class Workspace;

/// One cell of the calendar.
struct FeedDay {
    Q_DECLARE_TR_FUNCTIONS(FeedDay)

public:
    Feed feed;
    Day day;
    bool due = false;
    bool locked = false;
    std::vector<Run> runs; ///< The oldest first.
    SampleTallies samples; ///< Of those runs.

    /// The run that is held, or else the one in force. Null if there is neither.
    const Run* run() const;
    DayState state() const;
    bool raisedDiffs() const;
    /// Whether this run's sample has a trade that is marked wrong.
    bool flagged(const Run& run) const;
    /// What came of the day, with the review of its sample.
    Mark mark() const;

private:
    Mark outcome() const;
};

/// One column of the calendar.
class FeedDays {
public:
    /// `samples` must outlive it.
    FeedDays(Feed feed, const Workspace& workspace, const SampleTallies& samples);

    const Feed& feed() const { return m_feed; }
    /// Those with a run that is held or in force, in order.
    const std::vector<Day>& daysRun() const { return m_daysRun; }
    /// In the feed's calendar.
    Day yesterday() const { return m_yesterday; }
    FeedDay at(Day day) const;

private:
    Feed m_feed;
    std::map<Day, std::vector<Run>> m_runs;
    std::vector<Day> m_daysRun;
    std::optional<Day> m_firstDue;
    Day m_yesterday;
    Day m_lockedThrough;
    const SampleTallies* m_samples;
};

} // namespace recondesk::ui
