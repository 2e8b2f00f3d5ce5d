#pragma once

#include "domain/Convergence.h"
#include "domain/Run.h"
#include "theme/Paint.h"

#include <QCoreApplication>

namespace recondesk::ui {

/// One cell of the calendar.
struct FeedDay {
    Q_DECLARE_TR_FUNCTIONS(FeedDay)

public:
    Feed feed;
    Day day;
    bool due = false;
    std::vector<Run> runs; ///< The oldest first.

    /// The run that is held, or else the one in force. Null if there is neither.
    const Run* run() const;
    DayState state() const;
    bool raisedDiffs() const;
    Mark mark() const;
};

/// One column of the calendar.
class FeedDays {
public:
    /// Takes the feed's own from `runs`.
    FeedDays(Feed feed, const std::vector<Run>& runs, Instant now);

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
};

} // namespace recondesk::ui
