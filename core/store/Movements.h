#pragma once

#include "domain/Correction.h"
#include "domain/Movement.h"
#include "store/Database.h"

/// What the feeds' balances are summed from. The writes belong inside a transaction.
namespace recondesk::store {

/// They count for as long as the run is current.
Result<> insertRunMovements(Database& database, std::int64_t runId, const std::vector<Movement>& movements);
/// Replaces those that came of judging these keys in this feed.
Result<> replaceKeyMovements(Database& database, std::int64_t judgedIn, std::span<const std::int64_t> keyHashes,
                             std::span<const Movement> movements);

/// Both kinds, up to a day.
Result<std::vector<Movement>> movementsOf(Database& database, std::int64_t feedId, Day through);
/// Those of one day that belong to another, where either is among these days.
Result<std::vector<Movement>> shiftedMovements(Database& database, std::int64_t feedId, DayRange days);

struct DatedCorrection {
    Correction correction;
    Day posted;
    Instant handedOver = 0; ///< 0 while it has not been.
};

/// Of every feed, whether or not they still stand.
Result<std::vector<DatedCorrection>> datedCorrections(Database& database, Day through);

} // namespace recondesk::store
