#include "overview/GraceNote.h"

#include "reporting/DayText.h"
#include "shell/Commands.h"
#include "text/Words.h"
#include "widgets/Button.h"
#include "widgets/Label.h"
#include "widgets/Layout.h"
#include "widgets/Notices.h"
#include "widgets/Submit.h"
#include "workflow/Setup.h"

#include <QLineEdit>

namespace recondesk::ui {
namespace {

class GraceNote {
    Q_DECLARE_TR_FUNCTIONS(GraceNote)

public:
    static QWidget* build(const PageContext& context, QWidget* page, const GraceAdvice& advice);

private:
    static void propose(const PageContext& context, QWidget* page, const GraceAdvice& advice, const QString& text);
};

QWidget* GraceNote::build(const PageContext& context, QWidget* page, const GraceAdvice& advice) {
    const QString text = reporting::describe(advice, context.workspace.feed(advice.feedId).name);
    QBoxLayout* top = hbox({new Label(tr("Suggestion"), Label::Strong), Stretch{}});
    QWidget* note = card(padded(vbox({top, new Label(text, Label::Muted, Label::Wrap)}, 4), 14, 10));
    if (const User& user = context.workspace.user(); user.mayActAs(Role::Operator) || user.mayActAs(Role::Admin)) {
        QAction* command =
            context.commands.add(note, {"overview.grace", tr("Propose the longer grace…"), letterKeys('G')},
                                 [=] { propose(context, page, advice, text); });
        top->addWidget(new Button(command, tr("Propose…")));
    }
    return note;
}

void GraceNote::propose(const PageContext& context, QWidget* page, const GraceAdvice& advice, const QString& text) {
    Settings edited = context.workspace.settings();
    edited.feed(advice.feedId)->settings.graceSeconds = advice.seconds;
    const FieldChanges changes = changesBetween(flatten(context.workspace.settings()), flatten(edited));
    QLineEdit* note = noteEdit("note");
    QBoxLayout* fields =
        vbox({new Label(text, Label::Body, Label::Wrap),
              new Label(tr("A trade that only one side has is then in transit for that long, before it raises a diff. "
                           "A supervisor must approve the change."),
                        Label::Muted, Label::Wrap),
              field(tr("Reason"), note)},
             12);
    const auto prepare = [changes, note] {
        return [changes, request = freshRequest(note->text())](workflow::Session& session) {
            return workflow::changeSettings(session, changes, request);
        };
    };
    openForm<std::int64_t>(new FormDialog(page, tr("A longer grace"), tr("Propose"), fields), context.workspace,
                           prepare,
                           [context](std::int64_t) { context.banner.say(Tone::Success, tr("Sent for approval.")); });
}

} // namespace

QWidget* graceNote(const PageContext& context, QWidget* page, const GraceAdvice& advice) {
    return GraceNote::build(context, page, advice);
}

} // namespace recondesk::ui
