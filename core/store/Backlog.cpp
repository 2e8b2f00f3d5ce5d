#include "store/Backlog.h"

#include "domain/Audit.h"
#include "store/Deliveries.h"
#include "store/Lists.h"

namespace recondesk::store {
namespace {

Result<std::int64_t> count(Database& database, std::optional<std::int64_t> feedId, Condition query) {
    if (feedId) {
        query.add("feed_id = ?", {*feedId});
    }
    return database.first(query.sql, query.values, &Row::integer);
}

} // namespace

Result<std::int64_t> countLoops(Database& database, std::optional<std::int64_t> feedId) {
    return count(database, feedId, {"SELECT SUM(counted) FROM diff_counts WHERE closed_since = 0 AND looped = 1"});
}

Result<std::int64_t> countLateApprovals(Database& database, std::optional<std::int64_t> feedId, Instant now) {
    return count(database, feedId,
                 {"SELECT COUNT(*) FROM proposals WHERE status = 'pending' AND due_at BETWEEN 1 AND ?", {now}});
}

Result<std::int64_t> countInOutboxSince(Database& database, std::optional<std::int64_t> feedId, Instant since) {
    return count(database, feedId,
                 {"SELECT COUNT(*) FROM outbox o JOIN proposals p ON p.id = o.proposal_id WHERE " +
                      std::string(isWaiting) +
                      " AND (SELECT MAX(approved_at) FROM approvals a WHERE a.proposal_id = o.proposal_id) <= ?",
                  {since}});
}

Result<std::int64_t> countInSuspenseSince(Database& database, std::optional<std::int64_t> feedId, Instant since) {
    return count(database, feedId,
                 {"SELECT COUNT(*) FROM suspense_items WHERE settled_by = 0 AND opened_at <= ?", {since}});
}

Result<std::vector<Day>> reviewedDays(Database& database, std::int64_t feedId) {
    return database.collect("SELECT run_day FROM runs r WHERE feed_id = ? AND EXISTS (SELECT 1 FROM audit WHERE "
                            "object_kind = ? AND object_id = r.id AND action = ?) ORDER BY run_day",
                            {feedId, AuditObject::Run, AuditAction::SampleReviewed}, &Row::day);
}

} // namespace recondesk::store
