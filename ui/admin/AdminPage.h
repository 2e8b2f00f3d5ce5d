#pragma once

#include "shell/Page.h"
#include "workspace/Job.h"

namespace recondesk::ui {

class Table;

/// Lists the users and the feeds, and adds more.
class AdminPage : public Page {
    Q_OBJECT

public:
    explicit AdminPage(const PageContext& context);
    void refresh() override;

private:
    Table* m_users;
    Table* m_feeds;
    Job m_load;
};

} // namespace recondesk::ui
