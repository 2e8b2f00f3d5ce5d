#include "store/SignOffs.h"

#include "store/AuditLog.h"

namespace recondesk::store {
namespace {

const std::string signOffColumns = "id, first_day, last_day, sha256, open_diffs, signed_in_audit, reopened_in_audit";

} // namespace

Result<std::vector<SignOffRow>> signOffRows(Database& database) {
    return database.collect("SELECT " + signOffColumns + " FROM sign_offs ORDER BY id", {}, [](Row& row) {
        return SignOffRow{row.integer(), {row.day(), row.day()}, row.text(),
                          row.integer(), row.integer(),          row.integer()};
    });
}

Result<std::vector<SignOff>> signOffs(Database& database) {
    RD_TRY(const auto rows, signOffRows(database));
    std::vector<std::int64_t> auditIds;
    for (const SignOffRow& row : rows) {
        auditIds.push_back(row.signedIn);
        if (row.reopenedIn != 0) {
            auditIds.push_back(row.reopenedIn);
        }
    }
    RD_TRY(const auto logged, auditRows(database, auditIds));
    std::vector<SignOff> all;
    for (auto next = logged.begin(); const SignOffRow& row : rows) {
        all.push_back({row.id, row.days, row.sha256, row.openDiffs, *next++});
        if (row.reopenedIn != 0) {
            all.back().reopening = *next++;
        }
    }
    return all;
}

Result<> insertSignOff(Database& database, const SignOffRow& row) {
    return database.insert("sign_offs (" + signOffColumns + ')', {row.id, row.days.from, row.days.to, row.sha256,
                                                                  row.openDiffs, row.signedIn, row.reopenedIn});
}

Result<> markReopened(Database& database, std::int64_t id, std::int64_t auditId) {
    return database.changeEach("UPDATE sign_offs SET reopened_in_audit = ? WHERE reopened_in_audit = 0 AND id IN ",
                               {&id, 1}, {auditId});
}

} // namespace recondesk::store
