#pragma once

#include "shell/Commands.h"
#include "theme/Appearance.h"
#include "workflow/Session.h"

#include <QMainWindow>

class QStackedWidget;

namespace recondesk::ui {

class IdleLock;
class ImportDraft;
class Notifier;
class Shell;
class StartScreen;
class Workspace;

/// What the window takes from the computer that it runs on.
struct Environment {
    QSettings& settings;
    QString dataFolder; ///< Holds the demo, and is where a new workspace is proposed.
    Clock clock = systemTime;
};

/// Shows the start screen until someone signs in, and then the shell.
class Window : public QMainWindow {
    Q_OBJECT

public:
    /// `location` is the workspace to sign in to. Empty for the last one.
    explicit Window(Environment environment, const QString& location = {});

    const Commands& commands() const { return m_commands; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addCommands();
    void markChoices();
    void rebuild();
    void showStart(const QString& location = {});
    void showShell();
    void addSessionCommands(QWidget* scope);
    void followLock();
    void followRoles();
    void showAlerts();
    bool locked() const;
    void present(QWidget* screen);
    void enter(const workflow::Pass& pass);
    void signOut();

    Environment m_environment;
    Appearance m_appearance;
    Commands m_commands;
    Notifier* m_notifier;
    StartScreen* m_start = nullptr;
    Shell* m_shell = nullptr;
    QStackedWidget* m_screens = nullptr; ///< The shell, and the lock screen.
    IdleLock* m_lock = nullptr;
    QPointer<QWidget> m_focusBeforeLock;
    Workspace* m_workspace = nullptr;
    ImportDraft* m_draft = nullptr;
    QStringList m_droppedEarly; ///< Files that wait for someone to sign in.
};

} // namespace recondesk::ui
