#pragma once

#include <string_view>

namespace recondesk::store {

inline constexpr std::string_view closingTables = R"(
CREATE TABLE sign_offs (
    id {id} PRIMARY KEY,
    first_day {code} NOT NULL,
    last_day {code} NOT NULL,
    sha256 {code} NOT NULL,
    open_diffs BIGINT NOT NULL,
    signed_in_audit BIGINT NOT NULL,
    reopened_in_audit BIGINT NOT NULL,
    FOREIGN KEY (sha256) REFERENCES inputs (sha256)
) {table};
)";

} // namespace recondesk::store
