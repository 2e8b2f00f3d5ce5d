#include "approvals/ProposalPane.h"

#include "approvals/DecisionBar.h"
#include "text/DiffWords.h"
#include "tickets/DeadlineBadge.h"
#include "tickets/DiffList.h"
#include "tickets/DraftView.h"
#include "tickets/HistoryView.h"
#include "widgets/EvidenceView.h"
#include "widgets/Layout.h"
#include "widgets/Notices.h"

#include <utility>

namespace recondesk::ui {
namespace {

constexpr int evidenceWidth = 352;
constexpr int twoColumnsFrom = 780;

} // namespace

ProposalPane::ProposalPane(const PageContext& context, IdTable& proposals)
    : m_context(context), m_body(new ScrollPane), m_actions(new DecisionBar(context, proposals)) {
    setObjectName("proposalPane");
    setLayout(vbox({Grow{m_body}, m_actions}, 0));
    m_actions->addScrolling(m_body);
    connect(m_actions, &DecisionBar::decided, this, &ProposalPane::decided);
}

void ProposalPane::open(std::int64_t id) {
    if (id != m_shownId) {
        m_actions->offerNothing();
    }
    if (id == 0) {
        m_load.abandon();
        m_shownId = 0;
        m_body->present(vbox({}));
        return;
    }
    m_load.start(
        m_context.workspace.lookups(), [id](workflow::Session& session) { return ProposalCase::load(session, id); },
        [this, id](const Result<ProposalCase>& loaded) {
            const bool again = std::exchange(m_shownId, id) == id;
            if (!loaded) {
                m_actions->offerNothing();
                m_body->present(errorView(loaded.error()));
                return;
            }
            m_actions->offerFor(*loaded);
            if (again) {
                m_body->presentInPlace(content(*loaded));
            } else {
                m_body->present(content(*loaded));
            }
        });
}

void ProposalPane::showMany(std::int64_t count, const QString& sums) {
    m_load.abandon();
    m_shownId = 0;
    m_actions->offerForMany();
    m_body->present(emptyView({Icon::Stamp, Tone::Accent, tr("%1 proposals selected").arg(Words::count(count))}, sums));
}

QBoxLayout* ProposalPane::content(const ProposalCase& shown) {
    const Proposal& proposal = shown.proposal;
    QBoxLayout* main = vbox({heading(proposal), DraftView::of(proposal.draft, m_context.workspace.feeds())});
    QBoxLayout* side = reasons(shown);
    if (shown.detail) {
        side->addLayout(evidence(shown));
    }
    side->addStretch(1);
    if (!shown.detail || width() < twoColumnsFrom) {
        return padded(vbox({main, side}, 14), 16, 14);
    }
    main->addStretch(1);
    QWidget* sidePanel = panel(side);
    sidePanel->setFixedWidth(evidenceWidth);
    return padded(hbox({Grow{panel(main)}, sidePanel}, 16), 16, 14);
}

QBoxLayout* ProposalPane::heading(const Proposal& proposal) const {
    QBoxLayout* badges =
        hbox({new Badge(Words::mark(proposal.draft.kind)), new Badge(Words::mark(proposal.status))}, 6);
    if (const Deadline deadline = Deadline::of(proposal); deadline.due != 0) {
        badges->addWidget(deadlineBadge(deadline, m_context.workspace));
    }
    badges->addStretch(1);
    badges->addWidget(new Label(tr("Proposal %1").arg(proposal.id), Label::Small, Label::Elide));
    const QString subject = TicketWords::subject(proposal, m_context.workspace.feeds());
    return vbox({badges, new Label(dotted({subject, Words::sums(proposal.draft.stakes)}), Label::Lead, Label::Wrap)},
                6);
}

QBoxLayout* ProposalPane::reasons(const ProposalCase& shown) const {
    const Proposal& proposal = shown.proposal;
    QBoxLayout* list = vbox({}, 10);
    // That one approval is awaited goes without saying.
    if (proposal.status != ProposalStatus::Pending || proposal.approvalsNeeded > 1) {
        list->addWidget(notice(Words::mark(proposal.status).tone, TicketWords::standing(proposal)));
    }
    if (const Proposal* before = shown.rejectedBefore()) {
        list->addWidget(
            notice(Tone::Neutral, tr("It amends proposal %1. %2").arg(before->id).arg(TicketWords::standing(*before))));
    }
    const Decision& made = proposal.proposed;
    QBoxLayout* why = vbox({new Label(tr("Proposed by %1").arg(qs(made.userName)), Label::Strong, Label::Wrap)}, 0);
    if (!made.note.empty()) {
        why->addWidget(new Label(qs(made.note), Label::Body, Label::Wrap));
    }
    why->addWidget(
        new Label(dotted({Words::rootCause(proposal.rootCause), Words::moment(made.time)}), Label::Small, Label::Wrap));
    list->addWidget(card(padded(why, 12, 8)));
    return list;
}

QBoxLayout* ProposalPane::evidence(const ProposalCase& shown) {
    const workflow::DiffDetail& detail = *shown.detail;
    const QString place = dotted({Words::mark(detail.diff.reason).word,
                                  qs(m_context.workspace.feed(detail.diff.feedId).name), qs(detail.diff.day.text())});
    QBoxLayout* view = vbox({vbox({new Label(DiffWords::sentence(detail), Label::Strong, Label::Wrap),
                                   new Label(place, Label::Small, Label::Wrap)},
                                  2),
                             EvidenceView::comparison(detail)},
                            10);
    if (!shown.alsoCloses.empty()) {
        view->addLayout(diffList(tr("It also closes"), shown.alsoCloses, this,
                                 [this](std::int64_t id) { m_context.go.showDiff(id); }));
    }
    if (const std::vector<AuditRow> notes = HistoryView::notes(detail); !notes.empty()) {
        view->addLayout(HistoryView::of(notes, this, m_context));
    }
    view->addLayout(EvidenceView::sourceLines(detail.evidence));
    return view;
}

} // namespace recondesk::ui
