#pragma once

#include "store/Database.h"

namespace recondesk::store {

/// Makes the tables in an empty database, and commits them together with what `populate` stores.
Result<> createSchema(Database& database, const std::function<Result<>()>& populate);

/// Brings an existing workspace up to this program's format. One that is newer, or no workspace, is left untouched.
Result<> migrate(Database& database);

/// The last id that was taken.
Result<std::int64_t> counter(Database& database, std::string_view name);
/// Takes `count` new ids for a table's rows and gives the first. It locks that counter until the transaction ends.
Result<std::int64_t> takeIds(Database& database, std::string_view table, std::int64_t count = 1);

} // namespace recondesk::store
