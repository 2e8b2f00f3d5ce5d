#pragma once

#include "shell/Page.h"

namespace recondesk::ui {

class ReportsPage : public Page {
public:
    explicit ReportsPage(const PageContext& context) : Page(context) {}
    void refresh() override {}
};

} // namespace recondesk::ui
