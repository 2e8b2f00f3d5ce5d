#include "workflow/Setup.h"

#include "store/Directory.h"
#include "workflow/Log.h"
#include "workflow/Names.h"
#include "workflow/Passwords.h"

#include <algorithm>

namespace recondesk::workflow {

Result<User> addUser(Session& session, const std::string& name, const std::string& password, Roles roles) {
    RD_CHECK(session.require(Role::Admin));
    store::Account account{.user = {.roles = roles}};
    RD_TRY(account.user.name, cleanName(name));
    RD_TRY(account.passwordHash, hashPassword(password));
    RD_CHECK(session.database().transaction([&]() -> Result<> {
        RD_TRY(account.user, store::insertUser(session.database(), account));
        return {};
    }));
    logEvent("added user " + std::to_string(account.user.id));
    return account.user;
}

Result<std::vector<User>> listUsers(Session& session) {
    RD_TRY(const auto accounts, store::accounts(session.database()));
    std::vector<User> users(accounts.size());
    std::ranges::transform(accounts, users.begin(), &store::Account::user);
    return users;
}

Result<Feed> addFeed(Session& session, const std::string& name, const FeedSettings& settings) {
    RD_CHECK(session.require(Role::Admin));
    Feed feed{.settings = settings};
    RD_TRY(feed.name, cleanName(name));
    RD_CHECK(Calendar::inZone(settings.timeZone));
    constexpr std::int64_t mostDays = 31;
    for (const std::int64_t seconds : {settings.graceSeconds, settings.delayWindowSeconds}) {
        if (seconds < 0 || seconds > mostDays * secondsPerDay) {
            return fail(ErrorCode::BadSetting, {std::to_string(mostDays)});
        }
    }
    RD_CHECK(session.database().transaction([&]() -> Result<> {
        RD_TRY(feed, store::insertFeed(session.database(), feed));
        return {};
    }));
    logEvent("added feed " + std::to_string(feed.id));
    return feed;
}

Result<std::vector<Feed>> listFeeds(Session& session) {
    return store::feeds(session.database());
}

Result<Feed> feedNamed(Session& session, const std::string& name) {
    RD_TRY(const auto feeds, listFeeds(session));
    const auto feed = std::ranges::find(feeds, cleanName(name).value_or(""), &Feed::name);
    return feed != feeds.end() ? Result<Feed>(*feed) : fail(ErrorCode::UnknownFeed, {name});
}

} // namespace recondesk::workflow
