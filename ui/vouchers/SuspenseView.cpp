#include "vouchers/SuspenseView.h"

#include "shell/Commands.h"
#include "text/Words.h"
#include "vouchers/VoucherForms.h"
#include "widgets/Button.h"
#include "widgets/IdTable.h"
#include "widgets/Label.h"
#include "widgets/Layout.h"
#include "widgets/Listing.h"
#include "workspace/Workspace.h"

#include <utility>

namespace recondesk::ui {

struct SuspenseView::Listing {
    std::vector<SuspenseItem> items;
    std::vector<workflow::AgeBand> bands;
    std::vector<std::pair<std::int64_t, std::int64_t>> pairs;
};

class SuspenseView::ItemTable : public IdTable {
public:
    ItemTable(const SuspenseView& view, const QString& name, const std::vector<Column>& columns)
        : IdTable(name, columns), m_view(view) {}

protected:
    Cell cellAt(int row, int column) override {
        const auto found = m_view.m_items.find(ids().at(row));
        return found == m_view.m_items.end() ? Cell{} : m_view.cellsOf(found->second).at(column);
    }
    /// The view holds every row, so none is cached here.
    void expireRows() override {}

private:
    const SuspenseView& m_view;
};

SuspenseView::SuspenseView(const PageContext& context)
    : Page(context), m_table(new ItemTable(*this, tr("Suspense items"),
                                           {{tr("Voucher"), 136},
                                            {tr("Trade")},
                                            {tr("Account")},
                                            {tr("Debit"), 104, Cell::Kind::Number},
                                            {tr("Credit"), 104, Cell::Kind::Number},
                                            {{}, 48},
                                            {tr("Days"), 56, Cell::Kind::Number},
                                            {tr("Status"), 190},
                                            {tr("Feed"), 110}})),
      m_body(new ListBody(m_table)), m_hint(new Label({}, Label::Muted, Label::Elide)),
      m_ageingSlot(padded(vbox({}), 12, 0)) {
    m_table->setObjectName("suspense");
    setLayout(
        vbox({10, m_ageingSlot, padded(hbox({2, Grow{m_hint}, addTools()}), 12, 10), divider(), Grow{m_body}}, 0));
    setFocusProxy(m_body);
    connect(m_table, &IdTable::selectionEdited, this, &SuspenseView::followSelection);
    connect(m_table, &Table::currentCellChanged, this, &SuspenseView::followSelection);
    followSelection();
}

QBoxLayout* SuspenseView::addTools() {
    Commands& commands = context().commands;
    m_voucher = commands.add(this, {"suspense.voucher", tr("Open the item's voucher"), letterKeys('V')},
                             [this] { context().go.showVoucher(current()->voucherId()); });
    m_proposal = commands.add(this, {"suspense.proposal", tr("Open the item's pending proposal"), letterKeys('P')},
                              [this] { context().go.showProposal(current()->pendingProposal); });
    runOnActivation(m_table, m_voucher);
    QBoxLayout* tools = hbox({new Button(m_voucher, tr("Voucher"), Button::Outlined, Icon::ReceiptText),
                              new Button(m_proposal, tr("Proposal"), Button::Outlined, Icon::Hourglass)});
    if (workspace().user().mayActAs(Role::Operator)) {
        m_offset =
            commands.add(this, {"suspense.offset", tr("Offset against the opposite item…"), letterKeys('O')}, [this] {
                VoucherForms::clear(this, context(), {current()->id, m_opposites.at(current()->id)});
            });
        m_clear = commands.add(this, {"suspense.clear", tr("Clear the selected items…"), letterKeys('C')},
                               [this] { VoucherForms::clear(this, context(), m_table->selectedIds()); });
        tools->addWidget(new Button(m_offset, tr("Offset…"), Button::Outlined, Icon::Scale));
        tools->addWidget(new Button(m_clear, tr("Clear…"), Button::Primary, Icon::Eraser));
    }
    return tools;
}

void SuspenseView::refresh() {
    m_load.start(
        workspace().searches(),
        [feedId = workspace().selectedFeed()](workflow::Session& session) -> Result<Listing> {
            Listing listing;
            RD_TRY(listing.items, workflow::suspenseItems(session, feedId));
            RD_TRY(listing.bands, workflow::ageing(listing.items, session.now()));
            listing.pairs = workflow::offsetPairs(listing.items);
            return listing;
        },
        showOrExplain(this, &SuspenseView::showListing, m_body));
}

void SuspenseView::showListing(const Listing& listing) {
    IdTable::Ids ids;
    m_items.clear();
    for (const SuspenseItem& item : listing.items) {
        ids.push_back(item.id);
        m_items[item.id] = item;
    }
    m_opposites.clear();
    for (const auto& [one, other] : listing.pairs) {
        if (m_items[one].pendingProposal == 0 && m_items[other].pendingProposal == 0) {
            m_opposites[one] = other;
            m_opposites[other] = one;
        }
    }
    const int days = workspace().settings().policy.suspenseDays;
    m_hint->setText(dotted({days == 0 ? QString() : tr("An item is overdue after %1 days.").arg(days),
                            m_opposites.empty() ? QString()
                                                : tr("Pairs of one order that come to 0, and can be offset: %1")
                                                      .arg(Words::count(std::ssize(m_opposites) / 2))}));
    showAgeing(listing);
    if (ids.empty()) {
        m_body->showEmpty(emptyView({Icon::CircleCheck, Tone::Success, tr("Nothing is in suspense")},
                                    tr("Money that a voucher books without an order, or parks as in transit, waits "
                                       "here until it is cleared.")));
    } else {
        m_body->showList();
    }
    m_table->setIds(ids, 0, IdTable::ToNeighbour);
}

QString SuspenseView::agesOf(const std::vector<workflow::AgeBand>& bands, std::size_t index) {
    const std::int64_t from = bands.at(index).fromDays;
    return index + 1 == bands.size() ? tr("Over %1 days").arg(from - 1)
                                     : tr("%1 to %2 days").arg(from).arg(bands[index + 1].fromDays - 1);
}

void SuspenseView::showAgeing(const Listing& listing) {
    const auto sum = [](const QString& side, const std::vector<Money>& amounts) {
        auto* figure = new Label(amounts.empty() ? "—" : Words::sums(amounts).remove(u'−'),
                                 amounts.empty() ? Label::Muted : Label::Body, Label::Wrap);
        figure->setAlignment(Qt::AlignRight);
        return hbox({new Label(side, Label::Small), Grow{figure}});
    };
    QBoxLayout* cards = hbox({});
    for (auto band = listing.bands.begin(); band != listing.bands.end(); ++band) {
        const QString ages = agesOf(listing.bands, band - listing.bands.begin());
        QBoxLayout* top =
            hbox({new Label(ages, Label::Strong), Stretch{}, new Label(Words::count(band->count), Label::Lead)});
        cards->addWidget(
            card(padded(vbox({top, 2, sum(tr("Debit"), band->debits), sum(tr("Credit"), band->credits)}, 2), 14, 10)),
            1);
    }
    delete std::exchange(m_ageing, panel(cards));
    m_ageingSlot->addWidget(m_ageing);
}

void SuspenseView::followSelection() {
    const SuspenseItem* item = current();
    const IdTable::Ids selected = m_table->selectedIds();
    m_voucher->setEnabled(item != nullptr);
    m_proposal->setEnabled(item != nullptr && item->pendingProposal != 0);
    if (m_clear != nullptr) {
        const auto isFree = [this](std::int64_t id) {
            return m_items.contains(id) && m_items[id].pendingProposal == 0;
        };
        m_clear->setEnabled(!selected.empty() && std::ranges::all_of(selected, isFree));
        m_offset->setEnabled(item != nullptr && m_opposites.contains(item->id));
    }
    const QString all = m_items.size() == 1 ? tr("1 item") : tr("%1 items").arg(Words::count(std::ssize(m_items)));
    m_body->setCount(selected.size() > 1 ? tr("%1 of %2 selected").arg(Words::count(std::ssize(selected)), all) : all);
}

const SuspenseItem* SuspenseView::current() const {
    const auto found = m_items.find(m_table->currentId());
    return found == m_items.end() ? nullptr : &found->second;
}

Cells SuspenseView::cellsOf(const SuspenseItem& item) const {
    const Cell size = Cell::number(Words::amount(item.amount).remove(u'−'));
    return {Cell::id(qs(item.voucherNumber)),
            Cell::id(Words::trade(item.subject)),
            {qs(item.account) + u' ' + qs(item.accountName)},
            item.amount.minor > 0 ? size : Cell{},
            item.amount.minor < 0 ? size : Cell{},
            Cell::muted(qs(item.amount.currency.code())),
            Cell::number(Words::count(item.ageInDays(workspace().now()))),
            Cell::of(statusOf(item)),
            Cell::muted(qs(workspace().feed(item.feedId).name))};
}

Mark SuspenseView::statusOf(const SuspenseItem& item) const {
    if (item.pendingProposal != 0) {
        return {Icon::Hourglass, Tone::Warning, tr("Awaiting approval")};
    }
    // An auditor's window escalates nothing, so the age counts too.
    const int days = workspace().settings().policy.suspenseDays;
    const bool overdue = item.escalated || (days != 0 && item.ageInDays(workspace().now()) >= days);
    if (m_opposites.contains(item.id)) {
        return overdue ? Mark{Icon::AlarmClock, Tone::Danger, tr("Overdue, can be offset")}
                       : Mark{Icon::Scale, Tone::Success, tr("Can be offset")};
    }
    return overdue ? Mark{Icon::AlarmClock, Tone::Danger, tr("Overdue")}
                   : Mark{Icon::CircleDot, Tone::Accent, tr("Open")};
}

} // namespace recondesk::ui
