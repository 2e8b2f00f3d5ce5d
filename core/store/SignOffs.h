#pragma once

#include "domain/SignOff.h"
#include "store/Database.h"

/// Signed days and months. The writes belong inside a transaction.
namespace recondesk::store {

struct SignOffRow {
    std::int64_t id = 0;
    DayRange days;
    std::string sha256;
    std::int64_t openDiffs = 0;
    std::int64_t signedIn = 0;   ///< The audit row.
    std::int64_t reopenedIn = 0; ///< Likewise, or 0 while it stands.

    bool operator==(const SignOffRow&) const = default;
};

/// These two give the oldest first.
Result<std::vector<SignOffRow>> signOffRows(Database& database);
Result<std::vector<SignOff>> signOffs(Database& database);

Result<> insertSignOff(Database& database, const SignOffRow& row);
Result<> markReopened(Database& database, std::int64_t id, std::int64_t auditId);

} // namespace recondesk::store
