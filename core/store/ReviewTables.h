#pragma once

#include <string_view>

namespace recondesk::store {

// An archive goes by its month's first day. An input may be in several archives, and in the workspace too.
inline constexpr std::string_view reviewTables = R"(
CREATE TABLE archives (
    first_day {code} PRIMARY KEY,
    token {code} NOT NULL,
    path {text} NOT NULL,
    path_from_workspace {text} NOT NULL,
    sha256 {code} NOT NULL,
    byte_count BIGINT NOT NULL,
    user_name {key} NOT NULL,
    archived_at BIGINT NOT NULL
) {table};

CREATE TABLE archived_inputs (
    sha256 {code} NOT NULL,
    first_day {code} NOT NULL,
    PRIMARY KEY (sha256, first_day),
    FOREIGN KEY (sha256) REFERENCES inputs (sha256),
    FOREIGN KEY (first_day) REFERENCES archives (first_day)
) {clustered table};

CREATE TABLE filtered_runs (
    run_id {id} PRIMARY KEY,
    filter_id BIGINT NOT NULL,
    bits INTEGER NOT NULL,
    FOREIGN KEY (run_id) REFERENCES runs (id)
) {table};

CREATE TABLE key_filters (
    filter_id BIGINT NOT NULL,
    bucket INTEGER NOT NULL,
    entries {blob} NOT NULL,
    PRIMARY KEY (filter_id, bucket)
) {table};

CREATE TABLE sample_reviews (
    run_id BIGINT NOT NULL,
    item INTEGER NOT NULL,
    drawn INTEGER NOT NULL,
    wrong INTEGER NOT NULL,
    user_name {key} NOT NULL,
    reviewed_at BIGINT NOT NULL,
    note {text} NOT NULL,
    PRIMARY KEY (run_id, item),
    FOREIGN KEY (run_id) REFERENCES runs (id)
) {clustered table};
)";

} // namespace recondesk::store
