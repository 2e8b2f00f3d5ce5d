#pragma once

#include "formats/Trailer.h"

namespace recondesk::formats {

/// What a row did to its file's running balance, in minor units.
struct BalanceStep {
    std::uint64_t offset = 0;
    WideSum change = 0;
    std::optional<std::int64_t> after;
    Currency currency;
};

/// What a file's rows really come to.
struct ControlSums {
    std::vector<WideSum> totals; ///< In billionths, for each of the stated totals.
    WideSum net = 0;             ///< Of the amount column, with money out taken off.
    MoneySums balance;
    std::vector<BalanceStep> steps; ///< In the file's order.

    /// Of rows that chain, either way, only the first, the last and the sum of those between are kept.
    void add(const BalanceStep& step);
    void add(const ControlSums& other);
};

/// One fault for each total that is off.
std::vector<Fault> compareTotals(std::span<const StatedTotal> totals, const ControlSums& sums);
/// One fault for each break in a currency's running balance. The rows may run in either direction, or in none.
std::vector<Fault> checkBalances(const std::vector<BalanceStep>& steps);

} // namespace recondesk::formats
