#pragma once

#include "vouchers/Printout.h"
#include "workspace/Job.h"

#include <QDialog>

class QBoxLayout;

namespace recondesk::ui {

class Banner;
class Button;
class JobProgress;
class Label;
class Workspace;

/// Shows vouchers as they will be printed, and prints them or saves them as a PDF. It deletes itself when closed.
class PrintPreview : public QDialog {
    Q_OBJECT

public:
    PrintPreview(QWidget* parent, Workspace& workspace, const std::vector<std::int64_t>& voucherIds);

private:
    class PageView;

    QBoxLayout* topBar();
    void load(const std::vector<std::int64_t>& voucherIds);
    void showPage(int page);
    void askForPdf();
    void askForPrinter();
    void send(const std::function<Result<>(Progress&)>& work, const QString& doing, const QString& done);

    Workspace& m_workspace;
    Printout m_printout;
    int m_page = 0;
    Job m_job;
    PageView* m_view;
    Banner* m_banner;
    JobProgress* m_progress;
    Label* m_position;
    std::array<Button*, 2> m_papers{};
    Button* m_previous = nullptr;
    Button* m_next = nullptr;
    Button* m_save;
    Button* m_print;
};

} // namespace recondesk::ui
