#include "vouchers/VoucherPane.h"

#include "shell/Commands.h"
#include "text/DiffWords.h"
#include "text/Words.h"
#include "vouchers/VoucherForms.h"
#include "vouchers/VoucherWords.h"
#include "widgets/Button.h"
#include "widgets/EntriesView.h"
#include "widgets/Label.h"
#include "widgets/Notices.h"
#include "widgets/Table.h"
#include "workflow/Outbox.h"
#include "workspace/Workspace.h"

namespace recondesk::ui {
namespace {

QBoxLayout* step(Icon icon, Tone tone, const QString& what, const QString& when, const std::string& note = {}) {
    QBoxLayout* words = vbox({new Label(what, Label::Body, Label::Wrap)}, 0);
    if (!when.isEmpty()) {
        words->addWidget(new Label(when, Label::Small, Label::Wrap));
    }
    if (!note.empty()) {
        words->addWidget(new Label(qs(note), Label::Muted, Label::Wrap));
    }
    auto* tile = new IconTile(icon, tone, 28);
    QBoxLayout* line = hbox({tile, words}, 10);
    line->setAlignment(tile, Qt::AlignTop);
    return line;
}

} // namespace

struct VoucherPane::Detail {
    Proposal voucher;
    std::vector<StoredDiff> diffs;
    std::vector<Proposal> cancelled;      ///< Those that it cancels.
    std::optional<Proposal> cancellation; ///< Of it: posted, or still pending.
    std::optional<Handover> handover;

