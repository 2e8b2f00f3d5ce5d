#pragma once

#include "domain/Diff.h"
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

/// What diffs that are counted together share.
struct DiffLife {
    std::int64_t feedId = 0;
    Day day;
    DiffType type{};
    std::int64_t raised = 0;
    /// 0 while they are open, and then the moment of their feed's last run up to their closing. A day closes only at a
    /// run, so that tells enough, and diffs that are closed one by one still share a row.
    std::int64_t closedSince = 0;
    bool looped = false;
    bool autoFixed = false;

    auto operator<=>(const DiffLife&) const = default;
};
using DiffCounts = std::map<DiffLife, std::int64_t>;

Result<DiffCounts> diffCounts(Database& database);
/// In the transaction that changes the diffs.
Result<> addToCounts(Database& database, const DiffCounts& changes);
/// DiffLife::closedSince for a diff that is closed now.
Result<std::int64_t> lastRunMoment(Database& database, std::int64_t feedId);
/// Counts the diffs themselves, and gives the first life whose stored count differs.
Result<std::optional<DiffLife>> firstMiscount(Database& database);

} // namespace recondesk::store
