#pragma once

#include "import/ImportDraft.h"
#include "shell/Page.h"
#include "theme/Tokens.h"

class QBoxLayout;
class QComboBox;

namespace recondesk::ui {

class DayRangeEdit;
class JobProgress;
class Label;
class ScrollPane;

/// Shows an ImportDraft: the files as they were recognised, the feed and the days, and the run.
class ImportPage : public Page {
    Q_OBJECT

public:
    ImportPage(const PageContext& context, ImportDraft& draft);
    void refresh() override;

    static void chooseFiles(QWidget* parent, std::function<void(const QStringList&)> chosen);
    /// Says what came of a run.
    static void announce(const std::vector<workflow::RunOutcome>& outcomes, Banner& banner);
    /// One line about the days that were not held. It is empty if all were.
    static std::pair<Tone, QString> summary(std::vector<workflow::RunOutcome> outcomes);
    static void announceRerun(const Result<std::vector<workflow::RunOutcome>>& outcomes, Banner& banner);

signals:
    void dayChosen(std::int64_t feedId, recondesk::Day day);

private:
    QWidget* heldCard();
    QBoxLayout* feedAndDays();
    QWidget* chooseButton(const QString& text, bool primary);
    QWidget* fileCard(const DraftFile& file);
    void setUpColumns(const QString& path);
    void showFiles();
    void showFeeds();

    ImportDraft& m_draft;
    ScrollPane* m_files;
    QComboBox* m_feed;
    DayRangeEdit* m_days;
    Banner* m_notice;
    Label* m_obstacle;
    JobProgress* m_progress;
    QWidget* m_choices = nullptr;
    QWidget* m_footer = nullptr;
    QWidget* m_start = nullptr;
    QAction* m_reconcile = nullptr;
    QAction* m_compare = nullptr;
    QAction* m_setUp = nullptr;
    QAction* m_clear = nullptr;
};

} // namespace recondesk::ui
