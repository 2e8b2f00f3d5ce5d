#include "overview/OverviewPage.h"

#include "overview/ConvergenceChart.h"
#include "reporting/DayText.h"
#include "runs/DayWords.h"
#include "shell/Commands.h"
#include "text/Words.h"
#include "vouchers/SuspenseView.h"
#include "widgets/Button.h"
#include "widgets/Label.h"
#include "widgets/Layout.h"
#include "widgets/Notices.h"
#include "widgets/Table.h"
#include "workflow/Browse.h"
#include "workspace/Workspace.h"

#include <QApplication>

namespace recondesk::ui {
namespace {

constexpr int gap = 12;

/// In these shares of the width, whatever their contents would like.
QWidget* rowOf(std::initializer_list<std::pair<QWidget*, int>> cards) {
    QBoxLayout* row = hbox({}, gap);
    for (const auto& [widget, share] : cards) {
        widget->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        row->addWidget(widget, share);
    }
    return panel(row);
}

QWidget* titledCard(const QString& title, QLayout* content) {
    QBoxLayout* column = vbox({padded(hbox({new Label(title, Label::Strong, Label::Elide)}), 10, 2)}, 4);
    column->addLayout(content, 1);
    return card(padded(column, 4, 8));
}

/// A card of rows that each open something.
QWidget* linkCard(const QString& id, const QString& title, const std::vector<Column>& columns, std::vector<Cells> rows,
                  int mostRows, const QObject* owner, const std::function<void(int row)>& open) {
    auto* table = new Table(title, columns);
    table->setObjectName(id);
    table->tighten();
    table->setRows(std::move(rows));
    table->fitRows(mostRows);
    table->onOpen(owner, open);
    return titledCard(title, vbox({table, Stretch{}}, 0));
}

QString percent(std::int64_t part, std::int64_t whole) {
    if (whole == 0) {
        return "—";
    }
    const double share = 100.0 * static_cast<double>(part) / static_cast<double>(whole);
    // A few diffs in a large day must not be rounded to none.
    return part > 0 && share < 0.01 ? QString("< 0.01%") : QString::number(share, 'f', 2) + u'%';
}

} // namespace

OverviewPage::OverviewPage(const PageContext& context) : Page(context), m_body(new ScrollPane) {
    setLayout(vbox({m_body}));
}

Result<OverviewPage::Figures> OverviewPage::load(workflow::Session& session, std::optional<std::int64_t> feedId) {
    RD_TRY(workflow::Overview verdicts, workflow::overview(session, feedId));
    RD_TRY(const auto late, workflow::diffIds(session, {.feedId = feedId, .onlyEscalated = true}));
    RD_TRY(const auto items, workflow::suspenseItems(session, feedId));
    RD_TRY(auto bands, workflow::ageing(items, session.now()));
    return Figures{std::move(verdicts), std::ssize(late), std::move(bands)};
}

void OverviewPage::refresh() {
    m_load.start(
        workspace().searches(),
        [feedId = workspace().selectedFeed()](workflow::Session& session) { return load(session, feedId); },
        [this](const Result<Figures>& figures) {
            if (!figures) {
                m_body->present(errorView(figures.error()));
            } else if (figures->overall.days.empty()) {
                m_body->present(noRunsView(context().commands.find("import.choose")));
            } else {
                m_figures = *figures;
                showFigures();
            }
        });
}

void OverviewPage::showFigures() {
    const bool hadKeyboard = isAncestorOf(QApplication::focusWidget());
    QWidget* chart = convergenceChart(m_figures.overall, [this](const BusinessDay& day) { openDay(day); });
    QBoxLayout* plot = padded(vbox({chart}), 8, 0);
    chart->setMinimumHeight(316);
    QWidget* health = panel(vbox({diffRate(), deadlines()}, gap));
    m_body->presentInPlace(
        padded(vbox({headline(), Grow{rowOf({{titledCard(chart->accessibleName(), plot), 13}, {blockers(), 7}})},
                     rowOf({{byFeed(), 6}, {byType(), 6}, {health, 4}, {suspense(), 4}})},
                    gap),
               20, 16));
    setFocusProxy(chart);
    if (hadKeyboard) {
        chart->setFocus();
    }
}

Mark OverviewPage::markOf(const Convergence& verdict) {
    if (verdict.converged) {
        return {Icon::CircleCheck, Tone::Success, tr("Converged")};
    }
    if (verdict.streak >= verdict.needed) {
        return {Icon::CircleAlert, Tone::Warning, tr("Days lacking")};
    }
    const QString days = tr("%1 of %2 days").arg(verdict.streak).arg(verdict.needed);
    return verdict.blockers.empty() ? Mark{Icon::Hourglass, Tone::Info, days}
                                    : Mark{Icon::CircleAlert, Tone::Warning, days};
}

QLayout* OverviewPage::headline() {
    const Convergence& verdict = m_figures.overall;
    const Mark mark = markOf(verdict);
    const std::optional<std::int64_t> feedId = workspace().selectedFeed();
    const QString title =
        verdict.converged ? reporting::describe(verdict) : tr("Not converged: %1").arg(reporting::describe(verdict));
    const QString scope = dotted({feedId ? qs(workspace().feed(*feedId).name) : tr("All feeds"),
                                  tr("up to %1").arg(qs(verdict.days.back().day.text())),
                                  tr("A day is clean when it is reconciled, with no new diff and none open.")});
    QBoxLayout* line =
        hbox({new IconTile(mark.icon, mark.tone, 48),
              Grow{panel(vbox(
                  {new Label(title, Label::Title, Label::Elide), new Label(scope, Label::Muted, Label::Elide)}, 0))}},
             14);
    if (feedId && workspace().feeds().size() > 1) {
        line->addWidget((new Button(tr("Show all feeds")))->named("allFeeds")->onClick(this, [this] {
            workspace().selectFeed({});
        }));
    }
    return padded(line, 0, 4);
}

QWidget* OverviewPage::blockers() {
    const Convergence& verdict = m_figures.overall;
    const QString title = tr("What stands in the way");
    if (verdict.blockers.empty()) {
        const Mark mark = markOf(verdict);
        return titledCard(
            title,
            emptyView({mark.icon, mark.tone, verdict.converged ? tr("Nothing") : tr("Only time")},
                      verdict.converged
                          ? tr("Every day is reconciled, and no diff is open. Reconcile each new day to keep it so.")
                          : tr("No diff is open. Clean days still needed: %1.").arg(verdict.needed - verdict.streak)));
    }
    std::vector<Cells> rows;
    rows.reserve(verdict.blockers.size());
    for (const Blocker& blocker : verdict.blockers) {
        Mark mark = blocker.type
                        ? Words::mark(*blocker.type)
                        : DayWords::mark(blocker.kind == Blocker::Kind::Held ? DayState::Held : DayState::NoData);
        mark.word = reporting::describe(blocker, workspace().feed(blocker.feedId).name);
        // Nothing can be done about these any more: clean days will outlast them.
        const bool past = blocker.kind >= Blocker::Kind::Raised;
        rows.push_back({past ? Cell::of({Icon::History, Tone::Neutral, mark.word}, Cell::Look::Muted) : Cell::of(mark),
                        {.icon = Icon::ChevronRight}});
    }
    return linkCard("blockers", title, {{}, {{}, 36}}, rows, 12, this,
                    [this, listed = verdict.blockers](int row) { openBlocker(listed.at(row)); });
}

QWidget* OverviewPage::byFeed() {
    std::vector<Cells> rows;
    std::vector<std::int64_t> ids;
    for (const Feed& feed : workspace().feeds()) {
        if (const auto found = m_figures.byFeed.find(feed.id); found != m_figures.byFeed.end()) {
            ids.push_back(feed.id);
            rows.push_back({{.text = qs(feed.name),
                             .look = workspace().selectedFeed() == feed.id ? Cell::Look::Strong : Cell::Look::Plain},
                            Cell::of(markOf(found->second), Cell::Look::Pill)});
        }
    }
    return linkCard("feedVerdicts", tr("By feed"), {{}, {{}, 136}}, rows, 6, this,
                    [this, ids](int row) { workspace().selectFeed(ids.at(row)); });
}

QWidget* OverviewPage::byType() {
    std::vector<Cells> rows;
    rows.reserve(allDiffTypes.size());
    for (const DiffType type : allDiffTypes) {
        rows.push_back(
            {Cell::of(Words::mark(type)), Cell::of(markOf(m_figures.byType.at(rows.size())), Cell::Look::Pill)});
    }
    return linkCard("typeVerdicts", tr("By type"), {{}, {{}, 136}}, rows, 6, this, [this](int row) {
        const DiffType type = allDiffTypes.at(row);
        const bool anyOpen = m_figures.overall.days.back().open[type] > 0;
        context().go.showDiffs({.openness = anyOpen ? Openness::Open : Openness::Any,
                                .feedId = workspace().selectedFeed(),
                                .types = {type}});
    });
}

QWidget* OverviewPage::diffRate() const {
    BusinessDay latest;
    std::int64_t raised = 0;
    std::int64_t trades = 0;
    const std::span<const BusinessDay> days = recentDays(m_figures.overall);
    for (const BusinessDay& day : days) {
        raised += day.raised.total();
        trades += day.trades;
        latest = day.trades > 0 ? day : latest;
    }
    QBoxLayout* figures = vbox({}, 2);
    const auto add = [figures](const QString& when, const QString& rate) {
        figures->addLayout(hbox({Grow{new Label(when, Label::Muted, Label::Elide)}, new Label(rate, Label::Strong)}));
    };
    if (latest.trades > 0) {
        add(qs(latest.day.text()), percent(latest.raised.total(), latest.trades));
    }
    add(tr("All charted days"), percent(raised, trades));
    return titledCard(tr("Diff rate"), padded(figures, 10, 2));
}

QWidget* OverviewPage::deadlines() {
    const Mark mark = m_figures.late > 0
                          ? Mark{Icon::AlarmClock, Tone::Danger, tr("%1 still open").arg(Words::count(m_figures.late))}
                          : Mark{Icon::CircleCheck, Tone::Success, tr("None open")};
    return linkCard(
        "lateDiffs", tr("Deadlines missed"), {{}, {{}, 36}}, {{Cell::of(mark), {.icon = Icon::ChevronRight}}}, 1, this,
        [this](int) { context().go.showDiffs({.feedId = workspace().selectedFeed(), .onlyEscalated = true}); });
}

QWidget* OverviewPage::suspense() {
    std::vector<Cells> rows;
    rows.reserve(m_figures.suspense.size());
    for (const workflow::AgeBand& band : m_figures.suspense) {
        rows.push_back(
            {Cell::muted(SuspenseView::agesOf(m_figures.suspense, rows.size())),
             Cell::number(Words::count(band.count), band.count > 0 ? Cell::Look::Strong : Cell::Look::Muted)});
    }
    return linkCard("suspenseAges", tr("Suspense items by age"), {{}, {{}, 70, Cell::Kind::Number}}, rows, 6, this,
                    [this](int) {
                        context().commands.find("go.vouchers")->trigger();
                        context().commands.find("vouchers.suspense")->trigger();
                    });
}

void OverviewPage::openBlocker(const Blocker& blocker) {
    if (!blocker.type) {
        emit dayChosen(blocker.feedId, blocker.from);
        return;
    }
    DiffFilter filter{.feedId = blocker.feedId, .types = {*blocker.type}};
    if (blocker.kind != Blocker::Kind::Open) {
        // What was open at a day's close may have been raised on any day up to it.
        filter.openness = Openness::Any;
        filter.from = blocker.kind == Blocker::Kind::Raised ? blocker.from : m_figures.overall.days.front().day;
        filter.to = blocker.to;
    }
    context().go.showDiffs(filter);
}

void OverviewPage::openDay(const BusinessDay& day) {
    const Day first = m_figures.overall.days.front().day;
    const bool raised = day.raised.total() > 0;
    if (day.state < DayState::NoData && (raised || day.open.total() > 0)) {
        context().go.showDiffs({.openness = Openness::Any,
                                .feedId = workspace().selectedFeed(),
                                .from = raised ? day.day : first,
                                .to = day.day});
        return;
    }
    // The feed that gives the day its state.
    for (const auto& [feedId, verdict] : m_figures.byFeed) {
        if (workspace().isSelected(feedId) && verdict.days.at(day.day.number - first.number).state == day.state) {
            emit dayChosen(feedId, day.day);
            return;
        }
    }
}

} // namespace recondesk::ui
