#pragma once

#include "domain/Alert.h"
#include "shell/Page.h"
#include "widgets/Button.h"
#include "workspace/Job.h"

namespace recondesk::ui {

/// Counts the alerts of every feed, and lists them when it is pressed. It looks again at each change and each patrol.
class Bell : public Button {
    Q_OBJECT

public:
    explicit Bell(const PageContext& context);

signals:
    void looked(const std::vector<recondesk::Alert>& alerts);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void look();
    void showList();

    PageContext m_context;
    std::vector<Alert> m_alerts;
    Job m_load;
};

} // namespace recondesk::ui
