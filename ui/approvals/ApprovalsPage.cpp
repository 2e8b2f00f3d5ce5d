#include "approvals/ApprovalsPage.h"

#include "approvals/ProposalPane.h"
#include "approvals/ProposalSheet.h"
#include "shell/Commands.h"
#include "text/Words.h"
#include "tickets/TicketWords.h"
#include "widgets/Button.h"
#include "widgets/Layout.h"
#include "widgets/ListBody.h"
#include "widgets/Notices.h"
#include "widgets/PagedTable.h"
#include "widgets/SearchEdit.h"
#include "workspace/Workspace.h"

#include <QHideEvent>
#include <QSplitter>

#include <utility>

namespace recondesk::ui {

ApprovalsPage::ApprovalsPage(const PageContext& context)
    : Page(context),
      m_proposals(new PagedTable<Proposal>(
          tr("Proposals"), {{tr("Proposal")}, {tr("Amount"), 92, Cell::Kind::Number}, {tr("Status"), 104}},
          context.workspace.lookups(), workflow::proposalsById,
          [this](const Proposal& proposal, int column) { return cellOf(proposal, column); })),
      m_detail(new ProposalPane(context, *m_proposals)),
      m_text(new SearchEdit(context.commands, "approvals", tr("Trade or voucher number"))),
      m_output(new SheetOutput(context)), m_body(new ListBody(m_proposals, [&](QWidget* list) {
          list->setMinimumWidth(300);
          return split(list, m_detail, 850, context.settings, "approvals/detailWidth");
      })) {
    m_proposals->setObjectName("proposals");
    m_text->setFixedWidth(260);
    QBoxLayout* tools = m_output->tools(m_proposals, "approvals", "proposals.csv",
                                        [this](const Ids& ids) { return ProposalSheet::of(ids, workspace().feeds()); });
    setLayout(
        vbox({padded(hbox({addViews(), m_text, Stretch{}, tools}), 12, 10), m_output, divider(), Grow{m_body}}, 0));
    setFocusProxy(m_proposals);

    context.commands.add(m_proposals, {"approvals.next", tr("Next proposal"), {"J", "Ctrl+Down"}},
                         [this] { m_proposals->step(1); });
    context.commands.add(m_proposals, {"approvals.previous", tr("Previous proposal"), {"K", "Ctrl+Up"}},
                         [this] { m_proposals->step(-1); });
    connect(m_text, &SearchEdit::searched, this, &ApprovalsPage::searchAnew);
    connect(m_text, &SearchEdit::left, this, [this] { setFocus(); });
    connect(m_proposals, &IdTable::selectionEdited, this, &ApprovalsPage::followSelection);
    connect(m_proposals, &IdTable::failed, &context.banner, &Banner::report);
    connect(m_detail, &ProposalPane::decided, this, [this] { m_keepsCurrent = false; });
    connect(&context.workspace, &Workspace::ticked, this, [this] { m_proposals->viewport()->update(); });
}

QBoxLayout* ApprovalsPage::addViews() {
    QBoxLayout* chips = hbox({}, 2);
    const auto add = [&](View view, const Command& command, const QString& text) {
        m_views.at(view) = context().commands.add(this, command, [this, view] {
            setView(view);
            searchAnew();
        });
        m_views.at(view)->setCheckable(true);
        chips->addWidget(new Button(m_views.at(view), text, Button::Chip));
    };
    add(Pending, {"approvals.pending", tr("Show pending proposals"), letterKeys('O')}, tr("Pending"));
    add(Mine, {"approvals.mine", tr("Show my own proposals"), letterKeys('M')}, tr("Proposed by me"));
    add(All, {"approvals.all", tr("Show all proposals"), letterKeys('A')}, tr("All"));
    setView(Pending);
    return chips;
}

void ApprovalsPage::setView(View view) {
    m_view = view;
    for (QAction* command : m_views) {
        command->setChecked(command == m_views.at(view));
    }
}

void ApprovalsPage::showProposal(std::int64_t id) {
    m_wanted = id;
    m_keepsCurrent = false;
    m_text->setWords({});
    setView(Pending);
    workspace().selectFeed({});
}

void ApprovalsPage::takeOver(const Page& previous) {
    const auto& page = static_cast<const ApprovalsPage&>(previous);
    m_text->setWords(page.m_text->words());
    setView(page.m_view);
    m_wanted = page.isHidden() ? 0 : page.m_proposals->currentId();
}

void ApprovalsPage::hideEvent(QHideEvent* event) {
    m_keepsCurrent = m_keepsCurrent && event->spontaneous();
}

void ApprovalsPage::searchAnew() {
    m_keepsCurrent = false;
    refresh();
}

void ApprovalsPage::refresh() {
    ProposalFilter filter{.feedId = workspace().selectedFeed(), .text = m_text->words()};
    if (std::exchange(m_feedId, filter.feedId) != filter.feedId) {
        m_keepsCurrent = false;
    }
    if (m_view == Pending) {
        filter.statuses = {ProposalStatus::Pending};
    } else if (m_view == Mine) {
        filter.proposerId = workspace().user().id;
    }
    const auto order = m_view == Pending ? workflow::ProposalOrder::Oldest : workflow::ProposalOrder::Newest;
    m_search.start(
        workspace().searches(),
        [=](workflow::Session& session) { return workflow::proposalIds(session, filter, order); },
        [this](const Result<Ids>& ids) {
            if (ids) {
                showIds(*ids);
            } else {
                context().banner.report(ids.error());
            }
        });
}

void ApprovalsPage::showIds(Ids ids) {
    const auto lacks = [&ids](std::int64_t id) { return id != 0 && !std::ranges::contains(ids, id); };
    if (lacks(m_wanted) && m_view != All) {
        setView(All);
        refresh();
        return;
    }
    if (const std::int64_t current = m_proposals->currentId(); m_keepsCurrent && lacks(current)) {
        ids.insert(ids.begin() + std::min<std::ptrdiff_t>(m_proposals->currentIndex().row(), std::ssize(ids)), current);
    }
    if (ids.empty()) {
        m_body->showEmpty(emptiness());
    } else {
        m_body->showList();
    }
    m_proposals->setIds(std::move(ids), std::exchange(m_wanted, 0));
    m_keepsCurrent = isVisible();
}

Cell ApprovalsPage::cellOf(const Proposal& proposal, int column) const {
    if (column == 0) {
        Cell subject = Cell::of(Words::mark(proposal.draft.kind));
        subject.text = TicketWords::subject(proposal, workspace().feeds());
        subject.kind = Cell::Kind::Id;
        return subject;
    }
    if (column == 1) {
        const std::vector<Money>& stakes = proposal.draft.stakes;
        const bool usual =
            stakes.size() == 1 && stakes.front().currency == workspace().feed(proposal.draft.feedId).settings.currency;
        return Cell::number(usual ? Words::amount(stakes.front()) : Words::sums(stakes));
    }
    Mark status = Words::mark(proposal.status);
    if (const Deadline deadline = Deadline::of(proposal); deadline.due != 0) {
        status = TicketWords::mark(deadline, workspace().now());
        status.word = TicketWords::countdown(deadline, workspace().now()).text;
    }
    return Cell::of(status);
}

QBoxLayout* ApprovalsPage::emptiness() const {
    if (!m_text->words().empty() || workspace().selectedFeed()) {
        return emptyView({Icon::Search, Tone::Neutral, tr("No proposal fits these filters")},
                         tr("Try other text, or all feeds. Changes of settings and users are listed under all feeds."));
    }
    const Mark heading = m_view == Pending ? Mark{Icon::CircleCheck, Tone::Success, tr("Nothing awaits approval")}
                                           : Mark{Icon::Stamp, Tone::Neutral, tr("No proposals yet")};
    return emptyView(heading, tr("Fixes, closures and changes of settings appear here when they are submitted."));
}

void ApprovalsPage::followSelection() {
    const Ids chosen = m_proposals->chosenIds();
    const auto count = std::ssize(chosen);
    const auto listed = std::ssize(m_proposals->ids());
    m_body->setCount(count > 1 ? tr("%1 of %2 selected").arg(Words::count(count), Words::count(listed))
                               : TicketWords::proposals(listed));
    m_sum.abandon();
    if (count <= 1) {
        m_detail->open(chosen.empty() ? 0 : chosen.front());
        return;
    }
    m_detail->showMany(count, "…");
    m_sum.start(
        workspace().searches(),
        [chosen](workflow::Session& session) { return workflow::sumOfProposals(session, chosen); },
        [this, count](const Result<std::vector<Money>>& sums) {
            if (sums) {
                m_detail->showMany(count, Words::sums(*sums));
            } else {
                context().banner.report(sums.error());
            }
        });
}

} // namespace recondesk::ui
