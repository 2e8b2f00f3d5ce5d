#pragma once

#include "shell/Window.h"
#include "workspace/Job.h"

class QBoxLayout;

namespace recondesk::ui {

class BackOff;
class Banner;
class Button;
class JobProgress;

QString demoLocation(const Environment& environment);

/// The way in: try the demo, create a workspace, or sign in to one.
class StartScreen : public QWidget {
    Q_OBJECT

public:
    /// Empty `location` for the last workspace, if there was one.
    StartScreen(const Environment& environment, Commands& commands, const QString& location);

    void signInToDemo(const QString& name);
    void noteWaitingFiles();
    /// Says why the person was signed out.
    void report(const Error& error);
    /// Carries on from the screen that a change of language replaces.
    void takeOver(const StartScreen& previous);

signals:
    void signedIn(const recondesk::workflow::Pass& pass);

private:
    enum class Step : std::uint8_t { Welcome, Create, SignIn, DemoUsers };

    void showStep(Step step);
    QBoxLayout* welcomeStep();
    QBoxLayout* createStep();
    QBoxLayout* signInStep();
    QBoxLayout* demoStep();
    QBoxLayout* form(QBoxLayout* fields, const QString& verb, const std::function<void()>& submit);
    Button* backButton();

    void showSignIn(const QString& location);
    void openDemo();
    void enter(std::function<Result<workflow::Session>()> open);
    void setBusy(bool busy);

    Environment m_environment;
    Commands& m_commands;
    Step m_step = Step::Welcome;
    QString m_location;
    Worker m_worker;
    Job m_job;
    QBoxLayout* m_slot;
    QWidget* m_content = nullptr;
    Banner* m_banner;
    BackOff* m_refusal;
    JobProgress* m_progress;
};

} // namespace recondesk::ui
