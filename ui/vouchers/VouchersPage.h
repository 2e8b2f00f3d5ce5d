#pragma once

#include "shell/Page.h"

namespace recondesk::ui {

class VouchersPage : public Page {
    Q_OBJECT

public:
    explicit VouchersPage(const PageContext& context) : Page(context) {}
    void refresh() override {}
    void showVoucher(std::int64_t /*id*/) {}
};

} // namespace recondesk::ui
