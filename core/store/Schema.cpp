#include "store/Schema.h"

#include <algorithm>
#include <array>

namespace recondesk::store {
namespace {

// Times are seconds since 1970 in UTC, days are YYYY-MM-DD, and money is in minor units.
// {key} and {text} compare byte for byte on every database.
constexpr std::string_view firstFormat = R"(
CREATE TABLE recondesk_counters (name {key} PRIMARY KEY, counted BIGINT NOT NULL) {table};
INSERT INTO recondesk_counters VALUES ('format', 0), ('users', 0), ('feeds', 0), ('runs', 0), ('diffs', 0);

CREATE TABLE users (
    id {id} PRIMARY KEY,
    name {key} NOT NULL UNIQUE,
    password_hash {key} NOT NULL,
    roles INTEGER NOT NULL
) {table};

CREATE TABLE feeds (
    id {id} PRIMARY KEY,
    name {key} NOT NULL UNIQUE,
    time_zone {key} NOT NULL,
    currency {code} NOT NULL,
    grace_seconds BIGINT NOT NULL,
    delay_window_seconds BIGINT NOT NULL,
    revision BIGINT NOT NULL
) {table};

CREATE TABLE inputs (sha256 {code} PRIMARY KEY, byte_count BIGINT NOT NULL) {table};

CREATE TABLE input_blocks (
    sha256 {code} NOT NULL,
    block INTEGER NOT NULL,
    line_feeds_before BIGINT NOT NULL,
    packed {blob} NOT NULL,
    PRIMARY KEY (sha256, block),
    FOREIGN KEY (sha256) REFERENCES inputs (sha256)
) {table};

CREATE TABLE runs (
    id {id} PRIMARY KEY,
    feed_id BIGINT NOT NULL,
    run_day {code} NOT NULL,
    current_for {code},
    user_id BIGINT NOT NULL,
    run_at BIGINT NOT NULL,
    span_begin BIGINT NOT NULL,
    span_end BIGINT NOT NULL,
    input_digest {code} NOT NULL,
    three_way INTEGER NOT NULL,
    index_bits INTEGER NOT NULL,
    trades BIGINT NOT NULL,
    matched BIGINT NOT NULL,
    in_transit BIGINT NOT NULL,
    raised BIGINT NOT NULL,
    false_alarms BIGINT NOT NULL,
    superseded BIGINT NOT NULL,
    UNIQUE (feed_id, current_for),
    FOREIGN KEY (feed_id) REFERENCES feeds (id),
    FOREIGN KEY (user_id) REFERENCES users (id)
) {table};

CREATE TABLE run_files (
    run_id BIGINT NOT NULL,
    file_no INTEGER NOT NULL,
    source {code} NOT NULL,
    name {text} NOT NULL,
    format {text} NOT NULL,
    profile {text} NOT NULL,
    encoding {key} NOT NULL,
    sha256 {code} NOT NULL,
    row_count BIGINT NOT NULL,
    totals_checked INTEGER NOT NULL,
    PRIMARY KEY (run_id, file_no),
    FOREIGN KEY (run_id) REFERENCES runs (id),
    FOREIGN KEY (sha256) REFERENCES inputs (sha256)
) {table};

CREATE TABLE run_lists (
    run_id BIGINT NOT NULL,
    name {code} NOT NULL,
    page INTEGER NOT NULL,
    packed {blob} NOT NULL,
    PRIMARY KEY (run_id, name, page),
    FOREIGN KEY (run_id) REFERENCES runs (id)
) {table};

CREATE TABLE key_prints (
    run_id BIGINT NOT NULL,
    bucket INTEGER NOT NULL,
    entries {blob} NOT NULL,
    PRIMARY KEY (run_id, bucket),
    FOREIGN KEY (run_id) REFERENCES runs (id)
) {clustered table};

CREATE TABLE key_places (
    run_id BIGINT NOT NULL,
    bucket INTEGER NOT NULL,
    entries {blob} NOT NULL,
    PRIMARY KEY (run_id, bucket),
    FOREIGN KEY (run_id) REFERENCES runs (id)
) {table};

CREATE TABLE proofs (
    run_id BIGINT NOT NULL,
    currency {code} NOT NULL,
    ledger_minor BIGINT NOT NULL,
    channel_minor BIGINT NOT NULL,
    PRIMARY KEY (run_id, currency),
    FOREIGN KEY (run_id) REFERENCES runs (id)
) {table};

CREATE TABLE proof_lines (
    run_id BIGINT NOT NULL,
    currency {code} NOT NULL,
    item {code} NOT NULL,
    amount_minor BIGINT NOT NULL,
    trade_count BIGINT NOT NULL,
    PRIMARY KEY (run_id, currency, item),
    FOREIGN KEY (run_id, currency) REFERENCES proofs (run_id, currency)
) {table};

CREATE TABLE carried (
    feed_id BIGINT NOT NULL,
    key_hash BIGINT NOT NULL,
    trade_day {code} NOT NULL,
    PRIMARY KEY (feed_id, key_hash, trade_day),
    FOREIGN KEY (feed_id) REFERENCES feeds (id)
) {clustered table};

CREATE TABLE diffs (
    id {id} PRIMARY KEY,
    feed_id BIGINT NOT NULL,
    run_day {code} NOT NULL,
    key_hash BIGINT NOT NULL,
    trade_no {key} NOT NULL,
    refund_no {key} NOT NULL,
    unkeyed {key} NOT NULL,
    diff_type {code} NOT NULL,
    reason {code} NOT NULL,
    side INTEGER NOT NULL,
    amount_minor BIGINT NOT NULL,
    currency {code} NOT NULL,
    exposure {code} NOT NULL,
    stake_minor BIGINT NOT NULL,
    stake_currency {code} NOT NULL,
    cause_detail {text} NOT NULL,
    status {code} NOT NULL,
    version BIGINT NOT NULL,
    is_open INTEGER NOT NULL,
    open_identity {code} UNIQUE,
    fingerprint {code} NOT NULL,
    raised_by_run BIGINT NOT NULL,
    closed_by_run BIGINT,
    superseded_by BIGINT,
    FOREIGN KEY (feed_id) REFERENCES feeds (id),
    FOREIGN KEY (raised_by_run) REFERENCES runs (id),
    FOREIGN KEY (closed_by_run) REFERENCES runs (id)
) {table};
CREATE INDEX diffs_by_key ON diffs (key_hash);
CREATE INDEX diffs_by_day ON diffs (is_open, feed_id, run_day);

CREATE TABLE diff_evidence (
    diff_id {id} PRIMARY KEY,
    three_way INTEGER NOT NULL,
    run_id BIGINT NOT NULL,
    records {blob} NOT NULL,
    FOREIGN KEY (diff_id) REFERENCES diffs (id)
) {table};
)";

/// Migration n makes format n + 1. A released one is never edited.
constexpr std::array migrations{firstFormat};

std::string inDialect(std::string sql, Engine engine) {
    struct Spelling {
        std::string_view token;
        std::array<std::string_view, 3> byEngine;
    };
    constexpr std::string_view innoDb = "ENGINE = InnoDB DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin";
    // utf8mb4_bin ignores trailing spaces, which no stored key has.
    constexpr auto spellings = std::to_array<Spelling>({
        {"{id}", {"INTEGER", "BIGINT", "BIGINT"}},
        {"{code}", {"TEXT", "VARCHAR(64) COLLATE \"C\"", "VARCHAR(64)"}},
        {"{key}", {"TEXT", "VARCHAR(400) COLLATE \"C\"", "VARCHAR(400)"}},
        {"{text}", {"TEXT", "TEXT COLLATE \"C\"", "LONGTEXT"}},
        {"{blob}", {"BLOB", "BYTEA", "LONGBLOB"}},
        {"{table}", {"", "", innoDb}},
        {"{clustered table}", {"WITHOUT ROWID", "", innoDb}},
    });
    for (const Spelling& spelling : spellings) {
        for (std::size_t at = 0; (at = sql.find(spelling.token, at)) != std::string::npos;) {
            sql.replace(at, spelling.token.size(), spelling.byEngine.at(static_cast<std::size_t>(engine)));
        }
    }
    return sql;
}

Result<std::int64_t> counter(Database& database, std::string_view name) {
    return database.first("SELECT counted FROM recondesk_counters WHERE name = ?", {name}, &Row::integer);
}

Result<> applyMigrations(Database& database, std::int64_t from) {
    for (const std::string_view migration : std::span(migrations).subspan(from)) {
        const std::string script = inDialect(std::string(migration), database.engine());
        for (std::size_t begin = 0, end = 0; (end = script.find(';', begin)) != std::string::npos; begin = end + 1) {
            RD_CHECK(database.execute(script.substr(begin, end - begin)));
        }
        RD_CHECK(takeIds(database, "format"));
    }
    return {};
}

} // namespace

