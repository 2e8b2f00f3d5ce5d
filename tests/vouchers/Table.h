#pragma once

#include "domain/Proposal.h"
#include "vouchers/Exports.h"

namespace recondesk::test {

/// A row of the voucher table, given for money in. For money out, every amount and fee is negated.
struct TableRow {
    std::string name;
    Rows ledger;
    Rows channel;
    Rows orders;
    /// The drafted entries: in, out, in with fees, out with fees. Empty where there is then nothing to fix.
    std::array<std::string, 4> entries;
    FixOptions options;
    bool paidThroughOtherFeed = false;
};

const std::vector<TableRow>& voucherTable();

/// Adds the row's records, for money in with a sign of 1 and out with -1.
void addRecords(Exports& exports, const Key& key, const TableRow& row, int sign);

} // namespace recondesk::test
