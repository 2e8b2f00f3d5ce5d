#include "store/ReportQueries.h"

namespace recondesk::store {
namespace {

Result<std::vector<DiffFate>> fatesWhere(Database& database, const std::string& condition, const Values& values) {
    // Naming both values of is_open lets the index of days serve.
    return database.collect(
        "SELECT d.id, d.closed_at, r.run_day, (SELECT MAX(logged_at) FROM audit WHERE object_kind = 'diff' AND "
        "object_id = d.id AND action IN ('proposed', 'resolved')) FROM diffs d LEFT JOIN runs r ON r.id = "
        "d.closed_by_run WHERE d.is_open IN (0, 1) AND d.feed_id = ? AND " +
            condition + " ORDER BY d.run_day, d.id",
        values, [](Row& row) {
            DiffFate fate{row.integer(), row.integer()};
            if (const auto day = Day::parse(row.text())) {
                fate.closingDay = *day;
            }
            fate.answeredAt = row.integer();
            return fate;
        });
}

} // namespace

Result<std::vector<DiffFate>> diffsOfDays(Database& database, std::int64_t feedId, DayRange days) {
    return fatesWhere(database, "d.run_day BETWEEN ? AND ?", {feedId, days.from, days.to});
}

Result<std::vector<DiffFate>> diffsOpenAfter(Database& database, std::int64_t feedId, Day day, Instant end) {
    return fatesWhere(database,
                      "d.run_day <= ? AND (d.is_open = 1 OR r.run_day > ? OR (r.id IS NULL AND d.closed_at >= ?))",
                      {feedId, day, day, end});
}

Result<std::vector<std::int64_t>> vouchersDated(Database& database, DayRange days) {
    return database.collect(
        "SELECT id FROM vouchers WHERE voucher_date BETWEEN ? AND ? ORDER BY in_period, sequence_no",
        {days.from, days.to}, &Row::integer);
}

Result<std::vector<std::int64_t>> proposalsMade(Database& database, TimeSpan span) {
    return database.collect(
        "SELECT id FROM proposals WHERE proposed_at >= ? AND proposed_at < ? AND due_at <> 0 ORDER BY id",
        {span.begin, span.end}, &Row::integer);
}

Result<std::pair<std::int64_t, std::int64_t>> auditStretch(Database& database, DayRange days, TimeSpan span) {
    return database.first(
        "SELECT MIN(id), MAX(id) FROM audit WHERE (logged_at >= ? AND logged_at < ?) OR (object_kind = 'run' AND "
        "object_id IN (SELECT id FROM runs WHERE run_day BETWEEN ? AND ?)) OR (object_kind = 'diff' AND object_id IN "
        "(SELECT id FROM diffs WHERE run_day BETWEEN ? AND ?))",
        {span.begin, span.end, days.from, days.to, days.from, days.to},
        [](Row& row) { return std::pair<std::int64_t, std::int64_t>{row.integer(), row.integer()}; });
}

} // namespace recondesk::store
