#include "tickets/TicketForms.h"

#include "text/DiffWords.h"
#include "text/Words.h"
#include "tickets/ReasonFields.h"
#include "widgets/Label.h"
#include "widgets/Layout.h"
#include "widgets/Notices.h"
#include "widgets/Submit.h"
#include "workflow/Proposing.h"
#include "workflow/Setup.h"

#include <QComboBox>
#include <QLineEdit>

namespace recondesk::ui {

using workflow::Outcome;
using workflow::Session;
using workflow::Targets;

void TicketForms::claim(const Chosen& diffs) {
    auto* about = new Label(tr("Those that someone else holds stay with them."), Label::Muted, Label::Wrap);
    (new ActionForm(diffs, tr("Claim"), tr("Claim"), vbox({about}, 12)))->ask([]() -> Action {
        return [request = freshRequest()](Session& session, Targets targets) {
            return workflow::claim(session, targets, request);
        };
    });
}

void TicketForms::assign(const Chosen& diffs) {
    QComboBox* people = comboBox("assignee");
    for (const User& user : diffs.context.workspace.users()) {
        if (user.mayActAs(Role::Operator)) {
            people->addItem(qs(user.name), static_cast<qlonglong>(user.id));
        }
    }
    QLineEdit* note = noteEdit("note");
    auto* form = new ActionForm(diffs, tr("Assign"), tr("Assign"),
                                vbox({field(tr("Assign to"), people), field(tr("Note (optional)"), note)}, 12));
    people->setFocus();
    form->ask(
        [=]() -> Action {
            return [userId = people->currentData().toLongLong(),
                    request = freshRequest(note->text())](Session& session, Targets targets) {
                return workflow::assign(session, targets, userId, request);
            };
        },
        [=](const QString& trade, const Outcome&) {
            return tr("%1 is now with %2.").arg(trade, people->currentText());
        });
}

void TicketForms::handBack(const Chosen& diffs) {
    QLineEdit* note = noteEdit("note");
    auto* form = new ActionForm(diffs, tr("Hand back to the pool"), tr("Hand back"),
                                vbox({field(tr("Note (optional)"), note)}, 12));
    note->setFocus();
    form->ask(
        [=]() -> Action {
            return [request = freshRequest(note->text())](Session& session, Targets targets) {
                return workflow::handBack(session, targets, request);
            };
        },
        [](const QString& trade, const Outcome&) { return tr("%1 is back in the pool.").arg(trade); });
}

void TicketForms::prioritise(const Chosen& diffs) {
    QComboBox* priorities = comboBox("priority");
    for (const Priority priority : {Priority::Urgent, Priority::High, Priority::Normal, Priority::Low}) {
        const Mark mark = Words::mark(priority);
        priorities->addItem(themedIcon(mark.icon), mark.word, static_cast<int>(priority));
    }
    priorities->setCurrentIndex(priorities->findData(static_cast<int>(Priority::High)));
    auto* form =
        new ActionForm(diffs, tr("Set the priority"), tr("Set"), vbox({field(tr("Priority"), priorities)}, 12));
    priorities->setFocus();
    form->ask([=]() -> Action {
        return [priority = static_cast<Priority>(priorities->currentData().toInt()),
                request = freshRequest()](Session& session, Targets targets) {
            return workflow::prioritise(session, targets, priority, request);
        };
    });
}

void TicketForms::addNote(const Chosen& diffs) {
    QLineEdit* note = noteEdit("note");
    const QString hint = tr("It goes into the audit trail, and cannot be changed afterwards.");
    auto* form = new ActionForm(diffs, tr("Add a note"), tr("Add"), vbox({field(tr("Note"), note, hint)}, 12));
    note->setFocus();
    form->ask([=]() -> Action {
        return [request = freshRequest(note->text())](Session& session, Targets targets) {
            return workflow::addNote(session, targets, request);
        };
    });
}

void TicketForms::close(const Chosen& diffs) {
    auto* reason = new ReasonFields(diffs.context.workspace.settings().policy);
    auto* about =
        new Label(tr("Where money is at stake, a supervisor must approve the closure."), Label::Muted, Label::Wrap);
    auto* form = new ActionForm(diffs, tr("Close without a fix"), tr("Submit"), vbox({about, reason}, 12));
    reason->setFocus();
    form->ask(
        [=]() -> Action {
            if (!reason->check(*form)) {
                return {};
            }
            return afterClaiming(
                [cause = reason->cause(), request = reason->request()](Session& session, Targets targets) {
                    return workflow::closeDiffs(session, targets, cause, request);
                });
        },
        [](const QString& trade, const Outcome& outcome) {
            return (outcome.proposalId == 0 ? tr("%1 is closed.") : tr("Closing %1 now awaits a supervisor."))
                .arg(trade);
        });
}

void TicketForms::proposeAll(const Chosen& diffs) {
    auto* reason = new ReasonFields(diffs.context.workspace.settings().policy);
    auto* about = new Label(tr("Each diff gets the fix that is drafted for it. To see or edit one, choose it alone."),
                            Label::Muted, Label::Wrap);
    auto* form = new ActionForm(diffs, tr("Propose fixes"), tr("Submit for approval"), vbox({about, reason}, 12));
    reason->setFocus();
    form->ask([=]() -> Action {
        if (!reason->check(*form)) {
            return {};
        }
        return afterClaiming([cause = reason->cause(), request = reason->request()](Session& session, Targets targets) {
            return workflow::propose(session, targets, {}, cause, request);
        });
    });
}

void TicketForms::mapStatus(QWidget* parent, const PageContext& context, const DiffCase& example) {
    const StrangeWord strange = example.strangeWord.value();
    const std::int64_t feedId = example.diff.feedId;
    const QString word = qs(strange.word);
    QComboBox* states = comboBox("state");
    for (const State state : {State::Paid, State::Pending, State::Refunded, State::Closed}) {
        states->addItem(Words::name(state), static_cast<int>(state));
    }
    QLineEdit* note = noteEdit("note");
    const QString place = dotted({qs(context.workspace.feed(feedId).name), Words::name(strange.source)});
    auto* group = new Label("…", Label::Body, Label::Wrap);
    const QString hint =
        tr("Once a supervisor has approved it, running the days again closes the diffs that it raised.");
    auto* form =
        new FormDialog(parent, tr("Map the status \"%1\"").arg(word), tr("Submit for approval"),
                       vbox({card(padded(vbox({new Label(place, Label::Strong, Label::Wrap), group}, 2), 14, 10)),
                             field(tr("It means that the trade is"), states, hint), field(tr("Note"), note)},
                            12));
    states->setFocus();

    const StoredDiff& diff = example.diff;
    const DiffFilter alike{.feedId = feedId, .cause = Cause{diff.reason, diff.side, diff.causeDetail}};
    context.workspace.act(
        form, [alike](Session& session) { return workflow::summarise(session, alike); },
        [=](const Result<PoolSummary>& summary) {
            if (summary) {
                group->setText(dotted({DiffWords::diffs(summary->count), Words::stakes(summary->stakes)}));
            } else {
                form->refuse(summary.error());
            }
        });
    openForm<std::int64_t>(
        form, context.workspace,
        [=] {
            return [=, state = static_cast<State>(states->currentData().toInt()),
                    request = freshRequest(note->text())](Session& session) {
                return workflow::mapStatus(session, feedId, strange.source, strange.word, state, request);
            };
        },
        [word, &banner = context.banner](std::int64_t proposalId) {
            banner.say(
                Tone::Success,
                (proposalId == 0 ? tr("\"%1\" is mapped.") : tr("Mapping \"%1\" now awaits a supervisor.")).arg(word));
        });
}

} // namespace recondesk::ui
