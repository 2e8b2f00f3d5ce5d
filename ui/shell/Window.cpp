#include "shell/Window.h"

#include "import/ImportDraft.h"
#include "shell/Shell.h"
#include "start/StartScreen.h"
#include "workspace/Workspace.h"

#include <QDropEvent>
#include <QMimeData>
#include <QScreen>
#include <QSettings>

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
    : m_environment(std::move(environment)), m_appearance(m_environment.settings) {
    setAcceptDrops(true);
    if (!restoreGeometry(m_environment.settings.value(geometryKey).toByteArray())) {
        resize(QSize(1400, 860).boundedTo(screen()->availableSize()));
    }
    addCommands();
    showStart(location);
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
    } else {
        const StartScreen* start = m_start;
        showStart();
        m_start->takeOver(*start);
    }
}

void Window::showStart(const QString& location) {
    m_shell = nullptr;
    m_start = new StartScreen(m_environment, m_commands, location);
    connect(m_start, &StartScreen::signedIn, this, &Window::enter);
    present(m_start);
}

void Window::showShell() {
    const bool demo = m_workspace->location() == demoLocation(m_environment);
    m_start = nullptr;
    m_shell = new Shell(*m_workspace, *m_draft, m_commands, m_environment.settings, demo);
    connect(m_shell, &Shell::signOutRequested, this, &Window::signOut);
    connect(m_shell, &Shell::demoUserChosen, this, [this](const QString& name) {
        signOut();
        m_start->signInToDemo(name);
    });
    present(m_shell);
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
    showShell();
    if (!m_droppedEarly.isEmpty()) {
        m_shell->importFiles(std::exchange(m_droppedEarly, {}));
    }
}

void Window::signOut() {
    showStart();
    m_draft = nullptr;
    std::exchange(m_workspace, nullptr)->deleteLater();
}

void Window::closeEvent(QCloseEvent* event) {
    m_environment.settings.setValue(geometryKey, saveGeometry());
    QMainWindow::closeEvent(event);
}

void Window::dragEnterEvent(QDragEnterEvent* event) {
    if (!filesIn(*event).isEmpty()) {
        acceptAsCopy(*event);
    }
}

void Window::dropEvent(QDropEvent* event) {
    acceptAsCopy(*event);
    if (m_shell != nullptr) {
        m_shell->importFiles(filesIn(*event));
    } else {
        m_droppedEarly += filesIn(*event);
        m_start->noteWaitingFiles();
    }
}

} // namespace recondesk::ui
