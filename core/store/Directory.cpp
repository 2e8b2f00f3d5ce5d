#include "store/Directory.h"

#include "store/Schema.h"

namespace recondesk::store {
namespace {

constexpr auto feedColumns = "id, name, time_zone, currency, grace_seconds, delay_window_seconds, revision";

Feed readFeed(Row& row) {
    return {row.integer(), row.text(), {row.text(), row.currency(), row.integer(), row.integer()}, row.integer()};
}

Result<std::int64_t> idForNewName(Database& database, const std::string& table, const std::string& name) {
    RD_TRY(const std::int64_t id, takeIds(database, table));
    RD_TRY(const auto holders, database.collect("SELECT id FROM " + table + " WHERE name = ?", {name}, &Row::integer));
    return holders.empty() ? Result<std::int64_t>(id) : fail(ErrorCode::NameTaken, {name});
}

} // namespace

Result<User> insertUser(Database& database, Account account) {
    User& user = account.user;
    RD_TRY(user.id, idForNewName(database, "users", user.name));
    RD_CHECK(database.insert("users (id, name, password_hash, roles)",
                             {user.id, user.name, account.passwordHash, user.roles.bits()}));
    return user;
}

Result<std::vector<Account>> accounts(Database& database) {
    return database.collect("SELECT id, name, roles, password_hash FROM users ORDER BY name", {}, [](Row& row) {
        return Account{{row.integer(), row.text(), Roles::fromBits(row.integer())}, row.text()};
    });
}

Result<Feed> insertFeed(Database& database, Feed feed) {
    RD_TRY(feed.id, idForNewName(database, "feeds", feed.name));
    const FeedSettings& settings = feed.settings;
    RD_CHECK(database.insert(std::string("feeds (") + feedColumns + ')',
                             {feed.id, feed.name, settings.timeZone, settings.currency, settings.graceSeconds,
                              settings.delayWindowSeconds, feed.revision}));
    return feed;
}

Result<std::vector<Feed>> feeds(Database& database) {
    return database.collect(std::string("SELECT ") + feedColumns + " FROM feeds ORDER BY name", {}, readFeed);
}

Result<Feed> feedById(Database& database, std::int64_t id) {
    return database.first(std::string("SELECT ") + feedColumns + " FROM feeds WHERE id = ?", {id}, readFeed);
}

} // namespace recondesk::store
