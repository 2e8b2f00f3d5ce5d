#include "settings/OpeningForm.h"

#include "settings/Fields.h"
#include "text/Words.h"
#include "widgets/Button.h"
#include "widgets/Label.h"
#include "widgets/Layout.h"
#include "widgets/Notices.h"
#include "widgets/Submit.h"
#include "workflow/Opening.h"

#include <QLineEdit>

namespace recondesk::ui {
namespace {

std::vector<std::string> amountsIn(const QLineEdit* edit) {
    std::vector<std::string> amounts;
    for (const QString& amount : edit->text().replace(u'；', u';').split(u';')) {
        amounts.push_back(amount.toStdString());
    }
    return amounts;
}

} // namespace

QLayout* OpeningForm::fileField(const QString& caption, QLineEdit* path) {
    path->setPlaceholderText(tr("None, or a file in the layout of your exports"));
    path->setAccessibleName(caption);
    Button* choose = (new Button(tr("Choose…")))->onClick(path, [path, caption] {
        askForFiles(path, {.title = caption}, [path](const QStringList& paths) { path->setText(paths.front()); });
    });
    return vbox({new Label(caption, Label::Strong), hbox({Grow{path}, choose})}, 4);
}

void OpeningForm::open(QWidget* parent, const PageContext& context, const Feed& feed) {
    Workspace& workspace = context.workspace;
    const auto first = std::ranges::find_if(workspace.runs(), [&](const Run& run) {
        return run.feedId == feed.id && run.current && run.kind != RunKind::Opening;
    });
    const bool live = first != workspace.runs().end();
    QLineEdit* day = lineEdit("openingDay", live ? qs((first->day + -1).text()) : QString());
    day->setPlaceholderText("YYYY-MM-DD");
    QLineEdit* book = lineEdit("bookBalance");
    QLineEdit* statement = lineEdit("statementBalance");
    for (QLineEdit* amount : {book, statement}) {
        amount->setAlignment(Qt::AlignRight);
    }
    const PerSource<QLineEdit*> files{{lineEdit("ledgerItems"), lineEdit("channelItems")}};
    QLineEdit* reason = noteEdit("reason");
    QBoxLayout* fields = vbox(
        {new Label(tr("The balances at the end of the last day before go-live. The open items must explain the gap "
                      "between them, and are matched against later days."),
                   Label::Small, Label::Wrap),
         vbox({hbox({field(tr("As of"), day), field(tr("In the books"), book), field(tr("At the channel"), statement)}),
               new Label(tr("For more currencies, write 1,200.50; 80 USD"), Label::Small)},
              4),
         fileField(tr("Open items that only the books have"), files[Source::Ledger]),
         fileField(tr("Open items that only the channel has"), files[Source::Channel]),
         field(tr("Reason"), reason,
               live ? tr("The feed has been run, so this takes a supervisor and a reason.") : QString())},
        12);
    fields->addStrut(520);
    const auto prepare = [=, feedId = feed.id] {
        workflow::OpeningRequest request{feedId, {}, amountsIn(book), amountsIn(statement), {}, typed(reason)};
        for (const Source source : {Source::Ledger, Source::Channel}) {
            if (const std::string path = typed(files[source]); !path.empty()) {
                request.paths[source] = {path};
            }
        }
        return [request, date = typed(day)](workflow::Session& session) -> Result<Run> {
            workflow::OpeningRequest dated = request;
            RD_TRY(dated.day, Day::parse(date));
            Progress progress;
            return workflow::enterOpening(session, dated, progress);
        };
    };
    openForm<Run>(new FormDialog(parent, tr("Opening balances of %1").arg(qs(feed.name)), tr("Enter"), fields),
                  workspace, prepare, [&banner = context.banner](const Run& run) {
                      banner.say(Tone::Success, tr("The opening balances as of %1 are entered. Open items: %2.")
                                                    .arg(qs(run.day.text()), Words::count(run.counts.trades)));
                  });
}

} // namespace recondesk::ui
