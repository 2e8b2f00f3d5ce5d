#include "pool/DiffPane.h"

#include "text/DiffWords.h"
#include "tickets/DeadlineBadge.h"
#include "tickets/DiffList.h"
#include "tickets/HistoryView.h"
#include "tickets/TicketActions.h"
#include "widgets/EvidenceView.h"
#include "widgets/IdTable.h"
#include "widgets/Layout.h"
#include "widgets/Notices.h"

namespace recondesk::ui {
namespace {

constexpr int longestHolder = 84;

} // namespace

DiffPane::DiffPane(const PageContext& context, const QString& area, IdTable& diffs)
    : m_context(context), m_diffs(diffs), m_body(new ScrollPane), m_actions(new TicketActions(context, area, diffs)) {
    setObjectName("diffPane");
    setLayout(vbox({Grow{m_body}, m_actions}, 0));
    addCommands(area);
    connect(m_actions, &TicketActions::annotated, this, [this] { selectTab(NotesTab); });
}

void DiffPane::addCommands(const QString& area) {
    const std::array<Command, 3> commands{{{area + ".evidence", tr("Show the evidence"), letterKeys('E')},
                                           {area + ".history", tr("Show the history"), letterKeys('H')},
                                           {area + ".notes", tr("Show notes and files"), {"Shift+N", "Alt+Shift+N"}}}};
    for (const Tab tab : {EvidenceTab, HistoryTab, NotesTab}) {
        m_tabs.at(tab) = m_context.commands.add(this, commands.at(tab), [this, tab] { selectTab(tab); });
        m_tabs.at(tab)->setCheckable(true);
    }
    selectTab(EvidenceTab);
    m_actions->addScrolling(m_body);
}

void DiffPane::selectTab(Tab tab) {
    m_tab = tab;
    for (QAction* command : m_tabs) {
        command->setChecked(command == m_tabs.at(tab));
    }
    if (m_shown) {
        m_body->present(content());
    }
}

void DiffPane::open(std::int64_t id) {
    if (!m_shown || m_shown->diff.id != id) {
        m_actions->awaitDiff();
    }
    if (id == 0) {
        m_load.abandon();
        m_shown.reset();
        m_body->present(vbox({}));
        return;
    }
    m_load.start(
        m_context.workspace.lookups(), [id](workflow::Session& session) { return DiffCase::load(session, id); },
        [this, id](const Result<DiffCase>& loaded) {
            const bool again = m_shown && m_shown->diff.id == id;
            m_shown.reset();
            if (!loaded) {
                m_body->present(errorView(loaded.error()));
                return;
            }
            m_shown = *loaded;
            m_actions->offerFor(*loaded);
            if (again) {
                m_body->presentInPlace(content());
            } else {
                m_body->present(content());
            }
        });
}

void DiffPane::showMany(std::int64_t count, const PoolSummary* summary) {
    m_load.abandon();
    m_shown.reset();
    m_actions->offerForMany();
    QBoxLayout* view =
        vbox({vbox({new Label(tr("%1 diffs selected").arg(Words::count(count)), Label::Title),
                    new Label(summary == nullptr ? "…" : Words::stakes(summary->stakes), Label::Body, Label::Wrap)},
                   2)},
             14);
    if (summary != nullptr) {
        std::vector<Cells> rows;
        for (const CauseGroup& group : summary->causes) {
            Mark mark = Words::mark(group.cause.reason);
            mark.word = DiffWords::cause(group.cause);
            rows.push_back({Cell::number(Words::count(group.count) + " ×", Cell::Look::Strong), Cell::of(mark)});
        }
        auto* causes = new Table(tr("Causes"), {{{}, 84}, {}});
        causes->setRows(rows);
        view->addWidget(boxed(causes));
    }
    view->addStretch(1);
    m_body->present(padded(view, 16, 14));
}

QString DiffPane::tradeNumber() const {
    return m_shown ? qs(m_shown->diff.subject.tradeNo) : QString();
}

QMenu* DiffPane::actionsMenu() const {
    return m_actions->menu();
}

QBoxLayout* DiffPane::content() {
    QBoxLayout* view = vbox({heading()}, 10);
    for (QBoxLayout* part : {ticketLine(), notices(), tabs()}) {
        view->addLayout(part);
    }
    if (m_tab == HistoryTab) {
        view->addLayout(vbox(
            {HistoryView::of(HistoryView::steps(*m_shown), this, m_context), HistoryView::raisedBy(m_shown->raisedBy)},
            12));
    } else {
        view->addLayout(m_tab == EvidenceTab ? evidence() : notes());
    }
    view->addStretch(1);
    return padded(view, 16, 14);
}

QBoxLayout* DiffPane::heading() const {
    const StoredDiff& diff = m_shown->diff;
    const QString place = dotted({qs(m_context.workspace.feed(diff.feedId).name), qs(diff.day.text())});
    return vbox(
        {hbox({new Badge(Words::mark(diff.reason)), Stretch{}, new Label(place, Label::Small, Label::Elide)}, 6), 4,
         new Label(Words::trade(diff.subject), Label::Muted, Label::Wrap),
         new Label(DiffWords::sentence(*m_shown), Label::Lead, Label::Wrap),
         new Label(DiffWords::exposure(diff), Label::Body, Label::Wrap)},
        3);
}

QBoxLayout* DiffPane::ticketLine() const {
    const StoredDiff& diff = m_shown->diff;
    const Ticket& ticket = diff.ticket;
    QBoxLayout* line = hbox({}, 6);
    Mark stage = TicketWords::stage(diff);
    stage.word = fontMetrics().elidedText(stage.word, Qt::ElideRight, longestHolder);
    line->addWidget(new Badge(stage));
    if (isOpen(diff.status) && ticket.priority != Priority::Normal) {
        line->addWidget(new Badge(Words::mark(ticket.priority)));
    }
    if (const Deadline deadline = Deadline::of(diff); deadline.due != 0) {
        line->addWidget(deadlineBadge(deadline, m_context.workspace));
    }
    if (diff.status != DiffStatus::InProgress && !ticket.assigneeName.empty()) {
        const QString who = dotted({qs(ticket.assigneeName), Words::rootCause(ticket.rootCause)});
        line->addWidget(new Label(who, Label::Muted, Label::Elide));
    }
    line->addStretch(1);
    return line;
}

QBoxLayout* DiffPane::notices() const {
    QBoxLayout* list = vbox({}, 6);
    const StoredDiff& diff = m_shown->diff;
    if (diff.ticket.looped && isOpen(diff.status)) {
        list->addWidget(notice(Tone::Warning, tr("This trade was fixed before, and has come back.")));
    }
    if (const Proposal* last = lastProposal(*m_shown)) {
        list->addWidget(notice(Words::mark(last->status).tone,
                               dotted({Words::mark(last->draft.kind).word, TicketWords::standing(*last)})));
    }
    if (const auto& strange = m_shown->strangeWord; strange && strange->step != StrangeWord::Unmapped) {
        const QString text = strange->step == StrangeWord::Proposed
                                 ? tr("A mapping for \"%1\" awaits a supervisor.")
                                 : tr("\"%1\" is mapped now. Run again to close the diffs that it raised.");
        list->addWidget(notice(Tone::Info, text.arg(qs(strange->word))));
    }
    if (const auto& run = m_shown->closedBy) {
        const QString text = diff.status == DiffStatus::Superseded ? tr("Superseded in the run for %1")
                                                                   : tr("Closed as a false alarm by the run for %1");
        list->addWidget(notice(Tone::Neutral, text.arg(qs(run->day.text()))));
    }
    return list;
}

QBoxLayout* DiffPane::tabs() const {
    const auto chip = [this](Tab tab, const QString& text, std::size_t count) {
        return (new Button(m_tabs.at(tab), text, Button::Chip))
            ->withNote(count == 0 ? QString() : Words::count(static_cast<std::int64_t>(count)));
    };
    return hbox({chip(EvidenceTab, tr("Evidence"), 0),
                 chip(HistoryTab, tr("History"), HistoryView::steps(*m_shown).size() + 1),
                 chip(NotesTab, tr("Notes and files"), HistoryView::notes(*m_shown).size()), Stretch{}},
                2);
}

QBoxLayout* DiffPane::evidence() {
    QBoxLayout* view = vbox({EvidenceView::comparison(*m_shown)}, 14);
    if (!m_shown->others.empty()) {
        view->addLayout(diffList(tr("This trade's other diffs"), m_shown->others, this, [this](std::int64_t id) {
            if (std::ranges::contains(m_diffs.ids(), id)) {
                m_diffs.setIds(m_diffs.ids(), id);
            } else {
                m_context.go.showDiff(id);
            }
        }));
    }
    view->addLayout(EvidenceView::sourceLines(m_shown->evidence));
    return view;
}

QBoxLayout* DiffPane::notes() {
    const std::vector<AuditRow> rows = HistoryView::notes(*m_shown);
    QBoxLayout* view = HistoryView::of(rows, this, m_context);
    if (rows.empty()) {
        view->addWidget(new Label(tr("No notes or files yet."), Label::Muted, Label::Wrap));
    }
    if (QAction* note = m_actions->command("note")) {
        view->addLayout(
            hbox({new Button(note, tr("Add a note"), Button::Outlined, Icon::MessageSquare),
                  new Button(m_actions->command("attach"), tr("Attach files"), Button::Outlined, Icon::Paperclip),
                  Stretch{}},
                 6));
    }
    return view;
}

} // namespace recondesk::ui
