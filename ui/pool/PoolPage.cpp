#include "pool/PoolPage.h"

#include "pool/DiffOutput.h"
#include "pool/DiffPane.h"
#include "pool/DiffTable.h"
#include "pool/FilterBar.h"
#include "shell/Commands.h"
#include "text/DiffWords.h"
#include "text/Words.h"
#include "widgets/Button.h"
#include "widgets/Label.h"
#include "widgets/Notices.h"
#include "workspace/Workspace.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QSplitter>
#include <QStackedWidget>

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

PoolPage::PoolPage(const PageContext& context)
    : Page(context), m_diffs(new DiffTable(context.workspace, context.settings)),
      m_causes(new Table(tr("Causes"), {{{}, 92}, {}, {{}, 330}})), m_detail(new DiffPane(context.workspace)),
      m_empty(new ScrollPane), m_body(new QStackedWidget), m_count(new Label({}, Label::Strong)),
      m_stakes(new Label({}, Label::Body, Label::Wrap)), m_output(new DiffOutput(context)) {
    m_filters = new FilterBar(context, addTools());
    addListCommands();
    m_causes->setObjectName("causes");
    m_causesBox = panel(vbox({m_causes, divider(), 3, divider()}, 0));
    m_causesBox->hide();
    m_stakes->setAlignment(Qt::AlignRight);
    QWidget* totals = canvas(padded(hbox({m_count, Grow{m_stakes}}), 14, 8));
    QWidget* list = panel(vbox({m_causesBox, Grow{m_diffs}, divider(), totals}, 0));
    m_body->addWidget(split(list, m_detail, 412, context.settings, "pool/detailWidth"));
    m_body->addWidget(m_empty);
    setLayout(vbox({m_filters, m_output, divider(), Grow{m_body}}, 0));
    setFocusProxy(m_diffs);

    connect(m_filters, &FilterBar::changed, this, &PoolPage::refresh);
    connect(m_filters, &FilterBar::left, this, [this] { setFocus(); });
    connect(m_diffs, &DiffTable::orderChanged, this, &PoolPage::refresh);
    connect(m_diffs, &DiffTable::selectionEdited, this, &PoolPage::showTotals);
    connect(m_diffs, &DiffTable::failed, &context.banner, &Banner::report);
    connect(m_diffs, &Table::currentCellChanged, this, [this] { m_detail->open(m_diffs->currentId()); });
    connect(m_causes, &Table::currentCellChanged, this, [this](int row) {
        const auto cause = row < 1 ? std::nullopt : std::optional(m_ofAllCauses.causes.at(row - 1).cause);
        if (row >= 0 && std::exchange(m_cause, cause) != cause) {
            refresh();
        }
    });
}

QBoxLayout* PoolPage::addTools() {
    Commands& commands = context().commands;
    m_grouping = commands.add(this, {"pool.group", tr("Group by cause"), {"G", "Ctrl+G"}}, [this] {
        m_cause.reset();
        refresh();
    });
    m_grouping->setCheckable(true);
    m_copy = commands.add(m_diffs, {"pool.copy", tr("Copy the selected rows for Excel"), {"Ctrl+C"}, true},
                          [this] { m_output->copy(m_diffs->selectedIds()); });
    m_export = commands.add(this, {"pool.export", tr("Export the list as CSV…"), {"Ctrl+S"}},
                            [this] { m_output->exportCsv(m_diffs->ids()); });
    return hbox({new Button(m_grouping, m_grouping->text(), Button::Chip, Icon::Layers), Stretch{},
                 new Button(m_copy, tr("Copy"), Button::Outlined, Icon::Copy),
                 new Button(m_export, tr("Export"), Button::Outlined, Icon::Download)});
}

void PoolPage::addListCommands() {
    Commands& commands = context().commands;
    commands.add(m_diffs, {"pool.copyNumber", tr("Copy the trade number"), {"Ctrl+Shift+C"}},
                 [this] { QGuiApplication::clipboard()->setText(m_detail->tradeNumber()); });
    commands.add(m_diffs, {"pool.next", tr("Next diff"), {"J", "Ctrl+Down"}}, [this] { m_diffs->step(1); });
    commands.add(m_diffs, {"pool.previous", tr("Previous diff"), {"K", "Ctrl+Up"}}, [this] { m_diffs->step(-1); });
    commands.add(m_diffs, {"pool.selectAll", tr("Select all diffs"), {"Ctrl+A"}, true},
                 [this] { m_diffs->selectAll(); });
    commands.add(m_diffs, {"pool.sortNext", tr("Sort by the next column"), {"S", "Alt+S"}},
                 [this] { m_diffs->sortByNextColumn(); });
    commands.add(m_diffs, {"pool.sortReverse", tr("Reverse the order"), {"R", "Alt+R"}},
                 [this] { m_diffs->reverseOrder(); });
    QMenu* menu = commands.menu({"pool.copy", "pool.selectAll", "pool.export"}, m_diffs);
    m_diffs->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_diffs, &QWidget::customContextMenuRequested, menu,
            [this, menu](const QPoint& at) { menu->popup(m_diffs->viewport()->mapToGlobal(at)); });
}

