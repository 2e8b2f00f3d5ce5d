#pragma once

#include "domain/SignOff.h"
#include "shell/Page.h"
#include "workflow/Closing.h"

#include <QCoreApplication>

namespace recondesk::ui {

class ClosingForms {
    Q_DECLARE_TR_FUNCTIONS(ClosingForms)

public:
    /// Shows what is still open, and asks whether to sign.
    static void signOff(QWidget* parent, const PageContext& context, const workflow::Signing& signing,
                        const workflow::SignOffPlan& plan, const std::vector<StoredDiff>& firstOpen);
    /// `signOffs` are all the workspace's.
    static void reopen(QWidget* parent, const PageContext& context, DayRange days,
                       const std::vector<SignOff>& signOffs);

private:
    static QString scopeOf(const workflow::SignOffPlan& plan);
    static QLayout* openItems(const PageContext& context, const workflow::SignOffPlan& plan,
                              const std::vector<StoredDiff>& firstOpen);
};

} // namespace recondesk::ui
