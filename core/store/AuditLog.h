#pragma once

#include "domain/Audit.h"
#include "store/Database.h"

/// The audit trail's rows, and their chain.
namespace recondesk::store {

/// A row as it is stored, whatever has been done to it.
struct ChainLink {
    std::int64_t id = 0;
    Instant time = 0;
    std::string userName;
    std::string rule;
    std::string action;
    std::string object;
    std::int64_t objectId = 0;
    std::string label;
    std::string why;
    std::string changes; ///< JSON: a list of [field, before, after].
    std::string previousHash;
    std::string hash;

    /// What `hash` should be.
    std::string computeHash() const;
    /// Empty if it is damaged.
    std::optional<AuditRow> row() const;
};

struct ChainHead {
    std::int64_t id = 0;
    std::string hash;
};

/// Appends to the chain, inside a transaction.
class AuditLog {
public:
    /// Locks the chain's head until the transaction ends. Every writer does this first, so they take turns.
    static Result<AuditLog> open(Database& database);

    std::int64_t nextId() const { return m_head.id + 1; }
    /// Gives the row's id.
    std::int64_t add(const AuditRow& row);
    Result<> flush();

private:
    AuditLog(Database& database, ChainHead head) : m_database(&database), m_head(std::move(head)) {}

    Database* m_database;
    ChainHead m_head;
    std::vector<ChainLink> m_unwritten;
};

Result<ChainHead> chainHead(Database& database);
/// The next `most` after this id.
Result<std::vector<ChainLink>> linksAfter(Database& database, std::int64_t id, std::int64_t most);

Result<std::vector<std::int64_t>> auditIds(Database& database, const AuditFilter& filter);
/// In the order of `ids`.
Result<std::vector<AuditRow>> auditRows(Database& database, std::span<const std::int64_t> ids);
/// Oldest first.
Result<std::vector<AuditRow>> auditOf(Database& database, AuditObject object, std::span<const std::int64_t> objectIds);
/// How many rows of this action each of these diffs has.
Result<std::map<std::int64_t, int>> countActions(Database& database, AuditAction action,
                                                 std::span<const std::int64_t> diffIds);

} // namespace recondesk::store
