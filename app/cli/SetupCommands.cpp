#include "Commands.h"
#include "Password.h"
#include "workflow/Setup.h"
#include "workflow/Users.h"

namespace recondesk::cli {
namespace {

void print(const User& user, Output& output) {
    output.row({{"id", user.id}, {"name", user.name}, {"roles", codesOf(user.roles)}, {"disabled", user.disabled}});
}

void print(const Feed& feed, Output& output) {
    output.row({{"id", feed.id},
                {"name", feed.name},
                {"time_zone", feed.settings.timeZone},
                {"currency", feed.settings.currency.code()},
                {"grace", feed.settings.graceSeconds},
                {"delay_window", feed.settings.delayWindowSeconds}});
}

template <typename Item>
Outcome print(const Result<Item>& item, Output& output) {
    RD_CHECK(Result<Item>(item));
    if constexpr (std::ranges::range<Item>) {
        for (const auto& each : *item) {
            print(each, output);
        }
    } else {
        print(*item, output);
    }
    return ExitStatus::Done;
}

Outcome report(const Result<std::int64_t>& proposalId, Output& output) {
    RD_TRY(const std::int64_t id, Result<std::int64_t>(proposalId));
    output.row({id == 0 ? Field{"id"} : Field{"id", id}, {"status", id == 0 ? "done" : "pending"}});
    if (id != 0) {
        output.summarise("It waits for a supervisor: recondesk-cli approve " + std::to_string(id));
    }
    return ExitStatus::Done;
}

std::optional<std::string> newPassword() {
    return passwordFrom("RECONDESK_NEW_PASSWORD", "The new password: ", true);
}

} // namespace

Outcome init(Session& session, const Arguments& /*arguments*/, Output& output) {
    output.summarise("Created the workspace. Next, add a feed: recondesk-cli feed add NAME");
    return print(Result<User>(session.user()), output);
}

Outcome addUser(Session& session, const Arguments& arguments, Output& output) {
    RD_CHECK(session.require(Role::Admin));
    const auto password = newPassword();
    if (!password) {
        return ExitStatus::BadInput;
    }
    RD_TRY(const auto added, workflow::addUser(session, arguments.name, *password, arguments.roles));
    print(added.user, output);
    if (added.proposalId != 0) {
        output.summarise("The supervisor role waits for a supervisor: recondesk-cli approve " +
                         std::to_string(added.proposalId));
    }
    return ExitStatus::Done;
}

Outcome listUsers(Session& session, const Arguments& /*arguments*/, Output& output) {
    return print(workflow::listUsers(session), output);
}

Outcome setUser(Session& session, const Arguments& arguments, Output& output) {
    RD_TRY(const User user, workflow::userNamed(session, arguments.name));
    return report(workflow::changeAccess(session, user.id, arguments.roles.empty() ? user.roles : arguments.roles,
                                         arguments.disabled.value_or(user.disabled), arguments.request),
                  output);
}

Outcome resetPassword(Session& session, const Arguments& arguments, Output& output) {
    RD_CHECK(session.require(Role::Admin));
    RD_TRY(const User user, workflow::userNamed(session, arguments.name));
    const auto password = newPassword();
    return password ? report(workflow::resetPassword(session, user.id, *password, arguments.request), output)
                    : ExitStatus::BadInput;
}

Outcome changePassword(Session& session, const Arguments& arguments, Output& output) {
    const auto password = newPassword();
    if (!password) {
        return ExitStatus::BadInput;
    }
    RD_CHECK(workflow::changePassword(session, arguments.password, *password));
    return report(0, output);
}

Outcome addFeed(Session& session, const Arguments& arguments, Output& output) {
    return print(workflow::addFeed(session, arguments.name, arguments.settings), output);
}

Outcome listFeeds(Session& session, const Arguments& /*arguments*/, Output& output) {
    return print(workflow::listFeeds(session), output);
}

Outcome mapStatus(Session& session, const Arguments& arguments, Output& output) {
    RD_TRY(const Feed feed, workflow::feedNamed(session, arguments.feed));
    return report(
        workflow::mapStatus(session, feed.id, arguments.source, arguments.name, arguments.state, arguments.request),
        output);
}

Outcome listSettings(Session& session, const Arguments& /*arguments*/, Output& output) {
    RD_TRY(const Settings settings, workflow::loadSettings(session));
    for (const auto& [path, value] : flatten(settings)) {
        output.row({{"path", path}, {"value", value}});
    }
    return ExitStatus::Done;
}

Outcome setSettings(Session& session, const Arguments& arguments, Output& output) {
    RD_TRY(const SettingValues before, workflow::loadSettings(session).transform(flatten));
    SettingValues after = before;
    for (const auto& [path, value] : arguments.assignments) {
        after[path] = value;
    }
    return report(workflow::changeSettings(session, changesBetween(before, after), arguments.request), output);
}

} // namespace recondesk::cli
