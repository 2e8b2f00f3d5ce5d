#pragma once

#include "domain/Feed.h"
#include "domain/Run.h"
#include "shell/Page.h"
#include "theme/Paint.h"

class QStackedWidget;

namespace recondesk::ui {

class RunPane;
class ScrollPane;
class Table;

/// A calendar of the feeds by day, beside the chosen day's run.
class RunsPage : public Page {
    Q_OBJECT

public:
    explicit RunsPage(const PageContext& context);
    void refresh() override;
    void takeOver(const Page& previous) override;

private:
    struct FeedDays {
        Feed feed;
        std::map<Day, std::vector<Run>> runs; ///< The oldest first.
        Day lastDue;                          ///< Yesterday, in the feed's zone.
    };

    void collectRuns();
    Day dayAt(int row) const { return m_lastDay + -row; }
    /// Empty for a day before the feed's first run, or one that is not over yet.
    static std::optional<Mark> stateOf(const FeedDays& feed, Day day);
    void openCell(int row, int column);

    Table* m_calendar;
    RunPane* m_detail;
    ScrollPane* m_empty;
    QStackedWidget* m_body;
    std::vector<FeedDays> m_feeds;
    Day m_lastDay;
    std::optional<std::pair<std::int64_t, Day>> m_chosen; ///< A feed's id and a day.
};

} // namespace recondesk::ui
