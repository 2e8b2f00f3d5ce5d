#include "store/Directory.h"

#include "store/Schema.h"

#include <algorithm>

namespace recondesk::store {

Result<std::int64_t> insertLogin(Database& database, const Login& login) {
    const User& user = login.user;
    RD_TRY(const std::int64_t id, takeIds(database, "users"));
    RD_CHECK(database.insert("users (id, name, password_hash, roles, disabled, failed_sign_ins, retry_at)",
                             {id, user.name, login.passwordHash, user.roles.bits(), user.disabled, 0, 0}));
    return id;
}

Result<> saveLogin(Database& database, const Login& login) {
    const User& user = login.user;
    return database.changeEach(
        "UPDATE users SET password_hash = ?, roles = ?, disabled = ?, failed_sign_ins = ?, retry_at = ? WHERE id IN ",
        {&user.id, 1}, {login.passwordHash, user.roles.bits(), user.disabled, login.failedSignIns, login.retryAt});
}

Result<std::vector<Login>> logins(Database& database) {
    return database.collect(
        "SELECT id, name, roles, disabled, password_hash, failed_sign_ins, retry_at FROM users ORDER BY name", {},
        [](Row& row) {
            return Login{{row.integer(), row.text(), Roles::fromBits(row.integer()), row.flag()},
                         row.text(),
                         row.integer(),
                         row.integer()};
        });
}

Result<std::int64_t> insertFeed(Database& database) {
    RD_TRY(const std::int64_t id, takeIds(database, "feeds"));
    RD_CHECK(database.insert("feeds (id, name, revision)", {id, "", 0}));
    return id;
}

Result<> reviseFeeds(Database& database, std::span<const std::int64_t> feedIds) {
    RD_CHECK(database.executeIn("UPDATE feeds SET revision = revision + 1 WHERE id IN ", feedIds));
    return {};
}

Result<SettingValues> settingValues(Database& database) {
    SettingValues values;
    RD_CHECK(database.query("SELECT path, setting FROM settings", {},
                            [&](Row& row) { values.insert(std::pair{row.text(), row.text()}); }));
    return values;
}

Result<Settings> loadSettings(Database& database) {
    // The revisions come first, so that a run can never pass off older settings as current.
    std::map<std::int64_t, std::int64_t> revisions;
    RD_CHECK(database.query("SELECT id, revision FROM feeds", {},
                            [&](Row& row) { revisions.insert(std::pair{row.integer(), row.integer()}); }));
    RD_TRY(const std::int64_t version, counter(database, "settings"));
    RD_TRY(Settings settings, settingValues(database).and_then(unflatten));
    settings.version = version;
    RD_TRY(const std::int64_t locked, counter(database, "locked_through"));
    settings.lockedThrough = Day{static_cast<std::int32_t>(locked)};
    for (Feed& feed : settings.feeds) {
        feed.revision = revisions[feed.id];
    }
    return settings;
}

Result<> saveLock(Database& database, Day through) {
    RD_CHECK(
        database.execute("UPDATE recondesk_counters SET counted = ? WHERE name = 'locked_through'", {through.number}));
    RD_CHECK(database.execute("UPDATE feeds SET revision = revision + 1"));
    return {};
}

Result<Feed> feedById(Database& database, std::int64_t id) {
    RD_TRY(const Settings settings, loadSettings(database));
    const Feed* feed = settings.feed(id);
    return feed != nullptr ? Result<Feed>(*feed) : fail(ErrorCode::NotFound);
}

Result<std::int64_t> saveSettings(Database& database, const FieldChanges& changes, const Settings& after) {
    FieldChanges added;
    for (const FieldChange& change : changes) {
        if (!change.before.empty()) {
            RD_CHECK(database.execute("DELETE FROM settings WHERE path = ?", {change.field}));
        }
        if (!change.after.empty()) {
            added.push_back(change);
        }
    }
    RD_CHECK(database.insert("settings (path, setting)", added.size(),
                             [&](std::size_t at) { return Values{added[at].field, added[at].after}; }));
    for (const Feed& feed : after.feeds) {
        if (std::ranges::any_of(changes, [&](const auto& each) { return each.field.starts_with(feedPath(feed.id)); })) {
            // The lists sort by this copy of the name.
            RD_CHECK(database.execute("UPDATE feeds SET name = ?, revision = revision + 1 WHERE id = ?",
                                      {feed.name, feed.id}));
        }
    }
    return takeIds(database, "settings");
}

} // namespace recondesk::store
