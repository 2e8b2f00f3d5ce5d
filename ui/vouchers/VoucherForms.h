#pragma once

#include "domain/Proposal.h"
#include "shell/Page.h"

#include <QCoreApplication>

namespace recondesk::ui {

/// Each form shows the voucher that approval would post, and asks why, before anything is proposed.
class VoucherForms {
    Q_DECLARE_TR_FUNCTIONS(VoucherForms)

public:
    static void cancel(QWidget* parent, const PageContext& context, const Proposal& voucher);
    static void clear(QWidget* parent, const PageContext& context, const std::vector<std::int64_t>& itemIds);

private:
    class DraftForm;
};

} // namespace recondesk::ui
