#include "pool/PoolPage.h"

#include "pool/DiffPane.h"
#include "pool/DiffSheet.h"
#include "pool/DiffTable.h"
#include "pool/FilterBar.h"
#include "shell/Commands.h"
#include "text/DiffWords.h"
#include "text/Words.h"
#include "widgets/Button.h"
#include "widgets/Layout.h"
#include "widgets/ListBody.h"
#include "widgets/Notices.h"
#include "workflow/Tickets.h"
#include "workspace/Workspace.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QSplitter>

#include <utility>

namespace recondesk::ui {

struct PoolPage::Listing {
    PoolSummary ofAllTypes;
    PoolSummary ofAllCauses;
    std::optional<Cause> cause; ///< The chosen one, unless it has no diffs left.
    PoolSummary listed;
    DiffTable::Ids ids;

    static Result<Listing> load(workflow::Session& session, const DiffFilter& wanted, DiffOrder order) {
        Listing listing;
        DiffFilter filter = wanted;
        filter.cause.reset();
        filter.types = {};
        RD_TRY(listing.ofAllTypes, workflow::summarise(session, filter));
        filter.types = wanted.types;
        RD_TRY(listing.ofAllCauses, filter.types.empty() ? listing.ofAllTypes : workflow::summarise(session, filter));
        listing.listed = listing.ofAllCauses;
        for (const CauseGroup& group : listing.ofAllCauses.causes) {
            if (group.cause == wanted.cause) {
                listing.cause = filter.cause = group.cause;
                listing.listed = {.count = group.count, .stakes = group.stakes};
            }
        }
        RD_TRY(listing.ids, workflow::diffIds(session, filter, order));
        return listing;
    }
};

PoolPage::PoolPage(const PageContext& context, PoolScope scope)
    : Page(context), m_scope(scope), m_area(areaOf(scope)),
      m_diffs(new DiffTable(context.workspace, context.settings, scope)),
      m_causes(new Table(tr("Causes"), {{{}, 92}, {}, {{}, 330}})), m_detail(new DiffPane(context, m_area, *m_diffs)),
      m_output(new SheetOutput(context)) {
    m_filters = new FilterBar(context, scope, addTools());
    addListCommands();
    m_causes->setObjectName("causes");
    m_causesBox = panel(vbox({m_causes, divider(), 3, divider()}, 0));
    m_causesBox->hide();
    m_body = new ListBody(m_diffs, [&](QWidget* list) {
        return split(panel(vbox({m_causesBox, Grow{list}}, 0)), m_detail, 404, context.settings, "pool/detailWidth");
    });
    setLayout(vbox({m_filters, m_output, divider(), Grow{m_body}}, 0));
    setFocusProxy(m_diffs);

    connect(m_filters, &FilterBar::changed, this, &PoolPage::searchAnew);
    connect(m_filters, &FilterBar::left, this, [this] { setFocus(); });
    connect(m_diffs, &DiffTable::orderChanged, this, &PoolPage::refresh);
    connect(m_diffs, &DiffTable::selectionEdited, this, &PoolPage::followSelection);
    connect(m_diffs, &DiffTable::failed, &context.banner, &Banner::report);
    connect(m_causes, &Table::currentCellChanged, this, [this](int row) {
        const auto cause = row < 1 ? std::nullopt : std::optional(m_ofAllCauses.causes.at(row - 1).cause);
        if (row >= 0 && std::exchange(m_cause, cause) != cause) {
            searchAnew();
        }
    });
}

QBoxLayout* PoolPage::addTools() {
    Commands& commands = context().commands;
    m_grouping = commands.add(this, {m_area + ".group", tr("Group by cause"), {"G", "Ctrl+G"}}, [this] {
        m_cause.reset();
        refresh();
    });
    m_grouping->setCheckable(true);
    QBoxLayout* tools = hbox({new Button(m_grouping, m_grouping->text(), Button::Chip, Icon::Layers), Stretch{}});
    if (m_scope == PoolScope::Mine) {
        m_takeNext = commands.add(this, {"mine.takeNext", tr("Claim the pool's most urgent diff"), {"Ctrl+N"}},
                                  [this] { takeNext(); });
        tools->addWidget(new Button(m_takeNext, tr("Take the next"), Button::Outlined, Icon::Hand));
    }
    tools->addLayout(m_output->tools(m_diffs, m_area, "diffs.csv", [this](const DiffTable::Ids& ids) {
        return DiffSheet::of(ids, workspace().feeds());
    }));
    return tools;
}

void PoolPage::addListCommands() {
    Commands& commands = context().commands;
    commands.add(m_diffs, {m_area + ".copyNumber", tr("Copy the trade number"), {"Ctrl+Shift+C"}},
                 [this] { QGuiApplication::clipboard()->setText(m_detail->tradeNumber()); });
    commands.add(m_diffs, {m_area + ".next", tr("Next diff"), {"J", "Ctrl+Down"}}, [this] { m_diffs->step(1); });
    commands.add(m_diffs, {m_area + ".previous", tr("Previous diff"), {"K", "Ctrl+Up"}}, [this] { m_diffs->step(-1); });
    commands.add(m_diffs, {m_area + ".selectAll", tr("Select all diffs"), {"Ctrl+A"}},
                 [this] { m_diffs->selectAll(); });
    commands.add(m_diffs, {m_area + ".sortNext", tr("Sort by the next column"), letterKeys('S')},
                 [this] { m_diffs->sortByNextColumn(); });
    commands.add(m_diffs, {m_area + ".sortReverse", tr("Reverse the order"), letterKeys('R')},
                 [this] { m_diffs->reverseOrder(); });
    QMenu* menu = commands.menu({m_area + ".copy", m_area + ".selectAll", m_area + ".export"}, m_diffs);
    menu->insertActions(menu->actions().front(), m_detail->actionsMenu()->actions());
    m_diffs->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_diffs, &QWidget::customContextMenuRequested, menu,
            [this, menu](const QPoint& at) { menu->popup(m_diffs->viewport()->mapToGlobal(at)); });
}

