#pragma once

#include "workflow/Archiving.h"
#include "workspace/Job.h"

#include <QDialog>

namespace recondesk::ui {

class Banner;
class Button;
class JobProgress;
class Label;
class Table;
class Workspace;

/// The months that have runs, and whether each is archived or can be. It deletes itself when closed.
class ArchivesDialog : public QDialog {
    Q_OBJECT

public:
    ArchivesDialog(Workspace& workspace, QWidget* parent);

private:
    struct Month {
        Day firstDay;
        bool signedOff = false;
        std::optional<workflow::ArchiveEntry> archive;
    };

    void load();
    void showMonths(const std::vector<workflow::ArchiveEntry>& archives);
    Month chosen() const;
    void showOffers();
    /// `work` gives the month that it changed, for which `done` has a %1.
    void perform(const std::function<Result<Day>(workflow::Session&, Progress&)>& work, const QString& done);
    void archive();
    void locate();
    void restore();

    Workspace& m_workspace;
    std::vector<Month> m_months; ///< The latest first.
    Job m_load;
    Job m_work;
    Table* m_list;
    Banner* m_notice;
    Label* m_hint;
    JobProgress* m_progress;
    Button* m_archive;
    Button* m_locate;
    Button* m_restore;
};

} // namespace recondesk::ui
