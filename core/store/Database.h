#pragma once

#include "domain/Calendar.h"
#include "domain/Codes.h"
#include "domain/Money.h"

#include <memory>
#include <span>
#include <variant>

class QSqlQuery;

namespace recondesk::store {

enum class Engine : std::uint8_t { Sqlite, Postgres, MySql };

struct Blob {
    std::string bytes;

    auto operator<=>(const Blob&) const = default;
};

/// What a statement's "?" stands for. Days, currencies and enums are stored as their text.
struct Value {
    Value() = default;
    template <std::integral Number>
    Value(Number number) : held(static_cast<std::int64_t>(number)) {}
    Value(std::string text) : held(std::move(text)) {}
    Value(std::string_view text) : held(std::string(text)) {}
    Value(const char* text) : held(std::string(text)) {}
    Value(Blob blob) : held(std::move(blob)) {}
    Value(Day day) : held(day.text()) {}
    Value(Currency currency) : Value(currency.code()) {}
    template <typename Enum>
        requires std::is_enum_v<Enum>
    Value(Enum value) : Value(codeOf(value)) {}

    std::variant<std::monostate, std::int64_t, std::string, Blob> held;

    auto operator<=>(const Value&) const = default;
};
using Values = std::vector<Value>;

inline Value nullIfZero(std::int64_t number) {
    return number == 0 ? Value() : Value(number);
}

/// A result's row, read from left to right. A value that cannot be what is asked for fails the whole query.
class Row {
public:
    explicit Row(QSqlQuery& query) : m_query(query) {}

    /// NULL reads as 0.
    std::int64_t integer();
    bool flag() { return integer() != 0; }
    std::string text();
    std::string blob();
    Day day();
    Currency currency() { return expect(Currency::fromCode(text())); }
    template <typename Enum>
    Enum code() {
        return expect(fromCode<Enum>(text()));
    }
    /// For a value that is checked elsewhere.
    template <typename T>
    T expect(std::optional<T> value) {
        m_damaged = m_damaged || !value;
        return std::move(value).value_or(T{});
    }
    bool atEnd() const;
    bool damaged() const { return m_damaged; }

private:
    QSqlQuery& m_query;
    int m_column = 0;
    bool m_damaged = false;
};

/// One connection, for one thread. It hides the differences between the databases' drivers.
class Database {
public:
    enum class IfMissing : std::uint8_t { Fail, Create };

    /// Takes a file's path, or a postgresql:// or mysql:// URL. Writes nothing.
    static Result<std::unique_ptr<Database>> connect(const std::string& location, IfMissing ifMissing);
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;
    ~Database();

    Engine engine() const { return m_engine; }
    /// The location without any password, for messages.
    const std::string& name() const { return m_name; }
    Result<std::vector<std::string>> tableNames();

    /// Gives the count of rows that the statement matched.
    Result<std::int64_t> execute(const std::string& sql, const Values& values = {});
    /// `take` must not use the database.
    Result<> query(const std::string& sql, const Values& values, const std::function<void(Row&)>& take);

    template <typename Read>
    auto collect(const std::string& sql, const Values& values, Read read)
        -> Result<std::vector<std::invoke_result_t<Read, Row&>>> {
        std::vector<std::invoke_result_t<Read, Row&>> rows;
        RD_CHECK(query(sql, values, [&](Row& row) { rows.push_back(std::invoke(read, row)); }));
        return rows;
    }

    /// Fails with NotFound if there is no row.
    template <typename Read>
    auto first(const std::string& sql, const Values& values, Read read) -> Result<std::invoke_result_t<Read, Row&>> {
        RD_TRY(auto rows, collect(sql, values, read));
        if (rows.empty()) {
            return fail(ErrorCode::NotFound);
        }
        return std::move(rows.front());
    }

    /// For a statement that ends in "IN ", which gets each slice of `numbers` in turn.
    template <typename Read>
    auto collectIn(const std::string& sql, std::span<const std::int64_t> numbers, Read read)
        -> Result<std::vector<std::invoke_result_t<Read, Row&>>> {
        std::vector<std::invoke_result_t<Read, Row&>> rows;
        RD_CHECK(queryIn(sql, numbers, [&](Row& row) { rows.push_back(std::invoke(read, row)); }));
        return rows;
    }
    Result<> queryIn(const std::string& sql, std::span<const std::int64_t> numbers,
                     const std::function<void(Row&)>& take);
    Result<std::int64_t> executeIn(const std::string& sql, std::span<const std::int64_t> numbers,
                                   const Values& values = {});
    /// executeIn as a compare-and-set: fails with Conflict unless it matches a row for each number.
    Result<> changeEach(const std::string& sql, std::span<const std::int64_t> numbers, const Values& values);

    /// Inserts row(0) to row(count - 1) into "table (columns)", many to a statement.
    Result<> insert(const std::string& into, std::size_t count, const std::function<Values(std::size_t)>& row);
    Result<> insert(const std::string& into, const Values& row) {
        return insert(into, 1, [&](std::size_t) { return row; });
    }

    Result<> insertAll(const std::string& into, std::vector<Values> rows) {
        return insert(into, rows.size(), [&](std::size_t index) { return std::move(rows[index]); });
    }

    /// Commits what `work` did if it succeeds, and undoes it otherwise.
    Result<> transaction(const std::function<Result<>()>& work);
    /// All that `work` reads is of one moment. It holds up no writer.
    Result<> snapshot(const std::function<Result<>()>& work);

private:
    struct Connection;
    Database(Engine engine, std::string name);
    Result<> run(QSqlQuery& query, const std::string& sql, const Values& values) const;

    Result<> within(const char* opening, const std::function<Result<>()>& work);

    Engine m_engine;
    std::string m_name;
    std::unique_ptr<Connection> m_connection;
};

/// "(1,2,3)", for IN.
std::string numberList(std::span<const std::int64_t> numbers);

/// Calls `use` with numberList of each slice of `numbers` that one statement can hold.
Result<> inSlices(std::span<const std::int64_t> numbers, const std::function<Result<>(const std::string&)>& use);

} // namespace recondesk::store
