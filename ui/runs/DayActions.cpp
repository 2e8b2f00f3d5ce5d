#include "runs/DayActions.h"

#include "import/ImportPage.h"
#include "shell/Commands.h"
#include "text/Words.h"
#include "widgets/Button.h"
#include "widgets/Label.h"
#include "widgets/Layout.h"
#include "widgets/Notices.h"
#include "widgets/Submit.h"

#include <QLineEdit>

namespace recondesk::ui {

DayActions::DayActions(const PageContext& context)
    : m_context(context), m_progress(new JobProgress(m_rerun)), m_hint(new Label({}, Label::Small, Label::Wrap)) {
    QBoxLayout* buttons = hbox({});
    setLayout(vbox({divider(), padded(vbox({m_hint, buttons, m_progress}), 20, 12)}, 0));
    const auto add = [&](const Command& command, const QString& text, Icon icon, DayState state, Role role,
                         void (DayActions::*run)()) {
        QAction* action = context.commands.add(this, command, [this, run] { (this->*run)(); });
        m_offers.push_back({action, new Button(action, text, Button::Outlined, icon), state, role});
        buttons->addWidget(m_offers.back().button);
    };
    add({"runs.accept", tr("Accept the held run…"), letterKeys('Y')}, tr("Accept…"), Icon::Check, DayState::Held,
        Role::Supervisor, &DayActions::accept);
    add({"runs.again", tr("Run the held files again"), letterKeys('R')}, tr("Run again"), Icon::RefreshCw,
        DayState::Held, Role::Operator, &DayActions::runAgain);
    add({"runs.discard", tr("Discard the held run…"), letterKeys('X')}, tr("Discard…"), Icon::Trash2, DayState::Held,
        Role::Operator, &DayActions::discard);
    add({"runs.noTrade", tr("Declare a day without trade…"), letterKeys('N')}, tr("Day without trade…"),
        Icon::CircleSlash, DayState::NoData, Role::Supervisor, &DayActions::declareNoTrade);
    buttons->addStretch(1);
    showOffers();
}

void DayActions::offerFor(const FeedDay& day) {
    m_day = day;
    showOffers();
}

void DayActions::showOffers() {
    const User& user = m_context.workspace.user();
    const DayState state = m_day.locked ? DayState::NotDue : m_day.state();
    for (const Offer& offer : m_offers) {
        const bool suits = offer.state == state && user.mayActAs(offer.role);
        offer.command->setEnabled(suits && !m_rerun.running());
        offer.button->setVisible(suits);
    }
    m_hint->setText(state == DayState::Held
                        ? tr("If the files are right as they are, a supervisor can accept the run.")
                        : tr("If nothing was traded, a supervisor can declare a day without trade."));
    m_hint->setVisible(state >= DayState::NoData && !user.mayActAs(Role::Supervisor));
    m_progress->follow();
    setVisible(state >= DayState::NoData || m_rerun.running());
}

template <typename Work>
void DayActions::askForNote(const Form& form, const Work& work) {
    QLineEdit* note = noteEdit("note");
    QBoxLayout* fields =
        vbox({new Label(dotted({qs(m_day.feed.name), qs(m_day.day.text())}), Label::Strong, Label::Wrap),
              new Label(form.effect, Label::Muted, Label::Wrap), field(form.caption, note)},
             12);
    const auto prepare = [note, work] { return std::bind_front(work, freshRequest(note->text())); };
    // Its parent is the page: this bar hides when someone else settles the day.
    openForm<Run>(new FormDialog(parentWidget(), form.title, form.verb, fields), m_context.workspace, prepare,
                  [this](const Run& run) {
                      m_context.banner.clear();
                      if (run.kind == RunKind::Accepted) {
                          ImportPage::announce({{run}}, m_context.banner);
                      }
                  });
}

void DayActions::accept() {
    askForNote(
        {tr("Accept the held run"), tr("Accept"),
         tr("Its files are reconciled as they are, and every diff in them is raised."), tr("Reason")},
        [id = m_day.run()->id](const workflow::Request& request, workflow::Session& session, Progress& progress) {
            return workflow::acceptRun(session, id, request.note, progress);
        });
}

void DayActions::discard() {
    askForNote({tr("Discard the held run"), tr("Discard"), tr("The day is then as it was before these files were run."),
                tr("Note")},
               [held = *m_day.run()](const workflow::Request& request, workflow::Session& session) {
                   return workflow::discardRun(session, held.id, request).transform([&held] { return held; });
               });
}

void DayActions::declareNoTrade() {
    askForNote(
        {tr("Day without trade"), tr("Declare"), tr("The day counts as reconciled, without any files."), tr("Reason")},
        [feedId = m_day.feed.id, day = m_day.day](const workflow::Request& request, workflow::Session& session,
                                                  Progress& progress) {
            return workflow::declareNoTrade(session, feedId, day, request.note, progress);
        });
}

void DayActions::runAgain() {
    m_rerun.start(
        m_context.workspace.longJobs(),
        [feedId = m_day.feed.id, day = m_day.day](workflow::Session& session, Progress& progress) {
            return workflow::rerun(session, feedId, day, day, progress);
        },
        [this](const Result<std::vector<workflow::RunOutcome>>& outcomes) {
            showOffers();
            m_context.workspace.reload();
            ImportPage::announceRerun(outcomes, m_context.banner);
        });
    showOffers();
}

} // namespace recondesk::ui
