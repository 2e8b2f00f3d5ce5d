#include "approvals/DecisionForms.h"

#include "widgets/Layout.h"
#include "widgets/Submit.h"
#include "workflow/Deciding.h"

#include <QLineEdit>

namespace recondesk::ui {
namespace {

struct Wording {
    QString verb;
    QString noteCaption;
    QString hint;
    QString done; ///< Takes the proposal's subject.
};

void ask(const Chosen& proposals, decltype(&workflow::approve) decide, const Wording& wording) {
    QLineEdit* note = noteEdit("note");
    auto* form = new ActionForm(proposals, wording.verb, wording.verb,
                                vbox({field(wording.noteCaption, note, wording.hint)}, 12));
    note->setFocus();
    form->ask(
        [=]() -> Action {
            return
                [decide, request = freshRequest(note->text())](workflow::Session& session, workflow::Targets targets) {
                    std::vector<std::int64_t> ids(targets.size());
                    std::ranges::transform(targets, ids.begin(), &workflow::Target::id);
                    return decide(session, ids, request);
                };
        },
        [done = wording.done](const QString& subject, const workflow::Outcome&) { return done.arg(subject); });
}

} // namespace

void DecisionForms::approve(const Chosen& proposals) {
    ask(proposals, workflow::approve,
        {tr("Approve"), tr("Note (optional)"), tr("The last approval that a proposal needs carries it out at once."),
         tr("You approved %1.")});
}

void DecisionForms::reject(const Chosen& proposals) {
    ask(proposals, workflow::reject,
        {tr("Reject"), tr("Reason"), tr("The proposer reads this, so say what should change."),
         tr("You rejected %1.")});
}

void DecisionForms::withdraw(const Chosen& proposals) {
    ask(proposals, workflow::withdraw,
        {tr("Withdraw"), tr("Note (optional)"), tr("Afterwards you can amend it and submit it again."),
         tr("You withdrew %1.")});
}

} // namespace recondesk::ui
