#include "overview/OverviewPage.h"

#include "alerts/AlertLinks.h"
#include "overview/ConvergenceChart.h"
#include "overview/GraceNote.h"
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
#include "workflow/Grace.h"
#include "workspace/Workspace.h"

#include <QApplication>
#include <QMenu>

#include <utility>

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

} // namespace

OverviewPage::OverviewPage(const PageContext& context) : Page(context), m_body(new ScrollPane) {
    setLayout(vbox({m_body}));
}

Result<OverviewPage::Figures> OverviewPage::load(workflow::Session& session, std::optional<std::int64_t> feedId) {
    RD_TRY(workflow::Overview verdicts, workflow::overview(session, feedId));
    RD_TRY(workflow::Backlog backlog, workflow::backlog(session, feedId));
    return Figures{std::move(verdicts), std::move(backlog)};
}

void OverviewPage::refresh() {
    m_load.start(
        workspace().searches(),
        [feedId = workspace().selectedFeed()](workflow::Session& session) { return load(session, feedId); },
        [this](const Result<Figures>& figures) {
            m_advise.abandon();
            if (!figures) {
                m_body->present(errorView(figures.error()));
            } else if (figures->overall.days.empty()) {
                m_body->present(noRunsView(context().commands.find("import.choose")));
            } else {
                m_figures = *figures;
                showFigures();
                seekAdvice();
            }
        });
}

/// Apart from the figures, which must not wait for it.
void OverviewPage::seekAdvice() {
    m_advise.start(
        workspace().longJobs(),
        [verdicts = m_figures, feedId = workspace().selectedFeed()](workflow::Session& session) {
            return workflow::adviseGrace(session, verdicts, feedId);
        },
        [this](const Result<std::vector<GraceAdvice>>& advice) {
            if (!advice) {
                context().banner.report(advice.error());
            } else if (std::exchange(m_advice, *advice) != *advice) {
                showFigures();
            }
        });
}

