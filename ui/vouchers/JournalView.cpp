#include "vouchers/JournalView.h"

#include "shell/Commands.h"
#include "text/Words.h"
#include "vouchers/PrintPreview.h"
#include "vouchers/VoucherPane.h"
#include "vouchers/VoucherWords.h"
#include "widgets/Button.h"
#include "widgets/Forms.h"
#include "widgets/Listing.h"
#include "widgets/PagedTable.h"
#include "widgets/SearchEdit.h"
#include "widgets/SheetOutput.h"
#include "workspace/Workspace.h"

#include <QComboBox>
#include <QSplitter>

#include <utility>

namespace recondesk::ui {
namespace {

Cell cellOf(const Proposal& voucher, int column) {
    return Cells{Cell::id(qs(voucher.number)),
                 Cell::muted(qs(voucher.date.text())),
                 {Words::mark(voucher.draft.kind).word},
                 Cell::id(qs(voucher.label)),
                 Cell::number(Words::sums(voucher.draft.stakes)),
                 Cell::of(VoucherWords::delivery(voucher))}
        .at(column);
}

Result<std::vector<Cells>> sheetRows(workflow::Session& session, std::span<const std::int64_t> ids) {
    RD_TRY(const auto vouchers, workflow::proposalsById(session, ids));
    std::vector<Cells> rows;
    for (const Proposal& voucher : vouchers) {
        std::ranges::move(VoucherWords::sheetRows(voucher), std::back_inserter(rows));
    }
    return rows;
}

} // namespace

struct JournalView::Listing {
    std::vector<std::string> periods;
    IdTable::Ids ids;
};

JournalView::JournalView(const PageContext& context)
    : Page(context), m_vouchers(new PagedTable<Proposal>(tr("Vouchers"),
                                                         {{tr("Number"), 132},
                                                          {tr("Date"), 88},
                                                          {tr("Kind"), 96},
                                                          {tr("Trade")},
                                                          {tr("At stake"), 118, Cell::Kind::Number},
                                                          {tr("Status"), 140}},
                                                         workspace().lookups(), &workflow::proposalsById, &cellOf)),
      m_detail(new VoucherPane(context)),
      m_body(new ListBody(m_vouchers,
                          [this](QWidget* list) {
                              return split(list, m_detail, 480, this->context().settings, "journal/detailWidth");
                          })),
      m_text(new SearchEdit(context.commands, "journal", tr("Voucher or trade number"))),
      m_periods(comboBox("period", tr("Period"))) {
    m_vouchers->setObjectName("journal");
    m_print = context.commands.add(this, {"journal.print", tr("Print the selected vouchers…"), {"Ctrl+P"}},
                                   [this] { (new PrintPreview(this, workspace(), m_vouchers->chosenIds()))->open(); });
    auto* output = new SheetOutput(context);
    QBoxLayout* sheetTools = output->tools(m_vouchers, "journal", "journal.csv", [](const IdTable::Ids& ids) {
        return Sheet{VoucherWords::sheetHeader(), ids, &sheetRows};
    });
    QBoxLayout* bar = hbox(
        {filters(), Stretch{}, new Button(m_print, tr("Print or PDF"), Button::Outlined, Icon::Printer), sheetTools});
    setLayout(vbox({padded(bar, 12, 10), output, divider(), Grow{m_body}}, 0));
    setFocusProxy(m_body);

    connect(m_vouchers, &IdTable::failed, &context.banner, &Banner::report);
    connect(m_vouchers, &IdTable::selectionEdited, this, &JournalView::showTotals);
    connect(m_vouchers, &Table::currentCellChanged, this, [this] { m_detail->open(m_vouchers->currentId()); });
}

QBoxLayout* JournalView::filters() {
    m_text->setFixedWidth(260);
    m_periods->setMinimumWidth(140);
    connect(m_text, &SearchEdit::searched, this, &JournalView::refresh);
    connect(m_text, &SearchEdit::left, this, [this] { setFocus(); });
    connect(m_periods, &QComboBox::activated, this, [this] {
        m_period = m_periods->currentData().toString().toStdString();
        refresh();
    });
    context().commands.add(this, {"journal.period", tr("Filter by period"), letterKeys('D')},
                           [this] { openChoices(m_periods); });
    context().commands.add(this, {"journal.clearFilters", tr("Clear the filters"), {"Ctrl+0"}},
                           [this] { seek(m_vouchers->currentId()); });
    return hbox({m_text, m_periods});
}

void JournalView::seek(std::int64_t id) {
    m_text->setWords({});
    m_period.clear();
    m_wanted = id;
    workspace().selectFeed({});
    refresh();
}

void JournalView::takeOver(const Page& previous) {
    const auto& journal = static_cast<const JournalView&>(previous);
    m_text->setWords(journal.m_text->words());
    m_period = journal.m_period;
    m_wanted = journal.m_vouchers->currentId();
}

void JournalView::refresh() {
    const ProposalFilter filter{.statuses = {ProposalStatus::Approved},
                                .kinds = ProposalFilter::vouchers,
                                .feedId = workspace().selectedFeed(),
                                .period = m_period,
                                .text = m_text->words()};
    m_search.start(
        workspace().searches(),
        [filter](workflow::Session& session) -> Result<Listing> {
            Listing listing;
            RD_TRY(listing.periods, workflow::journalPeriods(session));
            RD_TRY(listing.ids, workflow::proposalIds(session, filter, workflow::ProposalOrder::NewestNumber));
            return listing;
        },
        showOrExplain(this, &JournalView::showListing, m_body));
}

void JournalView::showListing(const Listing& listing) {
    m_periods->clear();
    m_periods->addItem(tr("All periods"), QString());
    for (const std::string& period : listing.periods) {
        m_periods->addItem(VoucherWords::period(period), qs(period));
    }
    m_periods->setCurrentIndex(std::max(0, m_periods->findData(qs(m_period))));

    if (!listing.ids.empty()) {
        m_body->showList();
    } else if (listing.periods.empty()) {
        m_body->showEmpty(emptyView({Icon::BookOpen, Tone::Accent, tr("No voucher has been posted yet")},
                                    tr("Propose a fix for a diff. Once a supervisor approves it, its voucher is here."),
                                    new Button(context().commands.find("go.pool"), tr("See the diffs"))));
    } else {
        m_body->showEmpty(
            emptyView({Icon::Search, Tone::Neutral, tr("No voucher fits these filters")},
                      tr("Try another number, period or feed."),
                      new Button(context().commands.find("journal.clearFilters"), tr("Clear the filters"))));
    }
    m_vouchers->setIds(listing.ids, std::exchange(m_wanted, 0));
    m_detail->open(m_vouchers->currentId());
}

void JournalView::showTotals() {
    const IdTable::Ids selected = m_vouchers->selectedIds();
    const QString all = VoucherWords::vouchers(std::ssize(m_vouchers->ids()));
    const bool several = selected.size() > 1;
    const QString count = several ? tr("%1 of %2 selected").arg(Words::count(std::ssize(selected)), all) : all;
    m_print->setEnabled(!selected.empty());
    // The feeds share one run of numbers, so one feed's alone seem to have gaps.
    const bool partial = workspace().selectedFeed() && workspace().feeds().size() > 1;
    m_body->setCount(dotted({count, partial ? tr("of the chosen feed only") : QString()}));
    // Moving through the list changes no total, and summing a long journal at each step would be slow.
    IdTable::Ids summed = several ? selected : m_vouchers->ids();
    if (summed == m_summed) {
        return;
    }
    m_summed = summed;
    m_body->setSums("…");
    m_sum.start(
        workspace().searches(),
        [ids = std::move(summed)](workflow::Session& session) { return workflow::sumOfProposals(session, ids); },
        [this](const Result<std::vector<Money>>& sums) {
            if (sums) {
                m_body->setSums(tr("At stake: %1").arg(Words::sums(*sums)));
            } else {
                context().banner.report(sums.error());
            }
        });
}

} // namespace recondesk::ui
