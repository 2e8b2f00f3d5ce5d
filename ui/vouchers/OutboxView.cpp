#include "vouchers/OutboxView.h"

#include "shell/Commands.h"
#include "text/Words.h"
#include "vouchers/VoucherWords.h"
#include "widgets/Button.h"
#include "widgets/Label.h"
#include "widgets/Layout.h"
#include "widgets/Listing.h"
#include "widgets/PagedTable.h"
#include "widgets/SheetOutput.h"
#include "widgets/Submit.h"
#include "workspace/Workspace.h"

#include <QClipboard>
#include <QDateTime>
#include <QDir>
#include <QGuiApplication>

namespace recondesk::ui {
namespace {

using workflow::OutboxPart;

QString countOf(bool vouchers, std::int64_t count) {
    return vouchers ? VoucherWords::vouchers(count) : VoucherWords::requests(count);
}

Cell cellOf(const Workspace& workspace, const Proposal& entry, int column) {
    return Cells{Cell::of(Words::mark(entry.draft.kind), Cell::Look::Pill),
                 Cell::id(qs(entry.number)),
                 Cell::id(qs(entry.label)),
                 Cell::number(Words::sums(entry.draft.stakes)),
                 {VoucherWords::approvers(entry)},
                 Cell::muted(entry.approvals.empty() ? QString() : Words::moment(entry.approvals.back().time)),
                 Cell::muted(qs(workspace.feed(entry.draft.feedId).name))}
        .at(column);
}

} // namespace

struct OutboxView::Listing {
    std::array<IdTable::Ids, 2> waiting; ///< By OutboxPart.
    std::array<std::vector<Money>, 2> sums;
    std::vector<Handover> handovers;

