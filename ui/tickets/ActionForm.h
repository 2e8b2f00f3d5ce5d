#pragma once

#include "shell/Page.h"
#include "tickets/Preview.h"
#include "widgets/Forms.h"
#include "workspace/Job.h"

namespace recondesk::ui {

class Label;

/// The diffs or proposals that a person has chosen, and where.
struct Chosen {
    QWidget* parent = nullptr;
    PageContext context;
    Preview::Ids ids;
    Preview::Load load = nullptr;
    /// Called once the action has been taken, whatever came of each item.
    std::function<void()> done;
};

/// Asks before an action on one item or many. It shows their count and sum first, and afterwards what became of each.
class ActionForm : public FormDialog {
    Q_OBJECT

public:
    /// Makes the action from the fields. It gives none if it has refused them.
    using Prepare = std::function<Action()>;
    /// What the page's banner says once a single item is done.
    using Tell = std::function<QString(const QString& label, const workflow::Outcome& outcome)>;

    ActionForm(Chosen chosen, const QString& title, const QString& verb, QBoxLayout* fields);
    void ask(Prepare prepare, Tell tell = {});

private:
    void loadPreview();
    void submit();
    void conclude(const Result<workflow::Outcomes>& outcomes);

    Chosen m_chosen;
    Label* m_heading;
    Label* m_sums;
    Prepare m_prepare;
    Tell m_tell;
    Preview m_preview;
    bool m_submitsOnceShown = false;
    Job m_load;
};

} // namespace recondesk::ui
