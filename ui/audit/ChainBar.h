#pragma once

#include "domain/Audit.h"
#include "shell/Page.h"
#include "workspace/Job.h"

namespace recondesk::ui {

class Button;
class JobProgress;
class Label;

/// The head of the hash chain, and the check of all that the chain vouches for.
class ChainBar : public QWidget {
    Q_OBJECT

public:
    explicit ChainBar(const PageContext& context);

    void refresh();

signals:
    /// Someone wants to see the row where the chain breaks.
    void rowChosen(std::int64_t id);

private:
    QLayout* tools();
    void askForHead();
    void verify(const std::string& knownHead);
    void showVerdict(const Result<Verification>& checked, bool againstHead);
    void setBusy(bool busy);

    PageContext m_context;
    Label* m_title;
    Label* m_head;
    Banner* m_verdict;
    Button* m_showBreak;
    std::int64_t m_brokenRow = 0;
    QList<QAction*> m_checks;
    Job m_load;
    Job m_verify;
    JobProgress* m_progress;
};

} // namespace recondesk::ui
