#pragma once

#include "domain/Balances.h"
#include "domain/Settings.h"

#include <span>

namespace recondesk::store {
class Database;
}

/// These two read several tables, so call them inside a snapshot or an act.
namespace recondesk::workflow {

/// For each of these days, a proof for each currency. They take the runs of that day and before, and the vouchers
/// that are dated up to it.
Result<std::vector<std::vector<BalanceProof>>> balanceProofs(store::Database& database, const Settings& settings,
                                                             std::int64_t feedId, std::span<const Day> days);

/// Those that are filed on one of these days, or belong to one.
Result<std::vector<PeriodShift>> periodShifts(store::Database& database, std::int64_t feedId, DayRange days);

} // namespace recondesk::workflow
