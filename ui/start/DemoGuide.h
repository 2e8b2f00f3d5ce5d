#pragma once

#include "shell/Page.h"
#include "workspace/Job.h"

namespace recondesk::ui {

class Button;
class Label;

/// A strip that leads a newcomer through the demo's last fix, a step at a time. It is hidden while it has no step.
class DemoGuide : public QWidget {
    Q_OBJECT

public:
    explicit DemoGuide(const PageContext& context);

    /// Whether one diff at most is open, so that the Overview is the page to start on.
    static bool nearlyDone(const Workspace& workspace);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Standing;
    struct Step {
        QString title;
        QString text;
        QString verb;
        std::function<void()> take;
    };

    void refresh();
    std::optional<Step> stepAt(const Standing& standing) const;
    void present(const Step& step);

    PageContext m_context;
    Label* m_title;
    Label* m_text;
    Button* m_button;
    std::function<void()> m_take;
    bool m_dismissed = false;
    Job m_load;
};

} // namespace recondesk::ui
