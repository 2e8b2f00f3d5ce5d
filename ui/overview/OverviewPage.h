#pragma once

#include "shell/Page.h"
#include "theme/Paint.h"
#include "workflow/Books.h"
#include "workflow/Overview.h"
#include "workspace/Job.h"

namespace recondesk::ui {

class ScrollPane;

/// Whether the books are done and, if not, what stands in the way.
class OverviewPage : public Page {
    Q_OBJECT

public:
    explicit OverviewPage(const PageContext& context);
    void refresh() override;

signals:
    void dayChosen(std::int64_t feedId, recondesk::Day day);

private:
    struct Figures : workflow::Overview {
        std::int64_t late = 0; ///< Open diffs past their deadline.
        std::vector<workflow::AgeBand> suspense;
    };

    static Result<Figures> load(workflow::Session& session, std::optional<std::int64_t> feedId);
    static Mark markOf(const Convergence& verdict);

    void showFigures();
    QLayout* headline();
    QWidget* blockers();
    QWidget* byFeed();
    QWidget* byType();
    QWidget* diffRate() const;
    QWidget* deadlines();
    QWidget* suspense();

    void openBlocker(const Blocker& blocker);
    void openDay(const BusinessDay& day);

    ScrollPane* m_body;
    Figures m_figures;
    Job m_load;
};

} // namespace recondesk::ui
