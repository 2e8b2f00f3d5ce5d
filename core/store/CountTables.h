#pragma once

#include <string_view>

namespace recondesk::store {

// diff_counts sums up diffs, so that convergence and the list of runs need not read them. See store/DayCounts.h.
inline constexpr std::string_view countTables = R"(
CREATE TABLE diff_counts (
    feed_id BIGINT NOT NULL,
    run_day {code} NOT NULL,
    diff_type {code} NOT NULL,
    raised_in_audit BIGINT NOT NULL,
    closed_since BIGINT NOT NULL,
    looped INTEGER NOT NULL,
    auto_fixed INTEGER NOT NULL,
    counted BIGINT NOT NULL,
    PRIMARY KEY (feed_id, run_day, diff_type, raised_in_audit, closed_since, looped, auto_fixed)
) {clustered table};
)";

} // namespace recondesk::store
