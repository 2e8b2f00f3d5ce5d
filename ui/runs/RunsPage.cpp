#include "runs/RunsPage.h"

#include "runs/ArchivesDialog.h"
#include "runs/DayActions.h"
#include "runs/RunPane.h"
#include "shell/Commands.h"
#include "text/Words.h"
#include "widgets/Button.h"
#include "widgets/Forms.h"
#include "widgets/Label.h"
#include "widgets/Notices.h"
#include "widgets/Table.h"
#include "workflow/Sampling.h"
#include "workspace/Workspace.h"

#include <QDate>
#include <QEvent>
#include <QHeaderView>
#include <QSplitter>
#include <QStackedWidget>

#include <utility>

namespace recondesk::ui {

RunsPage::RunsPage(const PageContext& context)
    : Page(context), m_calendar(new Table(tr("Runs by day and feed"), {})), m_detail(new RunPane(context)),
      m_actions(new DayActions(context)), m_empty(new ScrollPane), m_body(new QStackedWidget) {
    m_calendar->setObjectName("calendar");
    m_calendar->setSelectionBehavior(QAbstractItemView::SelectItems);
    m_calendar->verticalHeader()->setDefaultSectionSize(controlHeight + 8);
    m_calendar->horizontalHeader()->setMinimumSectionSize(140);
    m_archives = context.commands.add(this, {"archives", tr("Archives…"), {"Ctrl+Shift+A"}},
                                      [this] { (new ArchivesDialog(workspace(), parentWidget()))->open(); });
    QBoxLayout* heading = hbox({new Label(tr("Runs"), Label::Title), Stretch{},
                                new Button(m_archives, m_archives->text(), Button::Quiet, Icon::Archive)});
    QWidget* list = panel(vbox({padded(heading, 14, 12), Grow{m_calendar}}, 0));
    m_body->addWidget(
        split(list, panel(vbox({Grow{m_detail}, m_actions}, 0)), 600, context.settings, "runs/detailWidth"));
    m_body->addWidget(m_empty);
    setLayout(vbox({m_body}));
    setFocusProxy(m_calendar);
    connect(m_calendar, &Table::currentCellChanged, this, &RunsPage::openCell);
}

bool RunsPage::event(QEvent* event) {
    // The archives can be opened from any page, so their command belongs to what holds the pages.
    if (event->type() == QEvent::ParentChange && parentWidget() != nullptr) {
        m_archives->setParent(parentWidget());
        parentWidget()->addAction(m_archives);
    }
    return Page::event(event);
}

void RunsPage::takeOver(const Page& previous) {
    m_chosen = static_cast<const RunsPage&>(previous).m_chosen;
}

void RunsPage::seek(std::int64_t feedId, Day day) {
    if (!workspace().isSelected(feedId)) {
        workspace().selectFeed(feedId);
    }
    m_chosen = {feedId, day};
}

void RunsPage::refresh() {
    showCalendar();
    m_loadSamples.start(workspace().searches(), &workflow::sampleTallies, [this](const Result<SampleTallies>& samples) {
        if (!samples) {
            context().banner.report(samples.error());
        } else if (std::exchange(m_samples, *samples) != m_samples) {
            showCalendar();
        }
    });
}

void RunsPage::showCalendar() {
    m_calendar->setRows({});
    m_feeds.clear();
    for (const Feed& feed : workspace().feeds()) {
        if (workspace().isSelected(feed.id)) {
            m_feeds.emplace_back(feed, workspace(), m_samples);
        }
    }
    std::vector<Column> columns{{tr("Day"), 150}};
    std::optional<Day> firstDay;
    std::pair<Day, int> shown; // The latest run, unless a day was chosen.
    m_lastDay = {};
    for (const FeedDays& days : m_feeds) {
        columns.push_back({qs(days.feed().name)});
        if (!days.daysRun().empty()) {
            const Day latest = days.daysRun().back();
            firstDay = std::min(firstDay.value_or(latest), days.daysRun().front());
            m_lastDay = std::max({m_lastDay, latest, days.yesterday()});
            shown = latest > shown.first ? std::pair{latest, static_cast<int>(columns.size()) - 1} : shown;
        }
    }
    m_body->setCurrentIndex(firstDay ? 0 : 1);
    if (!firstDay) {
        m_empty->present(noRunsView(context().commands.find("import.choose")));
        return;
    }
    for (int column = 1; const FeedDays& days : m_feeds) {
        if (m_chosen && m_chosen->first == days.feed().id && m_chosen->second >= *firstDay &&
            m_chosen->second <= m_lastDay) {
            shown = {m_chosen->second, column};
        }
        ++column;
    }

    const Day lockedThrough = workspace().settings().lockedThrough;
    if (lockedThrough >= *firstDay) {
        columns.push_back({{}, 140});
    }
    m_calendar->setColumns(columns);
    m_calendar->setRows(m_lastDay.number - firstDay->number + 1, [this, lockedThrough](int row, int column) {
        if (column == 0) {
            return Cell{QLocale().toString(toDate(dayAt(row)), "yyyy-MM-dd   ddd")};
        }
        if (column > std::ssize(m_feeds)) {
            return dayAt(row) > lockedThrough ? Cell()
                                              : Cell::of({Icon::Lock, Tone::Neutral, tr("Locked")}, Cell::Look::Muted);
        }
        const FeedDay day = m_feeds.at(column - 1).at(dayAt(row));
        return Cell::of(day.mark(), !day.due && day.runs.empty() ? Cell::Look::Muted : Cell::Look::Pill);
    });
    m_calendar->setCurrentIndex(m_calendar->model()->index(m_lastDay.number - shown.first.number, shown.second));
}

void RunsPage::openCell(int row, int column) {
    if (row < 0) {
        return;
    }
    if (const int ofFeed = std::clamp(column, 1, static_cast<int>(m_feeds.size())); ofFeed != column) {
        m_calendar->setCurrentIndex(m_calendar->model()->index(row, ofFeed));
        return;
    }
    const FeedDay day = m_feeds.at(column - 1).at(dayAt(row));
    m_chosen = {day.feed.id, day.day};
    m_detail->showDay(day);
    m_actions->offerFor(day);
}

} // namespace recondesk::ui