    static Result<Detail> load(workflow::Session& session, std::int64_t id) {
        Detail detail;
        RD_TRY(detail.voucher, workflow::proposalById(session, id));
        const Proposal& voucher = detail.voucher;
        RD_TRY(detail.diffs, workflow::diffsById(session, voucher.draft.diffIds));
        RD_TRY(detail.cancelled, workflow::proposalsById(session, voucher.draft.cancels));
        RD_TRY(auto candidates, workflow::proposalIds(session, {.statuses = {ProposalStatus::Pending},
                                                                .kinds = {ProposalKind::Cancellation}}));
        if (voucher.cancelledBy != 0) {
            candidates = {voucher.cancelledBy};
        }
        RD_TRY(const auto cancellations, workflow::proposalsById(session, candidates));
        for (const Proposal& other : cancellations) {
            if (other.id == voucher.cancelledBy || std::ranges::contains(other.draft.cancels, id)) {
                detail.cancellation = other;
            }
        }
        RD_TRY(const auto handovers, workflow::listHandovers(session));
        if (const auto found = std::ranges::find(handovers, voucher.handoverId, &Handover::id);
            found != handovers.end()) {
            detail.handover = *found;
        }
        return detail;
    }
};

VoucherPane::VoucherPane(const PageContext& context) : m_context(context) {
    setObjectName("voucherPane");
    m_diff = context.commands.add(this, {"voucher.diff", tr("Open the voucher's diff"), letterKeys('O')},
                                  [this] { m_context.go.showDiff(m_voucher.draft.diffIds.front()); });
    m_trail =
        context.commands.add(this, {"voucher.trail", tr("Show the voucher's audit trail"), letterKeys('T')}, [this] {
            m_context.go.showAudit({.object = AuditObject::Proposal, .objectId = m_voucher.id});
        });
    if (context.workspace.user().mayActAs(Role::Operator)) {
        m_cancel = context.commands.add(this, {"voucher.cancel", tr("Propose to cancel the voucher…"), letterKeys('X')},
                                        [this] { VoucherForms::cancel(this, m_context, m_voucher); });
    }
    enableCommands(nullptr);
}

void VoucherPane::open(std::int64_t id) {
    if (id != m_voucher.id) {
        enableCommands(nullptr);
    }
    if (id == 0) {
        m_load.abandon();
        present(vbox({}));
        return;
    }
    m_load.start(
        m_context.workspace.lookups(), [id](workflow::Session& session) { return Detail::load(session, id); },
        [this](const Result<Detail>& detail) {
            enableCommands(detail ? &*detail : nullptr);
            if (detail) {
                showDetail(*detail);
            } else {
                present(errorView(detail.error()));
            }
        });
}

void VoucherPane::enableCommands(const Detail* detail) {
    m_trail->setEnabled(detail != nullptr);
    m_diff->setEnabled(detail != nullptr && !detail->diffs.empty());
    if (m_cancel != nullptr) {
        m_cancel->setEnabled(detail != nullptr && !detail->cancellation &&
                             detail->voucher.draft.kind != ProposalKind::Cancellation);
    }
}

void VoucherPane::showDetail(const Detail& detail) {
    m_voucher = detail.voucher;
    const Draft& draft = m_voucher.draft;
    auto* place = new Label(dotted({qs(m_context.workspace.feed(draft.feedId).name), qs(m_voucher.date.text())}),
                            Label::Small, Label::Elide);
    QBoxLayout* badges =
        hbox({new Badge(Words::mark(draft.kind)), new Badge(VoucherWords::delivery(m_voucher)), Stretch{}, place}, 6);
    QBoxLayout* title = vbox({badges, 4, new Label(qs(m_voucher.number), Label::Lead, Label::Wrap)}, 3);
    const QString cause = m_voucher.rootCause.empty() ? QString() : Words::rootCause(m_voucher.rootCause);
    if (const QString about = dotted({qs(m_voucher.label), cause}); !about.isEmpty()) {
        title->addWidget(new Label(about, Label::Muted, Label::Wrap));
    }
    QBoxLayout* tools = hbox({new Button(m_trail, tr("Audit trail"), Button::Outlined, Icon::ScrollText), Stretch{}});
    if (m_cancel != nullptr && m_cancel->isEnabled()) {
        tools->insertWidget(1, new Button(m_cancel, tr("Propose to cancel…"), Button::Outlined, Icon::Undo2));
    }
    present(padded(vbox({title, tools, EntriesView::of(draft.entries), steps(detail), links(detail), Stretch{}}, 14),
                   16, 14));
}

QBoxLayout* VoucherPane::steps(const Detail& detail) {
    const auto decided = [](Icon icon, Tone tone, const QString& what, const Decision& decision) {
        return step(icon, tone, what.arg(qs(decision.userName)), Words::moment(decision.time), decision.note);
    };
    QBoxLayout* list = vbox({new Label(tr("History"), Label::Strong),
                             decided(Icon::Pencil, Tone::Accent, tr("Prepared by %1"), m_voucher.proposed)});
    for (const Decision& approval : m_voucher.approvals) {
        list->addLayout(decided(Icon::Stamp, Tone::Success, tr("Approved by %1"), approval));
    }
    if (const auto& handover = detail.handover) {
        list->addLayout(step(Icon::Send, Tone::Info, tr("Handed over by %1").arg(qs(handover->userName)),
                             dotted({Words::moment(handover->time), qs(handover->fileName)})));
    }
    if (m_voucher.seenInLedger) {
        list->addLayout(step(Icon::CircleCheck, Tone::Success, tr("A later export of the ledger shows it"), {}));
    }
    if (const auto& other = detail.cancellation) {
        const bool posted = other->posted();
        const QString what = posted ? tr("Cancelled by %1").arg(qs(other->number))
                                    : tr("%1 proposed to cancel it").arg(qs(other->proposed.userName));
        QBoxLayout* line = step(Icon::Undo2, posted ? Tone::Danger : Tone::Warning, what,
                                posted ? qs(other->date.text()) : tr("Awaits a supervisor"), other->proposed.note);
        Button* button = (new Button(tr("Open")))->named("cancellation")->onClick(this, [this, posted, id = other->id] {
            posted ? m_context.go.showVoucher(id) : m_context.go.showProposal(id);
        });
        line->addWidget(button, 0, Qt::AlignTop);
        list->addLayout(line);
    }
    return list;
}

QBoxLayout* VoucherPane::links(const Detail& detail) {
    QBoxLayout* lists = vbox({});
    const auto add = [&](const QString& id, const QString& title, const std::vector<Cells>& rows, const auto& follow) {
        if (!rows.empty()) {
            auto* table = new Table(title, {{{}, 140}, {}, {{}, 130}});
            table->setObjectName(id);
            table->setRows(rows);
            table->onOpen(this, follow);
            lists->addLayout(vbox({new Label(title, Label::Strong), boxed(table)}));
        }
    };
    std::vector<Cells> rows;
    rows.reserve(detail.diffs.size());
    for (const StoredDiff& diff : detail.diffs) {
        rows.push_back({Cell::of(Words::mark(diff.reason), Cell::Look::Pill), DiffWords::stake(diff),
                        Cell::of(Words::mark(diff.status))});
    }
    add("voucherDiffs", tr("Diffs that it settles"), rows,
        [this](int row) { m_context.go.showDiff(m_voucher.draft.diffIds.at(row)); });
    rows.clear();
    for (const Proposal& other : detail.cancelled) {
        rows.push_back({Cell::id(qs(other.number)), Cell::number(Words::sums(other.draft.stakes)),
                        Cell::of(Words::mark(other.draft.kind))});
    }
    add("cancelledVouchers", tr("Vouchers that it cancels"), rows,
        [this](int row) { m_context.go.showVoucher(m_voucher.draft.cancels.at(row)); });
    return lists;
}

} // namespace recondesk::ui
