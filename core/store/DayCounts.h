#pragma once

#include "domain/Run.h"
#include "store/Database.h"

/// What convergence is worked out from. Moments are audit rows' ids, which no clock can put out of order.
namespace recondesk::store {

struct RunMark {
    std::int64_t feedId = 0;
    Day day;
    RunKind kind{};
    bool standing = false; ///< It is the day's current run, or its hold.
    std::int64_t step = 0; ///< The same for days that were run in one step.
    std::int64_t moment = 0;
    std::int64_t trades = 0;
    bool waiting = false;
};
/// Oldest first.
Result<std::vector<RunMark>> runMarks(Database& database);

/// Diffs of one day and type that were raised together and closed together.
struct DiffLife {
    std::int64_t feedId = 0;
    Day day;
    DiffType type{};
    std::int64_t raised = 0;
    std::int64_t closed = 0; ///< 0 while they are open.
    std::int64_t count = 0;
};
Result<std::vector<DiffLife>> diffLives(Database& database);

} // namespace recondesk::store
