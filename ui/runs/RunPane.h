#pragma once

#include "domain/Feed.h"
#include "shell/Page.h"
#include "theme/Paint.h"
#include "widgets/Layout.h"
#include "workflow/Browse.h"
#include "workspace/Job.h"

namespace recondesk::ui {

/// One feed's day: its run's counts, proof and inputs, and the runs that it replaced.
class RunPane : public ScrollPane {
    Q_OBJECT

public:
    explicit RunPane(const PageContext& context);

    /// `runs` are the day's, the oldest first.
    void showDay(const std::vector<Run>& runs, const Mark& state);
    void showNoRun(const Feed& feed, Day day);

private:
    void open(std::int64_t runId);
    void showDetail(const workflow::RunDetail& detail);
    QBoxLayout* proofTable(const workflow::RunDetail& detail, const Proof& proof);
    QBoxLayout* versions();
    static QWidget* counts(const RunCounts& counts);
    static QBoxLayout* inputs(const std::vector<RunFile>& files);

    PageContext m_context;
    QAction* m_showDiffs;
    std::vector<Run> m_runs;
    Mark m_state;
    Job m_load;
};

} // namespace recondesk::ui