    static Result<Listing> load(workflow::Session& session) {
        Listing listing;
        for (std::size_t part = 0; const auto kinds : {ProposalFilter::vouchers, ProposalFilter::requests}) {
            RD_TRY(listing.waiting.at(part),
                   workflow::proposalIds(session, {.kinds = kinds, .inOutbox = true}, workflow::ProposalOrder::Number));
            RD_TRY(listing.sums.at(part), workflow::sumOfProposals(session, listing.waiting.at(part)));
            ++part;
        }
        RD_TRY(listing.handovers, workflow::listHandovers(session));
        return listing;
    }
};

OutboxView::OutboxView(const PageContext& context)
    : Page(context), m_waiting(new PagedTable<Proposal>(tr("Waiting in the outbox"),
                                                        {{tr("Kind"), 140},
                                                         {tr("Number"), 136},
                                                         {tr("Trade")},
                                                         {tr("At stake"), 140, Cell::Kind::Number},
                                                         {tr("Approved by"), 170},
                                                         {tr("Waiting since"), 140},
                                                         {tr("Feed"), 130}},
                                                        workspace().lookups(), &workflow::proposalsById,
                                                        std::bind_front(&cellOf, std::cref(workspace())))),
      m_body(new ListBody(m_waiting)),
      m_past(new Table(tr("Past handovers"),
                       {{tr("When"), 140}, {tr("Who"), 136}, {tr("What"), 120}, {tr("File"), 260}, {"SHA-256"}})) {
    m_waiting->setObjectName("outbox");
    m_past->setObjectName("handovers");
    m_pastBox = panel(vbox({divider(), padded(handoverTools(), 12, 8), m_past}, 0));
    m_pastBox->hide();
    QBoxLayout* cards = hbox({Grow{partCard(OutboxPart::Vouchers)}, Grow{partCard(OutboxPart::Requests)}});
    setLayout(vbox({padded(cards, 12, 10), divider(), Grow{m_body}, m_pastBox}, 0));
    setFocusProxy(m_body);

    const auto open = [this] {
        const std::int64_t id = m_waiting->currentId();
        Navigator& go = this->context().go;
        std::ranges::contains(m_voucherIds, id) ? go.showVoucher(id) : go.showProposal(id);
    };
    runOnActivation(m_waiting, context.commands.add(
                                   m_waiting, {"outbox.open", tr("Open the waiting entry"), letterKeys('O')}, open));
    connect(m_waiting, &IdTable::failed, &context.banner, &Banner::report);
}

QWidget* OutboxView::partCard(OutboxPart part) {
    const bool vouchers = part == OutboxPart::Vouchers;
    PartCard& shown = m_parts.at(static_cast<std::size_t>(part));
    shown.summary = new Label({}, Label::Lead, Label::Elide);
    auto* about = new Label(vouchers ? tr("Vouchers for the ledger, of all feeds")
                                     : tr("Order replays, refunds and notices for other systems"),
                            Label::Small, Label::Elide);
    QBoxLayout* line = hbox({new IconTile(vouchers ? Icon::ReceiptText : Icon::Repeat, Tone::Accent, 36),
                             Grow{panel(vbox({shown.summary, about}, 0))}},
                            12);
    if (vouchers) {
        Commands& commands = context().commands;
        QAction* columns = commands.add(
            this, {"outbox.columns", tr("Show the columns of the vouchers' file"), letterKeys('C')}, [&commands] {
                commands.find("go.settings")->trigger();
                commands.find("settings.outbox")->trigger();
            });
        line->addWidget(new Button(columns, tr("Columns"), Button::Quiet, Icon::Settings));
    }
    if (workspace().user().mayActAs(Role::Operator)) {
        const Command command = vouchers ? Command{"outbox.vouchers", tr("Hand over the vouchers…"), letterKeys('H')}
                                         : Command{"outbox.requests", tr("Hand over the requests…"), letterKeys('R')};
        shown.handOver = context().commands.add(this, command, [this, part, vouchers] {
            const QString stamp = QDateTime::fromSecsSinceEpoch(workspace().now()).toString("yyyyMMdd-HHmmss");
            askForCsv(this, tr("Hand over"), (vouchers ? "vouchers-" : "requests-") + stamp + ".csv",
                      [this, part](const QString& path) { handOver(part, path); });
        });
        shown.handOver->setEnabled(false);
        line->addWidget(new Button(shown.handOver, tr("Hand over…"), vouchers ? Button::Primary : Button::Outlined,
                                   Icon::FileDown));
    }
    return card(padded(line, 14, 12));
}

QBoxLayout* OutboxView::handoverTools() {
    Commands& commands = context().commands;
    QAction* save = commands.add(m_past, {"outbox.saveAgain", tr("Save the handover's file again…"), {"Ctrl+S"}},
                                 [this] { saveAgain(currentHandover()); });
    QAction* copy = commands.add(m_past, {"outbox.copyHash", tr("Copy the file's SHA-256"), {"Ctrl+Shift+C"}},
                                 [this] { QGuiApplication::clipboard()->setText(qs(currentHandover().sha256)); });
    runOnActivation(m_past, save);
    return hbox({2, new Label(m_past->accessibleName(), Label::Strong), Stretch{},
                 new Button(copy, tr("Copy SHA-256"), Button::Outlined, Icon::Copy),
                 new Button(save, tr("Save again…"), Button::Outlined, Icon::Download)});
}

const Handover& OutboxView::currentHandover() const {
    return m_handovers.at(std::max(0, m_past->currentIndex().row()));
}

void OutboxView::refresh() {
    m_load.start(workspace().searches(), &Listing::load, showOrExplain(this, &OutboxView::showListing, m_body));
}

void OutboxView::showListing(const Listing& listing) {
    IdTable::Ids all;
    for (std::size_t part = 0; part < m_parts.size(); ++part) {
        const IdTable::Ids& ids = listing.waiting.at(part);
        m_parts[part].summary->setText(dotted({countOf(part == 0, std::ssize(ids)), Words::sums(listing.sums[part])}));
        if (m_parts[part].handOver != nullptr) {
            m_parts[part].handOver->setEnabled(!ids.empty());
        }
        all.insert(all.end(), ids.begin(), ids.end());
    }
    m_voucherIds = listing.waiting.front();
    m_body->setCount(tr("%1 waiting").arg(Words::count(std::ssize(all))));
    if (all.empty()) {
        m_body->showEmpty(
            emptyView({Icon::CircleCheck, Tone::Success, tr("Nothing waits in the outbox")},
                      tr("Approved vouchers and requests wait here until they are handed over as a file.")));
    } else {
        m_body->showList();
    }
    m_waiting->setIds(all);
    // Handovers are only ever added, and leaving the list alone keeps its selection.
    if (listing.handovers.size() != m_handovers.size()) {
        m_handovers = listing.handovers;
        showHandovers();
    }
}

void OutboxView::showHandovers() {
    std::vector<Cells> rows;
    rows.reserve(m_handovers.size());
    for (const Handover& handover : m_handovers) {
        rows.push_back({{Words::moment(handover.time)},
                        {qs(handover.userName)},
                        {countOf(handover.vouchers, handover.entries)},
                        Cell::id(qs(handover.fileName)),
                        {qs(handover.sha256), Cell::Kind::Id, Cell::Look::Muted}});
    }
    m_past->setRows(rows);
    m_past->fitRows(5);
    m_past->selectRow(0);
    m_pastBox->show();
}

void OutboxView::handOver(OutboxPart part, const QString& path) {
    workspace().act(
        this,
        [part, file = path.toStdString(), request = freshRequest()](workflow::Session& session) {
            return workflow::handOver(session, part, file, request);
        },
        [this, path](const Result<Handover>& handover) {
            if (handover) {
                context().banner.say(Tone::Success, tr("Handed over %1 in %2.")
                                                        .arg(countOf(handover->vouchers, handover->entries),
                                                             QDir::toNativeSeparators(path)));
            } else {
                context().banner.report(handover.error());
            }
        });
}

void OutboxView::saveAgain(const Handover& handover) {
    askForCsv(this, tr("Save again"), qs(handover.fileName), [this, id = handover.id](const QString& path) {
        m_save.start(
            workspace().longJobs(),
            [id, file = path.toStdString()](workflow::Session& session) {
                return workflow::saveHandover(session, id, file);
            },
            [this, path](const Result<>& saved) {
                if (saved) {
                    context().banner.say(Tone::Success,
                                         tr("Saved the same file again as %1. The ledger must take it in "
                                            "only once.")
                                             .arg(QDir::toNativeSeparators(path)));
                } else {
                    context().banner.report(saved.error());
                }
            });
    });
}

} // namespace recondesk::ui
