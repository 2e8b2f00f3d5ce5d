#include "workflow/Session.h"

#include "store/Directory.h"
#include "store/Schema.h"
#include "workflow/Log.h"
#include "workflow/Names.h"
#include "workflow/Passwords.h"

#include <algorithm>

namespace recondesk::workflow {

using store::Database;

Session::Session(std::unique_ptr<Database> database, std::string location, User user, Clock clock)
    : m_database(std::move(database)) {
    m_pass.m_location = std::move(location);
    m_pass.m_user = std::move(user);
    m_pass.m_clock = std::move(clock);
}
Session::Session(Session&&) noexcept = default;
Session& Session::operator=(Session&&) noexcept = default;
Session::~Session() = default;

Result<Session> Session::create(const std::string& location, const std::string& name, const std::string& password,
                                Clock clock) {
    store::Account admin{.user = {.roles = {Role::Admin, Role::Operator}}};
    RD_TRY(admin.user.name, cleanName(name));
    RD_TRY(admin.passwordHash, hashPassword(password));
    RD_TRY(auto database, Database::connect(location, Database::IfMissing::Create));
    RD_CHECK(store::createSchema(*database, [&]() -> Result<> {
        RD_TRY(admin.user, store::insertUser(*database, admin));
        return {};
    }));
    logEvent("created the workspace " + database->name());
    return Session(std::move(database), location, std::move(admin.user), std::move(clock));
}

Result<Session> Session::signIn(const std::string& location, const std::string& name, const std::string& password,
                                Clock clock) {
    RD_TRY(auto database, Database::connect(location, Database::IfMissing::Fail));
    RD_CHECK(store::migrate(*database));
    RD_TRY(const auto accounts, store::accounts(*database));
    const auto account = std::ranges::find(accounts, cleanName(name).value_or(""),
                                           [](const store::Account& each) { return each.user.name; });
    if (!passwordMatches(account != accounts.end() ? account->passwordHash : "", password)) {
        // The name is left out, as people type their password there by mistake.
        logEvent("a sign-in to " + database->name() + " failed");
        return fail(ErrorCode::SignInFailed);
    }
    logEvent("user " + std::to_string(account->user.id) + " signed in to " + database->name());
    return Session(std::move(database), location, account->user, std::move(clock));
}

Result<Session> Session::resume(const Pass& pass) {
    RD_TRY(auto database, Database::connect(pass.m_location, Database::IfMissing::Fail));
    return Session(std::move(database), pass.m_location, pass.m_user, pass.m_clock);
}

Result<> Session::require(Role role) const {
    return user().mayActAs(role) ? Result<>() : fail(ErrorCode::RoleNeeded, {std::string(codeOf(role))});
}

} // namespace recondesk::workflow