Result<> createSchema(Database& database, const std::function<Result<>()>& populate) {
    RD_TRY(const auto tables, database.tableNames());
    if (!tables.empty()) {
        return failIn(database.name(), ErrorCode::WorkspaceExists);
    }
    if (database.engine() == Engine::Sqlite) {
        RD_CHECK(database.execute("PRAGMA page_size = 8192"));
        RD_CHECK(database.execute("PRAGMA journal_mode = WAL"));
    }
    return database.transaction([&] { return applyMigrations(database, 0).and_then(populate); });
}

Result<> migrate(Database& database) {
    RD_TRY(const auto tables, database.tableNames());
    if (std::ranges::find(tables, "recondesk_counters") == tables.end()) {
        return failIn(database.name(), ErrorCode::NotAWorkspace);
    }
    RD_TRY(const std::int64_t format, counter(database, "format"));
    if (format < 1 || format > std::ssize(migrations)) {
        return failIn(database.name(), format < 1 ? ErrorCode::NotAWorkspace : ErrorCode::WorkspaceTooNew);
    }
    if (format == std::ssize(migrations)) {
        return {};
    }
    return database.transaction([&]() -> Result<> {
        // Read again under the lock, as another desk may have got here first.
        RD_TRY(const std::int64_t next, takeIds(database, "format", 0));
        return applyMigrations(database, std::min<std::int64_t>(next - 1, std::ssize(migrations)));
    });
}

Result<std::int64_t> takeIds(Database& database, std::string_view table, std::int64_t count) {
    RD_CHECK(database.execute("UPDATE recondesk_counters SET counted = counted + ? WHERE name = ?", {count, table}));
    RD_TRY(const std::int64_t last, counter(database, table));
    return last - count + 1;
}

} // namespace recondesk::store
