#pragma once

#include "tickets/ActionForm.h"

#include <QCoreApplication>

namespace recondesk::ui {

/// The forms that end proposals, one at a time or many. Each acts on those that were chosen when it opened.
class DecisionForms {
    Q_DECLARE_TR_FUNCTIONS(DecisionForms)

public:
    static void approve(const Chosen& proposals);
    static void reject(const Chosen& proposals);
    static void withdraw(const Chosen& proposals);
};

} // namespace recondesk::ui
