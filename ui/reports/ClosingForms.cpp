#include "reports/ClosingForms.h"

#include "text/DiffWords.h"
#include "text/Words.h"
#include "widgets/Label.h"
#include "widgets/Layout.h"
#include "widgets/Notices.h"
#include "widgets/Submit.h"
#include "widgets/Table.h"

#include <QLineEdit>

namespace recondesk::ui {

QString ClosingForms::scopeOf(const workflow::SignOffPlan& plan) {
    const auto& periods = plan.periods;
    const QString effect = tr("This locks the books of every feed through %1, and keeps the reports as they are now.")
                               .arg(qs(periods.back().to.text()));
    return periods.size() == 1
               ? effect
               : effect + u' ' +
                     tr("It also signs off %1.").arg(Words::days(periods.front().from, periods[periods.size() - 2].to));
}

QLayout* ClosingForms::openItems(const PageContext& context, const workflow::SignOffPlan& plan,
                                 const std::vector<StoredDiff>& firstOpen) {
    QBoxLayout* items = vbox({});
    if (plan.open.count == 0) {
        items->addWidget(notice(Tone::Success, tr("No diff of this period or before it is open.")));
    } else {
        items->addWidget(notice(Tone::Warning, tr("Still open: %1. They can be fixed afterwards, in the open period.")
                                                       .arg(DiffWords::diffs(plan.open.count)) +
                                                   u'\n' + Words::stakes(plan.open.stakes)));
        auto* table = new Table(tr("Open diffs"), {{tr("Day"), 100},
                                                   {tr("Feed"), 110},
                                                   {tr("Type"), 130},
                                                   {tr("Trade")},
                                                   {tr("At stake"), 120, Cell::Kind::Number}});
        std::vector<Cells> rows;
        rows.reserve(firstOpen.size());
        for (const StoredDiff& diff : firstOpen) {
            rows.push_back({Cell::muted(qs(diff.day.text())),
                            {qs(context.workspace.feed(diff.feedId).name)},
                            Cell::of(Words::mark(diff.reason)),
                            Cell::id(Words::trade(diff.subject)),
                            DiffWords::stake(diff)});
        }
        table->setRows(std::move(rows));
        table->tighten();
        table->fitRows(6);
        table->setMinimumWidth(660);
        items->addWidget(card(padded(vbox({table}), 4, 2)));
    }
    const auto counted = [](const QString& pattern, std::int64_t count) {
        return count == 0 ? QString() : pattern.arg(Words::count(count));
    };
    const QString others =
        dotted({counted(tr("Open diffs beyond this list: %1"), plan.open.count - std::ssize(firstOpen)),
                counted(tr("Items in suspense: %1"), plan.suspenseItems),
                counted(tr("Waiting in the outbox: %1"), plan.inOutbox)});
    if (!others.isEmpty()) {
        items->addWidget(new Label(others, Label::Muted, Label::Wrap));
    }
    if (plan.voided > 0) {
        items->addWidget(
            notice(Tone::Warning,
                   counted(tr("This closes a year, so pending vouchers are voided and must be proposed again: %1"),
                           plan.voided)));
    }
    return items;
}

void ClosingForms::signOff(QWidget* parent, const PageContext& context, const workflow::Signing& signing,
                           const workflow::SignOffPlan& plan, const std::vector<StoredDiff>& firstOpen) {
    const QString period = qs(periodText(signing.days));
    QLineEdit* note = noteEdit("reason");
    auto* form = new FormDialog(parent, tr("Sign off %1").arg(period), tr("Sign off"),
                                vbox({new Label(scopeOf(plan), Label::Muted, Label::Wrap),
                                      openItems(context, plan, firstOpen), field(tr("Note (optional)"), note)},
                                     12));
    note->setFocus();
    openForm<std::vector<SignOff>>(
        form, context.workspace,
        [=] {
            return [signing, request = freshRequest(note->text())](workflow::Session& session) {
                return workflow::signOff(session, signing, request);
            };
        },
        [&banner = context.banner, period](const std::vector<SignOff>& made) {
            banner.say(Tone::Success, tr("%1 is signed off. Keep the audit chain's head outside the workspace; each "
                                         "signed report has it too:")
                                              .arg(period) +
                                          u'\n' + qs(made.back().signing.hash));
        });
}

void ClosingForms::reopen(QWidget* parent, const PageContext& context, DayRange days,
                          const std::vector<SignOff>& signOffs) {
    const auto undone = std::ranges::count_if(
        signOffs, [&](const SignOff& each) { return each.stands() && each.days.to >= days.from; });
    const QString unlocked = Words::days(days.from, context.workspace.settings().lockedThrough);
    QLineEdit* reason = noteEdit("reason");
    const QString effect =
        tr("This unlocks %1 for every feed. Sign-offs to be made again: %2. Their signed reports stay on record.")
            .arg(unlocked, Words::count(undone));
    auto* form = new FormDialog(parent, tr("Reopen %1").arg(qs(periodText(days))), tr("Reopen"),
                                vbox({new Label(effect, Label::Muted, Label::Wrap), field(tr("Reason"), reason)}, 12));
    reason->setFocus();
    openForm<std::vector<SignOff>>(
        form, context.workspace,
        [=] {
            return [days, request = freshRequest(reason->text())](workflow::Session& session) {
                return workflow::reopen(session, days.from, request);
            };
        },
        [&banner = context.banner, unlocked](const std::vector<SignOff>&) {
            banner.say(Tone::Success, tr("Reopened %1.").arg(unlocked));
        });
}

} // namespace recondesk::ui
