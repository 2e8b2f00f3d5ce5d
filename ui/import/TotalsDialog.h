#pragma once

#include "text/Cell.h"
#include "workflow/Totals.h"
#include "workspace/Job.h"

#include <QDialog>

namespace recondesk::ui {

class Banner;
class Button;
class ImportDraft;
class JobProgress;
class Table;

/// Compares the counts and sums of an import's files. It deletes itself when closed.
class TotalsDialog : public QDialog {
    Q_OBJECT

public:
    TotalsDialog(const ImportDraft& draft, Worker& worker, QWidget* parent);

private:
    void showVerdict();
    void showLines();
    static Cells cellsOf(const workflow::TotalsLine& line);

    workflow::TotalsCheck m_check;
    Job m_job;
    Banner* m_verdict;
    JobProgress* m_progress;
    Button* m_all;
    Table* m_lines;
};

} // namespace recondesk::ui
