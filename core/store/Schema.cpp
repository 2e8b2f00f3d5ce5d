#include "store/Schema.h"

#include "store/FirstFormat.h"

#include <algorithm>
#include <array>

namespace recondesk::store {
namespace {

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

/// Spells "{append only} TABLE: CLASH", where CLASH finds the row that a new one would replace.
std::vector<std::string> appendOnly(const std::string& table, const std::string& clash, Engine engine) {
    const std::string complaint = "'History cannot be rewritten.'";
    const auto trigger = [&](const std::string& event, const std::string& body) {
        return "CREATE TRIGGER " + table + "_no_" + event + " BEFORE " + event + " ON " + table + ' ' + body;
    };
    if (engine == Engine::Postgres) {
        const std::string refuse = "EXECUTE FUNCTION refuse_rewrite()";
        return {"CREATE OR REPLACE FUNCTION refuse_rewrite() RETURNS trigger LANGUAGE plpgsql AS $$BEGIN RAISE " +
                    complaint + "; END$$",
                trigger("update", refuse), trigger("delete", refuse), trigger("truncate", refuse)};
    }
    if (engine == Engine::MySql) {
        const std::string refuse = "FOR EACH ROW SIGNAL SQLSTATE '45000' SET MESSAGE_TEXT = " + complaint;
        return {trigger("update", refuse), trigger("delete", refuse)};
    }
    // SQLite's REPLACE deletes without firing the trigger for deletes.
    const std::string refuse = "BEGIN SELECT RAISE(ABORT, " + complaint + "); END";
    return {trigger("update", refuse), trigger("delete", refuse),
            trigger("insert", "WHEN EXISTS (SELECT 1 FROM " + table + " WHERE " + clash + ") " + refuse)};
}

std::vector<std::string> statementsFor(const std::string& statement, Engine engine) {
    constexpr std::string_view mark = "{append only} ";
    const std::size_t at = statement.find(mark);
    if (at == std::string::npos) {
        return {statement};
    }
    const std::string rest = statement.substr(at + mark.size());
    return appendOnly(rest.substr(0, rest.find(':')), rest.substr(rest.find(':') + 1), engine);
}

Result<> applyMigrations(Database& database, std::int64_t from) {
    for (const std::string_view migration : std::span(migrations).subspan(from)) {
        const std::string script = inDialect(std::string(migration), database.engine());
        for (std::size_t begin = 0, end = 0; (end = script.find(';', begin)) != std::string::npos; begin = end + 1) {
            for (const std::string& statement : statementsFor(script.substr(begin, end - begin), database.engine())) {
                RD_CHECK(database.execute(statement));
            }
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
        RD_CHECK(database.execute("PRAGMA auto_vacuum = INCREMENTAL"));
        RD_CHECK(database.execute("PRAGMA journal_mode = WAL"));
    }
    return database.transaction([&] { return applyMigrations(database, 0).and_then(populate); });
}

Result<> migrate(Database& database) {
    RD_TRY(const auto tables, database.tableNames());
    if (!std::ranges::contains(tables, "recondesk_counters")) {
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

Result<std::int64_t> counter(Database& database, std::string_view name) {
    return database.first("SELECT counted FROM recondesk_counters WHERE name = ?", {name}, &Row::integer);
}

Result<std::int64_t> takeIds(Database& database, std::string_view table, std::int64_t count) {
    RD_CHECK(database.execute("UPDATE recondesk_counters SET counted = counted + ? WHERE name = ?", {count, table}));
    RD_TRY(const std::int64_t last, counter(database, table));
    return last - count + 1;
}

} // namespace recondesk::store
