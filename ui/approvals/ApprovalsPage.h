#pragma once

#include "shell/Page.h"

namespace recondesk::ui {

class ApprovalsPage : public Page {
    Q_OBJECT

public:
    explicit ApprovalsPage(const PageContext& context) : Page(context) {}
    void refresh() override {}
    void showProposal(std::int64_t /*id*/) {}
};

} // namespace recondesk::ui
