#include "store/DayCounts.h"

#include "domain/Vectors.h"

#include <set>

namespace recondesk::store {
namespace {

const std::string lifeColumns = "feed_id, run_day, diff_type, raised_in_audit, closed_since, looped, auto_fixed";

DiffLife readLife(Row& row) {
    return {row.integer(), row.day(), row.code<DiffType>(), row.integer(), row.integer(), row.flag(), row.flag()};
}

} // namespace

Result<std::vector<RunMark>> runMarks(Database& database) {
    return database.collect("SELECT feed_id, run_day, kind, CASE WHEN COALESCE(current_for, held_for) IS NULL THEN 0 "
                            "ELSE 1 END, step_id, stored_in_audit, trades, waiting FROM runs ORDER BY id",
                            {}, [](Row& row) {
                                return RunMark{row.integer(), row.day(),     row.code<RunKind>(), row.flag(),
                                               row.integer(), row.integer(), row.integer(),       row.flag()};
                            });
}

Result<DiffCounts> diffCounts(Database& database) {
    DiffCounts counts;
    RD_CHECK(database.query("SELECT " + lifeColumns + ", counted FROM diff_counts", {}, [&](Row& row) {
        const DiffLife life = readLife(row);
        counts[life] = row.integer();
    }));
    return counts;
}

Result<> addToCounts(Database& database, const DiffCounts& changes) {
    const std::string ofLife = " WHERE feed_id = ? AND run_day = ? AND diff_type = ? AND raised_in_audit = ? AND "
                               "closed_since = ? AND looped = ? AND auto_fixed = ?";
    for (const auto& [life, change] : changes) {
        const Values key{life.feedId, life.day, life.type, life.raised, life.closedSince, life.looped, life.autoFixed};
        Values values{change};
        append(values, key);
        RD_TRY(const std::int64_t rows,
               database.execute("UPDATE diff_counts SET counted = counted + ?" + ofLife, values));
        if (rows == 0) {
            RD_CHECK(database.insert("diff_counts (counted, " + lifeColumns + ')', values));
        } else if (change < 0) {
            RD_CHECK(database.execute("DELETE FROM diff_counts" + ofLife + " AND counted = 0", key));
        }
    }
    return {};
}

Result<std::int64_t> lastRunMoment(Database& database, std::int64_t feedId) {
    return database.first("SELECT MAX(stored_in_audit) FROM runs WHERE feed_id = ?", {feedId}, &Row::integer);
}

Result<std::optional<DiffLife>> firstMiscount(Database& database) {
    RD_TRY(const auto runs, runMarks(database));
    std::map<std::int64_t, std::set<std::int64_t, std::greater<>>> momentsByFeed;
    for (const RunMark& run : runs) {
        momentsByFeed[run.feedId].insert(run.moment);
    }
    RD_TRY(DiffCounts surplus, diffCounts(database));
    RD_CHECK(database.query("SELECT feed_id, run_day, diff_type, raised_in_audit, closed_in_audit, looped, CASE WHEN "
                            "status = 'auto_fixed' THEN 1 ELSE 0 END, COUNT(*) FROM diffs GROUP BY 1, 2, 3, 4, 5, 6, 7",
                            {}, [&](Row& row) {
                                DiffLife life = readLife(row);
                                const auto& moments = momentsByFeed[life.feedId];
                                const auto run = moments.lower_bound(life.closedSince);
                                life.closedSince = run != moments.end() ? *run : 0;
                                surplus[life] -= row.integer();
                            }));
    std::erase_if(surplus, [](const auto& each) { return each.second == 0; });
    return surplus.empty() ? std::nullopt : std::optional(surplus.begin()->first);
}

} // namespace recondesk::store
