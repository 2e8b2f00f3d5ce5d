#pragma once

#include "shell/Window.h"

#include <QSettings>
#include <QTemporaryDir>

#include <atomic>

class QTableView;

namespace recondesk::journeys {

/// The real window on a computer of its own, worked as a person would: by what is visible, with mouse and keys.
/// Each step waits for what it needs, and ends the program with what is on the screen if that never comes.
class Desk {
public:
    /// The morning after the sample day.
    static constexpr Instant now = 1'789'434'000;
    static constexpr auto password = "correct horse";

    Desk();
    ~Desk();
    Q_DISABLE_COPY_MOVE(Desk)

    ui::Window& window() { return *m_window; }
    /// Closes the program and starts it again.
    void restart();
    /// Moves the computer's clock, which otherwise stands still.
    void advance(std::int64_t seconds) { m_time += seconds; }
    Clock clock() const {
        return [this] { return m_time.load(); };
    }
    QString path(const QString& name) const { return m_folder.filePath(name); }
    QString write(const QString& name, const QByteArray& content) const;
    /// A ledger, a statement and an order export of 2026-09-14: five trades, of which three differ and one is in
    /// transit.
    QStringList sampleDay() const;

    /// The visible, enabled widget with this object name.
    QWidget* widget(const QString& name);
    QTableView* table(const QString& name);
    void click(const QString& name);
    void clickRow(const QString& tableName, const QString& text);
    void type(const QString& name, const QString& text);
    void choose(const QString& comboName, const QString& text);
    void press(const QString& keys);
    /// Into whatever has the keyboard.
    void typeText(const QString& text);
    void drop(const QStringList& paths);
    void pickFile(const QString& file);

    void createWorkspace(const QString& name = "Li Na");
    void signIn(const QString& name);
    /// The window locks when the clock has been moved past the idle limit.
    void unlock();
    void enterDemo();
    void reconcile(const QStringList& paths);

    /// The text of every visible label, button, choice and table, a line each. A table's cells are joined by " | ".
    QString screenText() const;
    /// Whether this person has the command, and it would work now.
    bool offers(const QString& commandId) const;
    /// These wait, and print the screen if they give up.
    bool shows(const QString& text) const;
    bool lacks(const QString& text) const;
    bool eventually(const std::function<bool()>& condition) const;

private:
    void await(const QString& what, const std::function<bool()>& condition) const;

    std::atomic<Instant> m_time = now;
    QTemporaryDir m_folder;
    QSettings m_settings;
    std::unique_ptr<ui::Window> m_window;
};

} // namespace recondesk::journeys
