#include "store/DayCounts.h"

namespace recondesk::store {

Result<std::vector<RunMark>> runMarks(Database& database) {
    return database.collect("SELECT feed_id, run_day, kind, CASE WHEN COALESCE(current_for, held_for) IS NULL THEN 0 "
                            "ELSE 1 END, step_id, stored_in_audit, trades, waiting FROM runs ORDER BY id",
                            {}, [](Row& row) {
                                return RunMark{row.integer(), row.day(),     row.code<RunKind>(), row.flag(),
                                               row.integer(), row.integer(), row.integer(),       row.flag()};
                            });
}

Result<std::vector<DiffLife>> diffLives(Database& database) {
    const std::string columns = "feed_id, run_day, diff_type, raised_in_audit, closed_in_audit";
    return database.collect("SELECT " + columns + ", COUNT(*) FROM diffs GROUP BY " + columns, {}, [](Row& row) {
        return DiffLife{row.integer(), row.day(), row.code<DiffType>(), row.integer(), row.integer(), row.integer()};
    });
}

} // namespace recondesk::store