void OverviewPage::showFigures() {
    const bool hadKeyboard = isAncestorOf(QApplication::focusWidget());
    QWidget* chart = convergenceChart(m_figures.overall, workspace().settings().lockedThrough,
                                      [this](const BusinessDay& day) { openDay(day); });
    QBoxLayout* plot = padded(vbox({chart}), 8, 0);
    chart->setMinimumHeight(260);
    QBoxLayout* side = vbox({Grow{blockers()}}, gap);
    if (!m_advice.empty() && workspace().isSelected(m_advice.front().feedId)) {
        side->addWidget(graceNote(context(), this, m_advice.front()));
    }
    QWidget* health = panel(vbox({diffRates(), deadlines()}, gap));
    m_body->presentInPlace(
        padded(vbox({headline(), Grow{rowOf({{titledCard(chart->accessibleName(), plot), 13}, {panel(side), 7}})},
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
    line->addWidget(autoFixes());
    return line;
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
        const DayState gapState = blocker.kind == Blocker::Kind::Held      ? DayState::Held
                                  : blocker.kind == Blocker::Kind::Waiting ? DayState::Waiting
                                                                           : DayState::NoData;
        Mark mark = blocker.type ? Words::mark(*blocker.type) : DayWords::mark(gapState);
        mark.word = reporting::describe(blocker, workspace().feed(blocker.feedId).name);
        // Nothing can be done about these any more: clean days will outlast them.
        const bool past = blocker.kind >= Blocker::Kind::Raised;
        rows.push_back({past ? Cell::of({Icon::History, Tone::Neutral, mark.word}, Cell::Look::Muted) : Cell::of(mark),
                        {.icon = Icon::ChevronRight}});
    }
    return linkCard("blockers", title, {{}, {{}, 36}}, rows, 9, this,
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

QWidget* OverviewPage::autoFixes() {
    const std::span<const BusinessDay> days = recentDays(m_figures.overall);
    const Share rate = autoFixRate(days);
    Button* button =
        new Button(tr("Fixed automatically: %1").arg(reporting::percent(rate)), Button::Choice, Icon::Wrench);
    button->withNote(tr("%1 of %2 charted diffs").arg(Words::count(rate.part), Words::count(rate.whole)));
    button->setFixedWidth(290);
    return button->named("autoFixes")->onClick(this, [this, from = days.front().day, to = days.back().day] {
        context().go.showDiffs({.openness = Openness::Closed,
                                .feedId = workspace().selectedFeed(),
                                .from = from,
                                .to = to,
                                .statuses = {DiffStatus::AutoFixed}});
    });
}

QWidget* OverviewPage::diffRates() {
    const std::span<const BusinessDay> days = recentDays(m_figures.overall);
    std::vector<Cells> rows;
    std::vector<DayRange> ranges;
    const auto add = [&](const QString& when, std::span<const BusinessDay> some) {
        rows.push_back({Cell::muted(when), Cell::number(reporting::percent(diffRate(some)), Cell::Look::Strong)});
        ranges.push_back({some.front().day, some.back().day});
    };
    if (const auto latest = std::find_if(days.rbegin(), days.rend(), [](const auto& day) { return day.trades > 0; });
        latest != days.rend()) {
        add(qs(latest->day.text()), {&*latest, 1});
    }
    add(tr("All charted days"), days);
    return linkCard("diffRates", tr("Diff rate"), {{}, {{}, 76, Cell::Kind::Number}}, rows, 2, this,
                    [this, ranges](int row) {
                        context().go.showDiffs(
                            {Openness::Any, workspace().selectedFeed(), {}, ranges.at(row).from, ranges.at(row).to});
                    });
}

QWidget* OverviewPage::deadlines() {
    const auto line = [](const QString& what, std::int64_t late) -> Cells {
        return {late > 0 ? Cell::of({Icon::AlarmClock, Tone::Danger, what})
                         : Cell::of({Icon::CircleCheck, Tone::Success, what}, Cell::Look::Muted),
                Cell::number(Words::count(late), late > 0 ? Cell::Look::Strong : Cell::Look::Muted)};
    };
    return linkCard("deadlines", tr("Deadlines missed"), {{}, {{}, 76, Cell::Kind::Number}},
                    {line(tr("Open tickets"), m_figures.lateTickets), line(tr("Approvals"), m_figures.lateApprovals)},
                    2, this, [this](int row) {
                        openAlert(context(), {row == 0 ? Alert::Kind::LateTickets : Alert::Kind::LateApprovals},
                                  workspace().selectedFeed());
                    });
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
                    [this](int) { openAlert(context(), {Alert::Kind::Suspense}, workspace().selectedFeed()); });
}

void OverviewPage::openBlocker(const Blocker& blocker) {
    if (!blocker.type) {
        context().go.showDay(blocker.feedId, blocker.from);
    } else if (blocker.kind == Blocker::Kind::WasOpen) {
        showOpenAtClose(blocker.feedId, {*blocker.type}, blocker.to, blocker.close);
    } else if (blocker.kind == Blocker::Kind::Raised) {
        context().go.showDiffs({Openness::Any, blocker.feedId, {*blocker.type}, blocker.from, blocker.to});
    } else {
        context().go.showDiffs({.feedId = blocker.feedId, .types = {*blocker.type}});
    }
}

void OverviewPage::showOpenAtClose(std::optional<std::int64_t> feedId, EnumSet<DiffType> types, Day day,
                                   std::int64_t close) {
    context().go.showDiffs({.openness = Openness::Any,
                            .feedId = feedId,
                            .types = types,
                            .from = m_figures.overall.days.front().day,
                            .to = day,
                            .openAt = close});
}

void OverviewPage::openDay(const BusinessDay& day) {
    if (!isGap(day.state) && day.raised.total() > 0) {
        context().go.showDiffs({Openness::Any, workspace().selectedFeed(), {}, day.day, day.day});
        return;
    }
    const bool wasOpen = !isGap(day.state) && day.open.total() > 0;
    if (wasOpen && day.close != 0) {
        showOpenAtClose(workspace().selectedFeed(), {}, day.day, day.close);
        return;
    }
    // Each feed closes its day at a moment of its own, so several need a choice.
    auto* feeds = new QMenu(this);
    for (const auto& [feedId, verdict] : m_figures.byFeed) {
        const BusinessDay& own = verdict.days.at(day.day.number - verdict.days.front().day.number);
        if (wasOpen && own.open.total() > 0) {
            const QString name = qs(workspace().feed(feedId).name).replace(u'&', "&&");
            feeds->addAction(tr("%1 open on %2").arg(Words::count(own.open.total()), name), this,
                             [this, id = feedId, own] { showOpenAtClose(id, {}, own.day, own.close); });
        } else if (!wasOpen && workspace().isSelected(feedId) && own.state == day.state) {
            context().go.showDay(feedId, day.day);
            break;
        }
    }
    if (feeds->actions().size() > 1) {
        feeds->setAttribute(Qt::WA_DeleteOnClose);
        feeds->popup(underMouse() ? QCursor::pos() : mapToGlobal(rect().center()));
        return;
    }
    std::ranges::for_each(feeds->actions(), &QAction::trigger);
    feeds->deleteLater();
}

} // namespace recondesk::ui
