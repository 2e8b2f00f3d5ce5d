#pragma once

#include "domain/Audit.h"
#include "shell/Page.h"

namespace recondesk::ui {

class AuditPage : public Page {
    Q_OBJECT

public:
    explicit AuditPage(const PageContext& context) : Page(context) {}
    void refresh() override {}
    void browse(const AuditFilter& /*filter*/) {}
};

} // namespace recondesk::ui
