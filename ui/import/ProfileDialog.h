#pragma once

#include "workflow/Profiles.h"
#include "workspace/Job.h"

#include <QDialog>
#include <QTimer>

class QLineEdit;

namespace recondesk::ui {

class Banner;
class Button;
class ProfileForm;
class Table;

/// Sets up how a file is read, beside what comes of that. It is accepted once the saved profiles have changed.
class ProfileDialog : public QDialog {
    Q_OBJECT

public:
    ProfileDialog(const QString& path, const FeedSettings& settings, Worker& worker, QWidget* parent);

    /// Its rows, days and sums.
    static QStringList facts(const workflow::FileSummary& summary);

private:
    QLayout* footer();
    void look(const std::string& draft, bool afresh);
    void showVerdict();
    void showRows();
    std::string namedProfile() const;
    void change(std::function<Result<>()> work, const QString& done = {});
    void load(const QString& path);

    QString m_path;
    FeedSettings m_settings;
    Worker& m_worker;
    std::optional<workflow::FileProbe> m_probe;
    workflow::FilePreview m_preview;
    std::string m_savedName;
    ProfileForm* m_form;
    Banner* m_verdict;
    Table* m_rows;
    QLineEdit* m_name;
    Button* m_save = nullptr;
    Button* m_export = nullptr;
    Button* m_forget = nullptr;
    QTimer m_pause;
    Job m_looking;
    Job m_changing;
};

} // namespace recondesk::ui
