#pragma once

#include "domain/Alert.h"
#include "shell/Page.h"
#include "theme/Paint.h"
#include "workflow/Backlog.h"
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

private:
    struct Figures : workflow::Overview, workflow::Backlog {};

    static Result<Figures> load(workflow::Session& session, std::optional<std::int64_t> feedId);
    static Mark markOf(const Convergence& verdict);

    void seekAdvice();
    void showFigures();
    QLayout* headline();
    QWidget* blockers();
    QWidget* byFeed();
    QWidget* byType();
    QWidget* autoFixes();
    QWidget* diffRates();
    QWidget* deadlines();
    QWidget* suspense();

    void openBlocker(const Blocker& blocker);
    void showOpenAtClose(std::optional<std::int64_t> feedId, EnumSet<DiffType> types, Day day, std::int64_t close);
    void openDay(const BusinessDay& day);

    ScrollPane* m_body;
    Figures m_figures;
    std::vector<GraceAdvice> m_advice; ///< The first is shown.
    Job m_load;
    Job m_advise;
};

} // namespace recondesk::ui