void PoolPage::takeNext() {
    const DiffFilter unclaimed{
        .feedId = workspace().selectedFeed(), .types = m_filters->filter().types, .statuses = unclaimedStatuses};
    const auto claimFirst = [unclaimed](workflow::Session& session) -> Result<std::int64_t> {
        RD_TRY(const auto ids, workflow::diffIds(session, unclaimed, {DiffOrder::By::Urgency}));
        // A colleague may have been quicker.
        for (const std::int64_t id : ids) {
            RD_TRY(const auto outcomes, workflow::claim(session, std::array{workflow::Target{id}}));
            if (!outcomes.front().error) {
                return id;
            }
        }
        return 0;
    };
    workspace().act(this, claimFirst, [this, unclaimed](const Result<std::int64_t>& claimed) {
        if (!claimed) {
            context().banner.report(claimed.error());
        } else if (*claimed == 0) {
            context().banner.say(Tone::Info, tr("No diff is left to claim."));
        } else {
            browse({.feedId = unclaimed.feedId, .types = unclaimed.types, .statuses = {DiffStatus::InProgress}},
                   *claimed);
            refresh();
        }
    });
}

void PoolPage::browse(const DiffFilter& filter, std::int64_t diffId) {
    m_filters->setFilter(filter);
    m_cause = filter.cause;
    m_wanted = diffId;
    m_newSearch = true;
    workspace().selectFeed(filter.feedId);
}

void PoolPage::takeOver(const Page& previous) {
    const auto& pool = static_cast<const PoolPage&>(previous);
    m_filters->setFilter(pool.m_filters->filter());
    m_grouping->setChecked(pool.m_grouping->isChecked());
    m_cause = pool.m_cause;
    m_wanted = pool.m_diffs->currentId();
}

void PoolPage::searchAnew() {
    m_newSearch = true;
    refresh();
}

void PoolPage::refresh() {
    m_filters->listDays();
    DiffFilter filter = m_filters->filter();
    filter.feedId = workspace().selectedFeed();
    filter.cause = m_cause;
    if (m_scope == PoolScope::Mine) {
        filter.assigneeId = workspace().user().id;
    }
    m_search.start(
        workspace().searches(),
        [filter, order = m_diffs->order()](workflow::Session& session) {
            return Listing::load(session, filter, order);
        },
        [this](const Result<Listing>& listing) {
            if (listing) {
                showListing(*listing);
            } else {
                context().banner.report(listing.error());
            }
        });
}

