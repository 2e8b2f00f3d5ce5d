#include "shell/Window.h"

#include "alerts/Notifier.h"
#include "import/ImportDraft.h"
#include "settings/UserForms.h"
#include "shell/Shell.h"
#include "start/IdleLock.h"
#include "start/LockScreen.h"
#include "start/StartScreen.h"
#include "widgets/Layout.h"
#include "workspace/Workspace.h"

#include <QApplication>
#include <QDropEvent>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>

#include <utility>

namespace recondesk::ui {
namespace {

constexpr auto geometryKey = "window/geometry";

QStringList filesIn(const QDropEvent& event) {
    QStringList paths;
    for (const QUrl& url : event.mimeData()->urls()) {
        if (url.isLocalFile()) {
            paths += url.toLocalFile();
        }
    }
    return paths;
}

/// Never a move, after which the file manager would delete the files.
void acceptAsCopy(QDropEvent& event) {
    event.setDropAction(Qt::CopyAction);
    event.accept();
}

} // namespace

Window::Window(Environment environment, const QString& location)
    : m_environment(std::move(environment)), m_appearance(m_environment.settings),
      m_notifier(new Notifier(*this, m_environment.settings)) {
    setAcceptDrops(true);
    if (!restoreGeometry(m_environment.settings.value(geometryKey).toByteArray())) {
        resize(QSize(1400, 860).boundedTo(screen()->availableSize()));
    }
    addCommands();
    showStart(location);
    connect(m_notifier, &Notifier::clicked, this, &Window::showAlerts);
    // Queued, because rebuilding replaces the very command that asked for it.
    connect(&m_appearance, &Appearance::languageChanged, this, &Window::rebuild, Qt::QueuedConnection);
}

void Window::addCommands() {
    setWindowTitle(tr("Recondesk"));
    const auto choice = [this](const Command& command, auto set, auto value) {
        const auto choose = [this, set, value] {
            (m_appearance.*set)(value);
            markChoices();
        };
        m_commands.add(this, command, choose)->setCheckable(true);
    };
    choice({"theme.system", tr("System theme"), {"Ctrl+Shift+Y"}}, &Appearance::setTheme, Theme::System);
    choice({"theme.light", tr("Light theme"), {"Ctrl+Shift+L"}}, &Appearance::setTheme, Theme::Light);
    choice({"theme.dark", tr("Dark theme"), {"Ctrl+Shift+D"}}, &Appearance::setTheme, Theme::Dark);
    // Each language is named in itself, so that it can be found from the other.
    choice({"language.english", "English", {"Ctrl+Shift+E"}}, &Appearance::setLanguage, Language::English);
    choice({"language.chinese", "简体中文", {"Ctrl+Shift+H"}}, &Appearance::setLanguage, Language::Chinese);
    markChoices();
    m_commands.add(this, {"help.keys", tr("Keyboard shortcuts"), {"F1"}},
                   [this] { m_commands.showShortcutSheet(this); });
    m_commands.add(this, {"quit", tr("Quit"), {"Ctrl+Q"}}, [this] { close(); });
}

void Window::markChoices() {
    m_commands.find("theme.system")->setChecked(m_appearance.theme() == Theme::System);
    m_commands.find("theme.light")->setChecked(m_appearance.theme() == Theme::Light);
    m_commands.find("theme.dark")->setChecked(m_appearance.theme() == Theme::Dark);
    m_commands.find("language.english")->setChecked(m_appearance.language() == Language::English);
    m_commands.find("language.chinese")->setChecked(m_appearance.language() == Language::Chinese);
}

/// Building the screen anew leaves no word in the old language, and no page needs code to reword itself.
void Window::rebuild() {
    addCommands();
    if (const Shell* shell = m_shell) {
        showShell();
        m_shell->takeOver(*shell);
        followLock();
    } else {
        const StartScreen* start = m_start;
        showStart();
        m_start->takeOver(*start);
    }
}

void Window::showStart(const QString& location) {
    m_shell = nullptr;
    m_screens = nullptr;
    m_start = new StartScreen(m_environment, m_commands, location);
    connect(m_start, &StartScreen::signedIn, this, &Window::enter);
    present(m_start);
}

void Window::showShell() {
    const bool demo = m_workspace->location() == demoLocation(m_environment);
    m_start = nullptr;
    // The shell's menu lists these commands, so they need a scope before there is a shell.
    auto* unlocked = new QWidget;
    addSessionCommands(unlocked);
    m_shell = new Shell(*m_workspace, *m_draft, m_commands, m_environment.settings, demo);
    unlocked->setLayout(vbox({m_shell}));
    connect(m_shell, &Shell::signOutRequested, this, &Window::signOut);
    connect(m_shell, &Shell::alertsFound, m_lock,
            [this](const std::vector<Alert>& alerts) { m_notifier->follow(*m_workspace, alerts, locked()); });
    connect(m_shell, &Shell::demoUserChosen, this, [this](const QString& name) {
        signOut();
        m_start->signInToDemo(name);
    });

    auto* lockScreen = new LockScreen(*m_workspace, m_commands, demo);
    connect(lockScreen, &LockScreen::unlocked, m_lock, &IdleLock::unlock);
    connect(lockScreen, &LockScreen::signOutRequested, this, &Window::signOut);
    m_screens = new QStackedWidget;
    m_screens->addWidget(unlocked);
    m_screens->addWidget(lockScreen);
    followLock();
    present(m_screens);
}

void Window::addSessionCommands(QWidget* scope) {
    m_commands.add(scope, {"session.password", tr("Change your password…"), {"Ctrl+Shift+P"}},
                   [this] { UserForms::changeOwnPassword(m_shell, *m_workspace, m_shell->banner()); });
    m_commands.add(scope, {"session.lock", tr("Lock the window"), {"Ctrl+L"}}, [this] { m_lock->lock(); });
}

bool Window::locked() const {
    return m_lock != nullptr && m_lock->locked();
}

void Window::followLock() {
    if (locked() && m_shell->isAncestorOf(focusWidget())) {
        m_focusBeforeLock = focusWidget();
    }
    m_screens->setCurrentIndex(locked() ? 1 : 0);
    if (locked()) {
        m_screens->currentWidget()->setFocus();
    } else if (m_focusBeforeLock != nullptr) {
        std::exchange(m_focusBeforeLock, nullptr)->setFocus();
    }
    m_commands.find("help.keys")->setEnabled(!locked());
}

/// Which pages and commands there are depends on the roles.
void Window::followRoles() {
    if (m_workspace == nullptr) {
        return;
    }
    if (const User user = m_workspace->user(); user.disabled) {
        signOut();
        m_start->report({ErrorCode::UserDisabled, {user.name}});
    } else {
        rebuild();
    }
}

void Window::showAlerts() {
    setWindowState(windowState() & ~Qt::WindowMinimized);
    raise();
    activateWindow();
    if (m_shell != nullptr && !locked() && QApplication::activeModalWidget() == nullptr) {
        m_commands.find("alerts")->trigger();
    }
}

void Window::present(QWidget* screen) {
    // The screen before is hidden now, and deleted once its own handlers have returned.
    setCentralWidget(screen);
    screen->show();
    screen->setFocus();
}

void Window::enter(const workflow::Pass& pass) {
    m_workspace = new Workspace(pass, m_environment.clock, this);
    m_draft = new ImportDraft(*m_workspace);
    m_lock = new IdleLock(*this, *m_workspace);
    connect(m_lock, &IdleLock::changed, this, &Window::followLock);
    connect(m_workspace, &Workspace::rolesChanged, this, &Window::followRoles, Qt::QueuedConnection);
    showShell();
    if (!m_droppedEarly.isEmpty()) {
        m_shell->importFiles(std::exchange(m_droppedEarly, {}));
    }
}

void Window::signOut() {
    delete std::exchange(m_lock, nullptr);
    m_commands.find("help.keys")->setEnabled(true);
    showStart();
    m_draft = nullptr;
    std::exchange(m_workspace, nullptr)->deleteLater();
}

void Window::closeEvent(QCloseEvent* event) {
    m_environment.settings.setValue(geometryKey, saveGeometry());
    QMainWindow::closeEvent(event);
}

void Window::dragEnterEvent(QDragEnterEvent* event) {
    if (!locked() && !filesIn(*event).isEmpty()) {
        acceptAsCopy(*event);
    }
}

void Window::dropEvent(QDropEvent* event) {
    if (locked()) {
        return;
    }
    acceptAsCopy(*event);
    if (m_shell != nullptr) {
        m_shell->importFiles(filesIn(*event));
    } else {
        m_droppedEarly += filesIn(*event);
        m_start->noteWaitingFiles();
    }
}

} // namespace recondesk::ui
