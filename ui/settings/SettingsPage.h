#pragma once

#include "shell/Page.h"

namespace recondesk::ui {

class SettingsPage : public Page {
    Q_OBJECT

public:
    explicit SettingsPage(const PageContext& context) : Page(context) {}
    void refresh() override {}
};

} // namespace recondesk::ui
