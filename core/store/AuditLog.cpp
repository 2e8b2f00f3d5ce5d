#include "store/AuditLog.h"

#include "store/Bytes.h"
#include "store/Lists.h"

#include <QString>
#include <nlohmann/json.hpp>

namespace recondesk::store {
namespace {

const std::string columns =
    "id, logged_at, user_name, rule_name, action, object_kind, object_id, label, why, changes, previous_hash, hash";
const std::string selectLinks = "SELECT " + columns + " FROM audit WHERE ";

/// What is hashed must come back the same from every database, and they drop or mend these.
std::string storable(const std::string& text) {
    return QString::fromStdString(text).remove(QChar::Null).remove(QChar::ByteOrderMark).toStdString();
}

std::string jsonOf(const FieldChanges& changes) {
    auto list = nlohmann::json::array();
    for (const auto& [field, before, after] : changes) {
        list.push_back({field, before, after});
    }
    return list.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

ChainLink readLink(Row& row) {
    return {row.integer(), row.integer(), row.text(), row.text(), row.text(), row.text(),
            row.integer(), row.text(),    row.text(), row.text(), row.text(), row.text()};
}

AuditRow readRow(Row& row) {
    return row.expect(readLink(row).row());
}

} // namespace

std::string ChainLink::computeHash() const {
    ByteWriter out;
    out.text(previousHash).number(id).number(time).text(userName).text(rule).text(action).text(object);
    return Sha256().add(out.number(objectId).text(label).text(why).text(changes).bytes()).finish();
}

std::optional<AuditRow> ChainLink::row() const {
    const auto knownAction = fromCode<AuditAction>(action);
    const auto knownObject = fromCode<AuditObject>(object);
    if (!knownAction || !knownObject) {
        return std::nullopt;
    }
    AuditRow row{id, time, userName, rule, *knownAction, *knownObject, objectId, label, why, {}, hash};
    try {
        for (const nlohmann::json& change : nlohmann::json::parse(changes)) {
            row.changes.push_back({change.at(0), change.at(1), change.at(2)});
        }
    } catch (const nlohmann::json::exception&) {
        return std::nullopt;
    }
    return row;
}

Result<AuditLog> AuditLog::open(Database& database) {
    RD_CHECK(database.execute("UPDATE audit_head SET last_id = last_id"));
    RD_TRY(ChainHead head, chainHead(database));
    return AuditLog(database, std::move(head));
}

std::int64_t AuditLog::add(const AuditRow& row) {
    ChainLink& link = m_unwritten.emplace_back(
        ChainLink{m_head.id + 1, row.time, storable(row.userName), row.rule, std::string(codeOf(row.action)),
                  std::string(codeOf(row.object)), row.objectId, storable(row.label), storable(row.why),
                  jsonOf(row.changes), m_head.hash});
    link.hash = link.computeHash();
    m_head = {link.id, link.hash};
    return link.id;
}

Result<> AuditLog::flush() {
    if (m_unwritten.empty()) {
        return {};
    }
    RD_CHECK(m_database->insert("audit (" + columns + ')', m_unwritten.size(), [&](std::size_t index) {
        const ChainLink& link = m_unwritten[index];
        return Values{link.id,       link.time,  link.userName, link.rule,    link.action,       link.object,
                      link.objectId, link.label, link.why,      link.changes, link.previousHash, link.hash};
    }));
    m_unwritten.clear();
    RD_CHECK(m_database->execute("UPDATE audit_head SET last_id = ?, hash = ?", {m_head.id, m_head.hash}));
    return {};
}

Result<ChainHead> chainHead(Database& database) {
    return database.first("SELECT last_id, hash FROM audit_head", {},
                          [](Row& row) { return ChainHead{row.integer(), row.text()}; });
}

Result<std::vector<ChainLink>> linksAfter(Database& database, std::int64_t id, std::int64_t most) {
    return database.collect(selectLinks + "id > ? ORDER BY id LIMIT " + std::to_string(most), {id}, readLink);
}

Result<std::vector<std::int64_t>> auditIds(Database& database, const AuditFilter& filter) {
    Condition condition;
    if (filter.object) {
        condition.add("object_kind = ?", {*filter.object});
    }
    if (filter.objectId) {
        condition.add("object_id = ?", {*filter.objectId});
    }
    if (filter.action) {
        condition.add("action = ?", {*filter.action});
    }
    if (!filter.userName.empty()) {
        condition.add("user_name = ?", {filter.userName});
    }
    if (filter.span != TimeSpan::always()) {
        condition.add("logged_at >= ? AND logged_at < ?", {filter.span.begin, filter.span.end});
    }
    if (!filter.text.empty()) {
        condition.add('(' + isLike("label", database.engine()) + " OR " + isLike("why", database.engine()) + ')',
                      Values(2, containing(filter.text)));
    }
    return database.collect("SELECT id FROM audit WHERE " + condition.sql + " ORDER BY id", condition.values,
                            &Row::integer);
}

Result<std::vector<AuditRow>> auditRows(Database& database, std::span<const std::int64_t> ids) {
    RD_TRY(auto rows, database.collectIn(selectLinks + "id IN ", ids, readRow));
    return inOrderOf(ids, byId(std::move(rows)));
}

Result<std::vector<AuditRow>> auditOf(Database& database, AuditObject object, std::span<const std::int64_t> objectIds) {
    RD_TRY(auto rows,
           database.collectIn(selectLinks + "object_kind = '" + std::string(codeOf(object)) + "' AND object_id IN ",
                              objectIds, readRow));
    std::ranges::sort(rows, {}, &AuditRow::id);
    return rows;
}

Result<std::map<std::int64_t, int>> countActions(Database& database, AuditAction action,
                                                 std::span<const std::int64_t> diffIds) {
    std::map<std::int64_t, int> counts;
    RD_CHECK(database.queryIn("SELECT object_id FROM audit WHERE action = '" + std::string(codeOf(action)) +
                                  "' AND object_kind = 'diff' AND object_id IN ",
                              diffIds, [&](Row& row) { ++counts[row.integer()]; }));
    return counts;
}

} // namespace recondesk::store
