#include "store/Database.h"

#include "store/Location.h"

#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>
#include <QVariant>

#include <atomic>

namespace recondesk::store {
namespace {

struct ToVariant {
    QVariant operator()(std::monostate) const { return {}; }
    QVariant operator()(std::int64_t number) const { return static_cast<qlonglong>(number); }
    // A null QString or QByteArray would be stored as NULL.
    QVariant operator()(const std::string& text) const {
        return text.empty() ? QStringLiteral("") : QString::fromStdString(text);
    }
    QVariant operator()(const Blob& blob) const {
        return QByteArray::fromRawData(blob.bytes.data(), static_cast<qsizetype>(blob.bytes.size()));
    }
};

std::size_t bytesOf(const Value& value) {
    const auto* blob = std::get_if<Blob>(&value.held);
    const auto* text = std::get_if<std::string>(&value.held);
    return blob != nullptr ? blob->bytes.size() : text != nullptr ? text->size() : 0;
}

Failure failure(const std::string& name, const QSqlError& error) {
    constexpr QStringView sqliteNotADatabase = u"26";
    if (error.nativeErrorCode() == sqliteNotADatabase) {
        return failIn(name, ErrorCode::NotAWorkspace);
    }
    const QString text = error.databaseText().isEmpty() ? error.driverText() : error.databaseText();
    return failIn(name, ErrorCode::Database, {text.trimmed().toStdString()});
}

std::vector<std::string> openingStatements(Engine engine) {
    switch (engine) {
    case Engine::Sqlite:
        // With temp_store on disk, each statement of many rows would write a journal of its own there.
        // Some builds would write zeros over each page that is freed, which archiving a month has no room for.
        return {"PRAGMA secure_delete = FAST", "PRAGMA temp_store = MEMORY", "PRAGMA foreign_keys = ON",
                "PRAGMA synchronous = FULL",   "PRAGMA fullfsync = ON",      "PRAGMA cache_size = -32768"};
    case Engine::Postgres:
        return {"SET client_min_messages = warning"};
    case Engine::MySql:
        // Without strict mode, text that does not fit is cut without a word.
        return {"SET SESSION sql_mode = 'STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION'",
                "SET SESSION TRANSACTION ISOLATION LEVEL READ COMMITTED"};
    }
    return {};
}

} // namespace

std::int64_t Row::integer() {
    const QVariant value = m_query.value(m_column++);
    bool valid = true;
    const std::int64_t number = value.isNull() ? 0 : value.toLongLong(&valid);
    m_damaged = m_damaged || !valid;
    return number;
}

std::string Row::text() {
    return m_query.value(m_column++).toString().toStdString();
}

std::string Row::blob() {
    return m_query.value(m_column++).toByteArray().toStdString();
}

bool Row::atEnd() const {
    return m_column >= m_query.record().count();
}

Day Row::day() {
    const auto day = Day::parse(text());
    return expect(day ? std::optional(*day) : std::nullopt);
}

struct Database::Connection {
    QSqlDatabase handle;
};

Database::Database(Engine engine, std::string name)
    : m_engine(engine), m_name(std::move(name)), m_connection(std::make_unique<Connection>()) {}

Database::~Database() {
    const QString connection = m_connection->handle.connectionName();
    m_connection.reset();
    QSqlDatabase::removeDatabase(connection);
}

Result<std::unique_ptr<Database>> Database::connect(const std::string& location, IfMissing ifMissing) {
    RD_TRY(const Location place, parseLocation(location, ifMissing));
    static std::atomic<int> connections = 0;
    std::unique_ptr<Database> database(new Database(place.engine, place.shown));
    QSqlDatabase& handle = database->m_connection->handle;
    handle = QSqlDatabase::addDatabase(QString::fromStdString(place.driver), QString::number(++connections));
    handle.setDatabaseName(QString::fromStdString(place.database));
    handle.setHostName(QString::fromStdString(place.host));
    handle.setPort(place.port);
    handle.setConnectOptions(QString::fromStdString(place.options));
    // By default the servers' sums arrive as floating point.
    handle.setNumericalPrecisionPolicy(QSql::HighPrecision);
    if (!handle.open(QString::fromStdString(place.user), QString::fromStdString(place.password))) {
        return failure(place.shown, handle.lastError());
    }
    for (const std::string& statement : openingStatements(place.engine)) {
        RD_CHECK(database->execute(statement));
    }
    return database;
}

Result<std::vector<std::string>> Database::tableNames() {
    const std::string schema = m_engine == Engine::Postgres ? "current_schema()" : "DATABASE()";
    return collect(m_engine == Engine::Sqlite
                       ? "SELECT name FROM sqlite_master WHERE type = 'table'"
                       : "SELECT table_name FROM information_schema.tables WHERE table_schema = " + schema,
                   {}, &Row::text);
}

Result<> Database::run(QSqlQuery& query, const std::string& sql, const Values& values) const {
    query.setForwardOnly(true);
    const QString statement = QString::fromStdString(sql);
    if (values.empty()) {
        return query.exec(statement) ? Result<>() : failure(m_name, query.lastError());
    }
    if (query.lastQuery() != statement && !query.prepare(statement)) {
        return failure(m_name, query.lastError());
    }
    for (std::size_t index = 0; index < values.size(); ++index) {
        query.bindValue(static_cast<int>(index), std::visit(ToVariant(), values[index].held));
    }
    return query.exec() ? Result<>() : failure(m_name, query.lastError());
}

Result<std::int64_t> Database::execute(const std::string& sql, const Values& values) {
    QSqlQuery query(m_connection->handle);
    RD_CHECK(run(query, sql, values));
    return query.numRowsAffected();
}

Result<> Database::query(const std::string& sql, const Values& values, const std::function<void(Row&)>& take) {
    QSqlQuery query(m_connection->handle);
    RD_CHECK(run(query, sql, values));
    while (query.next()) {
        Row row(query);
        take(row);
        if (row.damaged()) {
            return failIn(m_name, ErrorCode::StoredDataDamaged, {sql.substr(0, 60)});
        }
    }
    return query.lastError().isValid() ? failure(m_name, query.lastError()) : Result<>();
}

Result<> Database::queryIn(const std::string& sql, std::span<const std::int64_t> numbers,
                           const std::function<void(Row&)>& take) {
    return inSlices(numbers, [&](const std::string& list) { return query(sql + list, {}, take); });
}

Result<std::int64_t> Database::executeIn(const std::string& sql, std::span<const std::int64_t> numbers,
                                         const Values& values) {
    std::int64_t matched = 0;
    RD_CHECK(inSlices(numbers, [&](const std::string& list) {
        return execute(sql + list, values).transform([&](std::int64_t rows) { matched += rows; });
    }));
    return matched;
}

Result<> Database::changeEach(const std::string& sql, std::span<const std::int64_t> numbers, const Values& values) {
    RD_TRY(const std::int64_t matched, executeIn(sql, numbers, values));
    return matched == std::ssize(numbers) ? Result<>() : fail(ErrorCode::Conflict);
}

Result<> Database::insert(const std::string& into, std::size_t count, const std::function<Values(std::size_t)>& row) {
    // Well under every database's limits on parameters and on a packet's size.
    constexpr std::size_t mostValues = 990;
    constexpr std::size_t mostBytes = std::size_t{1} << 20;
    QSqlQuery query(m_connection->handle);
    for (std::size_t index = 0; index < count;) {
        std::string sql = "INSERT INTO " + into + " VALUES ";
        Values values;
        for (std::size_t bytes = 0, width = 0;
             index < count && bytes < mostBytes && values.size() + width <= mostValues;) {
            Values next = row(index++);
            width = next.size();
            sql += values.empty() ? "(" : ",(";
            for (Value& value : next) {
                bytes += bytesOf(value);
                values.push_back(std::move(value));
                sql += "?,";
            }
            sql.back() = ')';
        }
        RD_CHECK(run(query, sql, values));
    }
    return {};
}

Result<> Database::transaction(const std::function<Result<>()>& work) {
    // SQLite would otherwise take its write lock midway, and fail at once if another writer got there first.
    return within(m_engine == Engine::Sqlite ? "BEGIN IMMEDIATE" : "START TRANSACTION", work);
}

Result<> Database::snapshot(const std::function<Result<>()>& work) {
    if (m_engine == Engine::MySql) {
        RD_CHECK(execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ"));
    }
    return within(m_engine == Engine::Postgres ? "BEGIN ISOLATION LEVEL REPEATABLE READ" : "BEGIN", work);
}

Result<> Database::within(const char* opening, const std::function<Result<>()>& work) {
    RD_CHECK(execute(opening));
    Result<> outcome = work().and_then([this] { return execute("COMMIT").transform([](std::int64_t) {}); });
    if (!outcome) {
        // This fails only where the database has already rolled back.
        std::ignore = execute("ROLLBACK");
    }
    return outcome;
}

std::string numberList(std::span<const std::int64_t> numbers) {
    std::string list = "(";
    for (const std::int64_t number : numbers) {
        list += std::to_string(number) + ',';
    }
    list.back() = ')';
    return list;
}

Result<> inSlices(std::span<const std::int64_t> numbers, const std::function<Result<>(const std::string&)>& use) {
    constexpr std::size_t slice = 5000;
    for (std::size_t first = 0; first < numbers.size(); first += slice) {
        RD_CHECK(use(numberList(numbers.subspan(first, std::min(slice, numbers.size() - first)))));
    }
    return {};
}

} // namespace recondesk::store
