#include "runs/RunsPage.h"

#include "runs/RunPane.h"
#include "shell/Commands.h"
#include "text/Words.h"
#include "widgets/Forms.h"
#include "widgets/Label.h"
#include "widgets/Notices.h"
#include "widgets/Table.h"
#include "workspace/Workspace.h"

#include <QDate>
#include <QHeaderView>
#include <QSplitter>
#include <QStackedWidget>

namespace recondesk::ui {

RunsPage::RunsPage(const PageContext& context)
    : Page(context), m_calendar(new Table(tr("Runs by day and feed"), {})), m_detail(new RunPane(context)),
      m_empty(new ScrollPane), m_body(new QStackedWidget) {
    m_calendar->setObjectName("calendar");
    m_calendar->setSelectionBehavior(QAbstractItemView::SelectItems);
    m_calendar->verticalHeader()->setDefaultSectionSize(controlHeight + 8);
    m_calendar->horizontalHeader()->setMinimumSectionSize(140);
    QWidget* list = panel(vbox({padded(hbox({new Label(tr("Runs"), Label::Title)}), 14, 12), Grow{m_calendar}}, 0));
    m_body->addWidget(split(list, m_detail, 600, context.settings, "runs/detailWidth"));
    m_body->addWidget(m_empty);
    setLayout(vbox({m_body}));
    setFocusProxy(m_calendar);
    connect(m_calendar, &Table::currentCellChanged, this, &RunsPage::openCell);
}

void RunsPage::takeOver(const Page& previous) {
    m_chosen = static_cast<const RunsPage&>(previous).m_chosen;
}

void RunsPage::collectRuns() {
    m_feeds.clear();
    for (const Feed& feed : workspace().feeds()) {
        if (!workspace().isSelected(feed.id)) {
            continue;
        }
        const Result<Calendar> calendar = Calendar::inZone(feed.settings.timeZone);
        FeedDays days{.feed = feed, .lastDue = calendar ? calendar->dayOf(workspace().now()) + -1 : Day{}};
        for (const Run& run : workspace().runs()) {
            if (run.feedId == feed.id) {
                days.runs[run.day].push_back(run);
            }
        }
        m_feeds.push_back(std::move(days));
    }
}

void RunsPage::refresh() {
    m_calendar->setRows({});
    collectRuns();
    std::vector<Column> columns{{tr("Day"), 150}};
    std::optional<Day> firstDay;
    std::pair<Day, int> shown; // The latest run, unless a day was chosen.
    m_lastDay = {};
    for (const FeedDays& days : m_feeds) {
        columns.push_back({qs(days.feed.name)});
        if (!days.runs.empty()) {
            const Day latest = days.runs.rbegin()->first;
            firstDay = std::min(firstDay.value_or(latest), days.runs.begin()->first);
            m_lastDay = std::max({m_lastDay, latest, days.lastDue});
            shown = latest > shown.first ? std::pair{latest, static_cast<int>(columns.size()) - 1} : shown;
        }
    }
    m_body->setCurrentIndex(firstDay ? 0 : 1);
    if (!firstDay) {
        m_empty->present(noRunsView(context().commands.find("import.choose")));
        return;
    }
    for (int column = 1; const FeedDays& days : m_feeds) {
        if (m_chosen && m_chosen->first == days.feed.id && stateOf(days, m_chosen->second)) {
            shown = {m_chosen->second, column};
        }
        ++column;
    }

    m_calendar->setColumns(columns);
    m_calendar->setRows(m_lastDay.number - firstDay->number + 1, [this](int row, int column) {
        if (column == 0) {
            return Cell{QLocale().toString(toDate(dayAt(row)), "yyyy-MM-dd   ddd")};
        }
        const std::optional<Mark> state = stateOf(m_feeds.at(column - 1), dayAt(row));
        return state ? Cell::of(*state, Cell::Look::Pill) : Cell{};
    });
    m_calendar->setCurrentIndex(m_calendar->model()->index(m_lastDay.number - shown.first.number, shown.second));
}

std::optional<Mark> RunsPage::stateOf(const FeedDays& feed, Day day) {
    const auto found = feed.runs.find(day);
    if (found == feed.runs.end()) {
        const bool due = !feed.runs.empty() && day > feed.runs.begin()->first && day <= feed.lastDue;
        return due ? std::optional(Mark{Icon::CircleDashed, Tone::Warning, tr("Missing", "a day without a run")})
                   : std::nullopt;
    }
    if (const std::int64_t open = found->second.back().openDiffs; open > 0) {
        return Mark{Icon::CircleAlert, Tone::Danger, tr("%1 open").arg(Words::count(open))};
    }
    if (std::ranges::any_of(found->second, [](const Run& run) { return run.counts.raised > 0; })) {
        return Mark{Icon::Check, Tone::Neutral, tr("Diffs closed")};
    }
    if (found->second.back().counts.trades == 0) {
        return Mark{Icon::CircleDashed, Tone::Warning, tr("No trades")};
    }
    return Mark{Icon::CircleCheck, Tone::Success, tr("No diffs")};
}

void RunsPage::openCell(int row, int column) {
    if (row < 0) {
        return;
    }
    if (column == 0) {
        m_calendar->setCurrentIndex(m_calendar->model()->index(row, 1));
        return;
    }
    const FeedDays& days = m_feeds.at(column - 1);
    const Day day = dayAt(row);
    m_chosen = {days.feed.id, day};
    if (const auto found = days.runs.find(day); found != days.runs.end()) {
        m_detail->showDay(found->second, *stateOf(days, day));
    } else {
        m_detail->showNoRun(days.feed, day);
    }
}

} // namespace recondesk::ui
