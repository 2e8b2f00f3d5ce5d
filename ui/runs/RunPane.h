#pragma once

#include "runs/FeedDays.h"
#include "shell/Page.h"
#include "widgets/Layout.h"
#include "workflow/Browse.h"
#include "workspace/Job.h"

namespace recondesk::ui {

/// One feed's day: its run's counts and proof or why it is held, its sample, its inputs, and the runs that it replaced.
class RunPane : public ScrollPane {
    Q_OBJECT

public:
    explicit RunPane(const PageContext& context);

    void showDay(const FeedDay& day);

private:
    struct Detail : workflow::RunDetail {
        std::vector<SampledTrade> sample;

        bool threeWay() const { return std::ranges::contains(files, Source::Upstream, &RunFile::source); }
    };

    void showNoRun();
    void open(std::int64_t runId);
    void showDetail(const Detail& detail);
    /// Why the run was held, or let through. Null for an ordinary one.
    QLayout* explanation(const Run& run) const;
    QBoxLayout* proofTable(const Detail& detail, const Proof& proof);
    QBoxLayout* shiftTable(const std::vector<PeriodShift>& shifts);
    QBoxLayout* sampleCard(const Detail& detail);
    QBoxLayout* versions();
    static QWidget* counts(const RunCounts& counts);
    static QBoxLayout* inputs(const std::vector<RunFile>& files);

    PageContext m_context;
    QAction* m_showDiffs;
    QAction* m_review;
    std::function<void()> m_openSample;
    FeedDay m_day;
    Job m_load;
};

} // namespace recondesk::ui
