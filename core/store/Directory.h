#pragma once

#include "domain/Feed.h"
#include "domain/User.h"
#include "store/Database.h"

/// A workspace's users and feeds. The writes belong inside a transaction.
namespace recondesk::store {

struct Account {
    User user;
    std::string passwordHash;
};

Result<User> insertUser(Database& database, Account account);
/// By name.
Result<std::vector<Account>> accounts(Database& database);

Result<Feed> insertFeed(Database& database, Feed feed);
/// By name.
Result<std::vector<Feed>> feeds(Database& database);
Result<Feed> feedById(Database& database, std::int64_t id);

} // namespace recondesk::store