void PoolPage::browse(const DiffFilter& filter, std::int64_t diffId) {
    m_filters->setFilter(filter);
    m_cause = filter.cause;
    m_wanted = diffId;
    workspace().selectFeed(filter.feedId);
}

void PoolPage::takeOver(const Page& previous) {
    const auto& pool = static_cast<const PoolPage&>(previous);
    m_filters->setFilter(pool.m_filters->filter());
    m_grouping->setChecked(pool.m_grouping->isChecked());
    m_cause = pool.m_cause;
    m_wanted = pool.m_diffs->currentId();
}

void PoolPage::refresh() {
    m_filters->listDays();
    DiffFilter filter = m_filters->filter();
    filter.feedId = workspace().selectedFeed();
    filter.cause = m_cause;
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
    const bool any = !listing.ids.empty();
    const bool typing = m_filters->isAncestorOf(window()->focusWidget());
    m_cause = listing.cause;
    m_ofAllCauses = listing.ofAllCauses;
    m_listed = listing.listed;
    m_filters->showCounts(listing.ofAllTypes);
    showCauses();
    if (!any) {
        showEmpty();
    }
    if (const int wanted = any ? 0 : 1; wanted != m_body->currentIndex()) {
        m_body->setCurrentIndex(wanted);
        if (any && !typing && isVisible()) {
            setFocus();
        }
    }
    m_diffs->setIds(listing.ids, std::exchange(m_wanted, 0));
    m_detail->open(m_diffs->currentId());
    m_copy->setEnabled(any);
    m_export->setEnabled(any);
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

void PoolPage::showEmpty() {
    const Commands& commands = context().commands;
    const DiffFilter& filter = m_filters->filter();
    const bool anyRun =
        std::ranges::any_of(workspace().runs(), [this](const Run& run) { return workspace().isSelected(run.feedId); });
    const bool onlyByDay = filter.types.empty() && filter.text.empty();
    if (!anyRun) {
        m_empty->present(noRunsView(commands.find("import.choose")));
        return;
    }
    QWidget* clear = m_filters->narrows() ? new Button(commands.find("pool.clearFilters"), tr("Clear the filters"))
                                          : new Button(commands.find("go.runs"), tr("See the runs"));
    if (onlyByDay && filter.openness != Openness::Closed) {
        m_empty->present(emptyView(
            {Icon::CircleCheck, Tone::Success, tr("No open diffs")},
            filter.from ? tr("Nothing is left to look into for %1.").arg(Words::days(*filter.from, *filter.to))
                        : tr("Nothing is left to look into in the days that were run."),
            clear));
    } else {
        m_empty->present(emptyView({Icon::Search, Tone::Neutral, tr("No diff fits these filters")},
                                   tr("Only trades with a diff are in the pool. Try fewer filters, or another feed."),
                                   clear));
    }
}

void PoolPage::showTotals() {
    DiffTable::Ids selected = m_diffs->selectedIds();
    const QString count = Words::count(m_listed.count);
    const bool several = selected.size() > 1;
    m_count->setText(several ? tr("%1 of %2 selected").arg(Words::count(std::ssize(selected)), count)
                             : (m_listed.count == 1 ? tr("1 diff") : tr("%1 diffs").arg(count)));
    if (!several || selected.size() == m_diffs->ids().size()) {
        m_sum.abandon();
        m_stakes->setText(Words::stakes(m_listed.stakes));
        return;
    }
    m_stakes->setText("…");
    m_sum.start(
        workspace().searches(),
        [ids = std::move(selected)](workflow::Session& session) { return workflow::summarise(session, ids); },
        [this](const Result<PoolSummary>& summary) {
            if (summary) {
                m_stakes->setText(Words::stakes(summary->stakes));
            } else {
                context().banner.report(summary.error());
            }
        });
}

} // namespace recondesk::ui
