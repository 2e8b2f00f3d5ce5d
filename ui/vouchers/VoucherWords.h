#pragma once

#include "domain/Proposal.h"
#include "text/Cell.h"

#include <QCoreApplication>

namespace recondesk::ui {

/// Vouchers in the installed language. Safe on any thread.
class VoucherWords {
    Q_DECLARE_TR_FUNCTIONS(VoucherWords)

public:
    /// How far it has come towards the real ledger.
    static Mark delivery(const Proposal& voucher);
    static QString approvers(const Proposal& voucher);
    static QString vouchers(std::int64_t count);
    static QString requests(std::int64_t count);
    /// Such as 2026-09, for 202609.
    static QString period(const std::string& period);

    static Cells sheetHeader();
    /// A row for each line.
    static std::vector<Cells> sheetRows(const Proposal& voucher);
};

} // namespace recondesk::ui
