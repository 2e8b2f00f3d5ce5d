#include "start/StartScreen.h"

#include "start/BackOff.h"
#include "start/Entrance.h"
#include "text/Words.h"
#include "widgets/Button.h"
#include "widgets/Forms.h"
#include "widgets/Layout.h"
#include "widgets/Notices.h"
#include "workflow/Demo.h"

#include <QDir>
#include <QLineEdit>
#include <QSettings>

namespace recondesk::ui {
namespace {

constexpr auto lastLocationKey = "start/workspace";
constexpr auto lastNameKey = "start/user";

} // namespace

QString demoLocation(const Environment& environment) {
    return environment.dataFolder + "/demo.recondesk";
}

StartScreen::StartScreen(const Environment& environment, Commands& commands, const QString& location)
    : m_environment(environment), m_commands(commands), m_slot(vbox({})), m_banner(new Banner),
      m_refusal(new BackOff(m_banner, environment.clock)), m_progress(new JobProgress(m_job)) {
    commands.add(this, {"start.demo", tr("Try the demo"), {"Ctrl+T"}}, [this] { openDemo(); });
    commands.add(this, {"start.create", tr("Create a workspace"), {"Ctrl+N"}}, [this] { showStep(Step::Create); });
    commands.add(this, {"start.open", tr("Open a workspace"), {"Ctrl+O"}}, [this] {
        const QString filter = tr("Workspaces (*.recondesk);;All files (*)");
        askForFiles(this, {FileRequest::OpenOne, tr("Open a workspace"), filter, m_environment.dataFolder},
                    [this](const QStringList& paths) { showSignIn(paths.front()); });
    });

    setLayout(entrance(commands, vbox({m_slot, m_banner, m_progress}, 14)));

    const QString last = location.isEmpty() ? environment.settings.value(lastLocationKey).toString() : location;
    if (last.isEmpty()) {
        showStep(Step::Welcome);
    } else {
        showSignIn(last);
    }
}

void StartScreen::showStep(Step step) {
    m_step = step;
    m_refusal->stop();
    if (m_content != nullptr) {
        m_content->hide();
        m_content->deleteLater();
    }
    constexpr std::array builders{&StartScreen::welcomeStep, &StartScreen::createStep, &StartScreen::signInStep,
                                  &StartScreen::demoStep};
    m_content = panel((this->*builders.at(static_cast<std::size_t>(step)))());
    m_slot->addWidget(m_content);

    const QList<QLineEdit*> edits = m_content->findChildren<QLineEdit*>();
    const auto empty = std::ranges::find_if(edits, [](const QLineEdit* edit) { return edit->text().isEmpty(); });
    setFocusProxy(empty != edits.end() ? static_cast<QWidget*>(*empty) : m_content->findChild<QPushButton*>());
    setFocus();
}

QBoxLayout* StartScreen::welcomeStep() {
    const auto choice = [this](const QString& id, Icon icon, const QString& note) {
        return (new Button(m_commands.find(id), m_commands.find(id)->text(), Button::Choice, icon))->withNote(note);
    };
    return vbox(
        {entranceHeading(tr("Welcome"), tr("Match your ledger against the channel's statement and your orders, and see "
                                           "exactly where they differ.")),
         choice("start.demo", Icon::Play, tr("Sample books, one fix short of done")),
         choice("start.create", Icon::Plus, tr("Reconcile your own files, kept on this computer")),
         choice("start.open", Icon::FolderOpen, tr("Sign in to one that already exists"))});
}

QBoxLayout* StartScreen::createStep() {
    QLineEdit* name = lineEdit("name");
    QLineEdit* password = passwordEdit("password");
    QLineEdit* repeated = passwordEdit("repeatedPassword");
    QLineEdit* place =
        lineEdit("location", QDir::toNativeSeparators(m_environment.dataFolder + "/workspace.recondesk"));
    Button* browse = (new Button(tr("Change…")))->onClick(place, [place] {
        askForFiles(place, {FileRequest::NameNew, tr("Create a workspace"), {}, place->text()},
                    [place](const QStringList& paths) { place->setText(QDir::toNativeSeparators(paths.front())); });
    });
    QBoxLayout* location = hbox({field(tr("Workspace file"), place), browse});
    location->setAlignment(browse, Qt::AlignBottom);

    QBoxLayout* fields = vbox({entranceHeading(tr("Create a workspace"),
                                               tr("You will be its admin and an operator, and can add others later.")),
                               field(tr("Your name"), name),
                               hbox({field(tr("Password (%1 or more characters)").arg(shortestPassword), password),
                                     field(tr("Password again"), repeated)}),
                               location},
                              12);
    return form(fields, tr("Create workspace"), [=, this] {
        if (password->text() != repeated->text()) {
            m_banner->say(Tone::Danger, tr("The two passwords differ. Type them again."));
            return;
        }
        enter([file = QFileInfo(place->text().trimmed()), who = name->text().trimmed().toStdString(),
               secret = password->text().toStdString(), clock = m_environment.clock] {
            QDir().mkpath(file.absolutePath());
            return workflow::Session::create(file.absoluteFilePath().toStdString(), who, secret, clock);
        });
    });
}

QBoxLayout* StartScreen::signInStep() {
    QLineEdit* name = lineEdit("name", m_environment.settings.value(lastNameKey).toString());
    QLineEdit* password = passwordEdit("password");
    const QString place = m_location.contains("://") ? m_location : QDir::toNativeSeparators(m_location);
    QBoxLayout* fields = vbox(
        {entranceHeading(tr("Sign in"), place), field(tr("Your name"), name), field(tr("Password"), password)}, 12);
    return form(fields, tr("Sign in"), [=, this] {
        enter([location = m_location.toStdString(), who = name->text().trimmed().toStdString(),
               secret = password->text().toStdString(),
               clock = m_environment.clock] { return workflow::Session::signIn(location, who, secret, clock); });
    });
}

QBoxLayout* StartScreen::demoStep() {
    QBoxLayout* list =
        vbox({entranceHeading(tr("Who will you be?"), tr("Each demo user has a different role. You can switch "
                                                         "at any time from the menu under your name."))});
    for (const User& user : workflow::demoUsers()) {
        const QString name = qs(user.name);
        Button* button = (new Button(name, Button::Choice, Icon::User))->withNote(Words::name(user.roles));
        button->named(list->count() == 1 ? "first" : "other")->onClick(this, [this, name] { signInToDemo(name); });
        list->addWidget(button);
    }
    list->addWidget(backButton());
    return list;
}

QBoxLayout* StartScreen::form(QBoxLayout* fields, const QString& verb, const std::function<void()>& submit) {
    Button* button = (new Button(verb, Button::Primary))->named("submit")->onClick(this, submit);
    QWidget* inputs = panel(fields);
    for (const QLineEdit* edit : inputs->findChildren<QLineEdit*>()) {
        connect(edit, &QLineEdit::returnPressed, button, &Button::click);
    }
    return vbox({inputs, hbox({backButton(), Stretch{}, button})}, 20);
}

Button* StartScreen::backButton() {
    return (new Button(tr("Other workspaces"), Button::Quiet, Icon::ArrowLeft))->named("back")->onClick(this, [this] {
        showStep(Step::Welcome);
    });
}

void StartScreen::showSignIn(const QString& location) {
    m_location = location;
    showStep(location == demoLocation(m_environment) ? Step::DemoUsers : Step::SignIn);
}

void StartScreen::openDemo() {
    m_job.start(
        m_worker,
        [file = QFileInfo(demoLocation(m_environment)), clock = m_environment.clock](Progress& progress) {
            QDir().mkpath(file.absolutePath());
            return file.exists() ? Result<>() : workflow::createDemo(file.filePath().toStdString(), progress, clock);
        },
        [this](const Result<>& made) {
            setBusy(false);
            if (made) {
                showStep(Step::DemoUsers);
            } else {
                m_banner->report(made.error());
            }
        });
    setBusy(true);
    m_progress->follow(tr("Reconciling the demo's days…"));
}

void StartScreen::signInToDemo(const QString& name) {
    enter(
        [location = demoLocation(m_environment).toStdString(), who = name.toStdString(), clock = m_environment.clock] {
            return workflow::Session::signIn(location, who, std::string(workflow::demoPassword), clock);
        });
}

void StartScreen::enter(std::function<Result<workflow::Session>()> open) {
    m_job.start(
        m_worker,
        [open = std::move(open)](Progress&) -> Result<workflow::Pass> {
            RD_TRY(const auto session, open());
            return session.pass();
        },
        [this](const Result<workflow::Pass>& pass) {
            setBusy(false);
            if (!pass) {
                if (m_step != Step::Create && m_step != Step::SignIn && pass.error().code == ErrorCode::SignInFailed) {
                    // A demo user's password can be changed like any other, and must then be typed.
                    m_location = demoLocation(m_environment);
                    showStep(Step::SignIn);
                }
                m_refusal->report(pass.error());
                setFocus();
                return;
            }
            const QString location = qs(pass->location());
            m_environment.settings.setValue(lastLocationKey, location);
            if (location != demoLocation(m_environment)) {
                m_environment.settings.setValue(lastNameKey, qs(pass->user().name));
            }
            emit signedIn(*pass);
        });
    setBusy(true);
}

void StartScreen::setBusy(bool busy) {
    m_refusal->stop();
    m_content->setEnabled(!busy);
    m_progress->hide();
    // A change of language would replace this screen, and its job with it.
    for (const char* id : {"start.demo", "start.create", "start.open", "language.english", "language.chinese"}) {
        m_commands.find(id)->setEnabled(!busy);
    }
}

void StartScreen::noteWaitingFiles() {
    m_banner->say(Tone::Info, tr("Your files will be imported as soon as you are in a workspace."));
}

void StartScreen::report(const Error& error) {
    m_refusal->report(error);
}

void StartScreen::takeOver(const StartScreen& previous) {
    m_location = previous.m_location;
    showStep(previous.m_step);
    for (QLineEdit* edit : m_content->findChildren<QLineEdit*>()) {
        edit->setText(previous.m_content->findChild<QLineEdit*>(edit->objectName())->text());
    }
}

} // namespace recondesk::ui
