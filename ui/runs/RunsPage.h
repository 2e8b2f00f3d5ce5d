#pragma once

#include "runs/FeedDays.h"
#include "shell/Page.h"
#include "workspace/Job.h"

class QStackedWidget;

namespace recondesk::ui {

class DayActions;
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
    /// Chooses the day that the next refresh shows.
    void seek(std::int64_t feedId, Day day);

protected:
    bool event(QEvent* event) override;

private:
    void showCalendar();
    Day dayAt(int row) const { return m_lastDay + -row; }
    void openCell(int row, int column);

    Table* m_calendar;
    RunPane* m_detail;
    DayActions* m_actions;
    ScrollPane* m_empty;
    QStackedWidget* m_body;
    QAction* m_archives;
    SampleTallies m_samples;
    Job m_loadSamples;
    std::vector<FeedDays> m_feeds;
    Day m_lastDay;
    std::optional<std::pair<std::int64_t, Day>> m_chosen; ///< A feed's id and a day.
};

} // namespace recondesk::ui
