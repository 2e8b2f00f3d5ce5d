#pragma once

#include "widgets/Layout.h"
#include "workflow/Browse.h"
#include "workspace/Job.h"

namespace recondesk::ui {

class Workspace;

/// One diff: what is wrong, the evidence, the trade's other diffs and the history.
class DiffPane : public ScrollPane {
    Q_OBJECT

public:
    explicit DiffPane(Workspace& workspace);

    /// 0 for none.
    void open(std::int64_t id);
    /// Of the diff on the screen.
    const QString& tradeNumber() const { return m_tradeNumber; }

private:
    void showDetail(const workflow::DiffDetail& detail);
    QBoxLayout* otherDiffs(const std::vector<StoredDiff>& others);
    QBoxLayout* history(const workflow::DiffDetail& detail);

    Workspace& m_workspace;
    QString m_tradeNumber;
    Job m_load;
};

} // namespace recondesk::ui
