#pragma once

#include "store/Database.h"

/// What reports ask of the pool, the journal and the audit trail.
namespace recondesk::store {

/// When a diff was dealt with.
struct DiffFate {
    std::int64_t id = 0;
    Instant closedAt = 0;          ///< 0 while it is open.
    std::optional<Day> closingDay; ///< Of the run that closed it, if one did.
    Instant answeredAt = 0;        ///< When a person last proposed a fix for it or resolved it, or 0.
};

/// These two are by day, then by age.
Result<std::vector<DiffFate>> diffsOfDays(Database& database, std::int64_t feedId, DayRange days);
/// Those of that day or before that no run up to it closed, and nothing else before `end`.
Result<std::vector<DiffFate>> diffsOpenAfter(Database& database, std::int64_t feedId, Day day, Instant end);

/// By number.
Result<std::vector<std::int64_t>> vouchersDated(Database& database, DayRange days);
/// Those with a deadline, oldest first.
Result<std::vector<std::int64_t>> proposalsMade(Database& database, TimeSpan span);

/// The first and the last audit row that was written in `span`, or is about a run or a diff of these days. Both are 0
/// if there is none.
Result<std::pair<std::int64_t, std::int64_t>> auditStretch(Database& database, DayRange days, TimeSpan span);

} // namespace recondesk::store
