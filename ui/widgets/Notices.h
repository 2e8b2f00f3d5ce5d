#pragma once

#include "domain/Error.h"
#include "theme/Paint.h"

#include <QCoreApplication>
#include <QTimer>
#include <QWidget>

class QBoxLayout;
class QProgressBar;

namespace recondesk::ui {

class Job;
class Label;

/// A message in place. It is hidden while it has none.
class Banner : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(Banner)

public:
    enum Closing : std::uint8_t { Stays, Dismissable };
    explicit Banner(Closing closing = Stays);

    /// Empty text hides it.
    void say(Tone tone, const QString& text);
    void report(const Error& error);
    void clear() { say(Tone::Neutral, {}); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone m_tone = Tone::Neutral;
    Label* m_text;
};

/// A Banner that says one thing.
QWidget* notice(Tone tone, const QString& text);

/// What stands in place of an empty view: why it is empty, and what comes next.
QBoxLayout* emptyView(const Mark& heading, const QString& nextStep, QWidget* button = nullptr);

/// For a page with no run to show. `import` is null for a person who may not import.
QBoxLayout* noRunsView(QAction* import);
QBoxLayout* errorView(const Error& error);

/// Follows a job, with a button that cancels it. It is hidden while the job is not running.
class JobProgress : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(JobProgress)

public:
    explicit JobProgress(Job& job);
    /// Call it when the job starts and when it ends. Without a title, it names the job's stage.
    void follow(const QString& title = {});

private:
    void poll();

    Job& m_job;
    QString m_title;
    Label* m_stage;
    QProgressBar* m_bar;
    QTimer m_timer;
};

} // namespace recondesk::ui
