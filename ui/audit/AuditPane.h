#pragma once

#include "domain/Audit.h"
#include "shell/Page.h"
#include "widgets/Layout.h"
#include "workspace/Job.h"

namespace recondesk::ui {

/// One audit row: who did what and why, with the values before and after.
class AuditPane : public ScrollPane {
    Q_OBJECT

public:
    explicit AuditPane(const PageContext& context);

    /// 0 for none.
    void open(std::int64_t id);

private:
    void showRow(const AuditRow& row);
    void openSubject();

    PageContext m_context;
    AuditRow m_row;
    QAction* m_open;
    QAction* m_only;
    Job m_load;
};

} // namespace recondesk::ui
