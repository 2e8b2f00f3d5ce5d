#pragma once

#include "domain/Settings.h"
#include "domain/User.h"
#include "store/Database.h"

/// A workspace's users and settings. The writes belong inside a transaction.
namespace recondesk::store {

struct Login {
    User user;
    std::string passwordHash;
    std::int64_t failedSignIns = 0; ///< In a row.
    Instant retryAt = 0;
};

/// Gives its id.
Result<std::int64_t> insertLogin(Database& database, const Login& login);
Result<> saveLogin(Database& database, const Login& login);
/// By name.
Result<std::vector<Login>> logins(Database& database);

/// Gives its id. Its settings must follow in the same transaction.
Result<std::int64_t> insertFeed(Database& database);
/// Makes any run that is being worked out for these feeds start again.
Result<> reviseFeeds(Database& database, std::span<const std::int64_t> feedIds);

Result<SettingValues> settingValues(Database& database);
Result<Settings> loadSettings(Database& database);
/// See Settings::lockedThrough.
Result<> saveLock(Database& database, Day through);
Result<Feed> feedById(Database& database, std::int64_t id);
/// `after` is what the changes lead to. Gives the new version.
Result<std::int64_t> saveSettings(Database& database, const FieldChanges& changes, const Settings& after);

} // namespace recondesk::store