void PoolPage::showListing(const Listing& listing) {
    m_cause = listing.cause;
    m_ofAllCauses = listing.ofAllCauses;
    m_listed = listing.listed;
    m_filters->showCounts(listing.ofAllTypes);
    showCauses();
    if (listing.ids.empty()) {
        m_body->showEmpty(emptiness());
    } else {
        m_body->showList();
    }
    m_diffs->setIds(listing.ids, std::exchange(m_wanted, 0),
                    std::exchange(m_newSearch, false) ? DiffTable::ToFirst : DiffTable::ToNeighbour);
}

void PoolPage::showCauses() {
    const std::vector<CauseGroup>& groups = m_ofAllCauses.causes;
    m_causes->setRows(static_cast<int>(groups.size()) + 1, [this](int row, int column) {
        const CauseGroup all{.count = m_ofAllCauses.count, .stakes = m_ofAllCauses.stakes};
        const CauseGroup& group = row == 0 ? all : m_ofAllCauses.causes.at(row - 1);
        Mark mark = row == 0 ? Mark{Icon::Layers} : Words::mark(group.cause.reason);
        mark.word = row == 0 ? tr("all causes") : DiffWords::cause(group.cause);
        return Cells{Cell::number(Words::count(group.count) + " ×", Cell::Look::Strong),
                     Cell::of(mark),
                     {.text = Words::stakes(group.stakes), .look = Cell::Look::Muted, .flushRight = true}}
            .at(column);
    });
    const auto chosen = m_cause ? std::ranges::find(groups, *m_cause, &CauseGroup::cause) - groups.begin() + 1 : 0;
    m_causes->fitRows(7);
    m_causes->selectRow(static_cast<int>(chosen));
    m_causesBox->setVisible(m_grouping->isChecked());
}

QBoxLayout* PoolPage::emptiness() const {
    const Commands& commands = context().commands;
    const DiffFilter& filter = m_filters->filter();
    if (std::ranges::none_of(workspace().runs(),
                             [this](const Run& run) { return workspace().isSelected(run.feedId); })) {
        return noRunsView(commands.find("import.choose"));
    }
    const auto nextStep = [&]() -> QWidget* {
        if (m_filters->narrows()) {
            return new Button(commands.find(m_area + ".clearFilters"), tr("Clear the filters"));
        }
        return m_scope == PoolScope::Mine ? new Button(m_takeNext, tr("Take the next"), Button::Primary, Icon::Hand)
                                          : new Button(commands.find("go.runs"), tr("See the runs"));
    };
    if (m_scope == PoolScope::Mine && !m_filters->narrows()) {
        return emptyView({Icon::CircleCheck, Tone::Success, tr("None of your tickets is here")},
                         tr("Take the most urgent diff from the pool, or claim some there yourself."), nextStep());
    }
    if (filter.types.empty() && filter.text.empty() && filter.statuses.empty() && !filter.onlyEscalated &&
        !filter.onlyLooped && !filter.lateAt && filter.openness != Openness::Closed &&
        m_scope == PoolScope::Everyones) {
        return emptyView({Icon::CircleCheck, Tone::Success, tr("No open diffs")},
                         filter.from
                             ? tr("Nothing is left to look into for %1.").arg(Words::days(*filter.from, *filter.to))
                             : tr("Nothing is left to look into in the days that were run."),
                         nextStep());
    }
    return emptyView({Icon::Search, Tone::Neutral, tr("No diff fits these filters")},
                     tr("Only trades with a diff are in the pool. Try fewer filters, or another feed."), nextStep());
}

void PoolPage::followSelection() {
    DiffTable::Ids chosen = m_diffs->chosenIds();
    const auto count = std::ssize(chosen);
    m_sum.abandon();
    if (count <= 1) {
        m_body->setCount(DiffWords::diffs(m_listed.count));
        m_body->setSums(Words::stakes(m_listed.stakes));
        m_detail->open(chosen.empty() ? 0 : chosen.front());
        return;
    }
    m_body->setCount(tr("%1 of %2 selected").arg(Words::count(count), Words::count(m_listed.count)));
    m_body->setSums("…");
    m_detail->showMany(count, nullptr);
    m_sum.start(
        workspace().searches(),
        [ids = std::move(chosen)](workflow::Session& session) { return workflow::summarise(session, ids); },
        [this](const Result<PoolSummary>& summary) {
            if (summary) {
                m_body->setSums(Words::stakes(summary->stakes));
                m_detail->showMany(summary->count, &*summary);
            } else {
                context().banner.report(summary.error());
            }
        });
}

} // namespace recondesk::ui
