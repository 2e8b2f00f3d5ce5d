#include "workflow/Session.h"

#include "accounting/Defaults.h"
#include "store/AuditLog.h"
#include "store/Directory.h"
#include "store/Schema.h"
#include "workflow/Log.h"
#include "workflow/Names.h"
#include "workflow/Passwords.h"
#include "workflow/SignIn.h"
#include "workflow/Users.h"

namespace recondesk::workflow {

using store::Database;

namespace {

Result<> populate(Database& database, store::Login& admin, Instant now) {
    User& user = admin.user;
    RD_TRY(store::AuditLog log, store::AuditLog::open(database));
    RD_TRY(user.id, store::insertLogin(database, admin));
    const Settings settings = accounting::defaultSettings();
    const FieldChanges changes = changesBetween({}, flatten(settings));
    RD_CHECK(store::saveSettings(database, changes, settings));
    log.add({0, now, user.name, "", AuditAction::WorkspaceCreated, AuditObject::Workspace, 0, "", "", changes});
    log.add({0, now, user.name, "", AuditAction::UserAdded, AuditObject::User, user.id, user.name, "",
             changesBetween({}, accessValues(user))});
    return log.flush();
}

} // namespace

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
    store::Login admin{.user = {.roles = {Role::Admin, Role::Operator}}};
    RD_TRY(admin.user.name, cleanName(name));
    RD_TRY(admin.passwordHash, hashPassword(password));
    RD_TRY(auto database, Database::connect(location, Database::IfMissing::Create));
    RD_CHECK(store::createSchema(*database, [&] { return populate(*database, admin, clock()); }));
    logEvent("created the workspace " + database->name());
    return Session(std::move(database), location, std::move(admin.user), std::move(clock));
}

Result<Session> Session::signIn(const std::string& location, const std::string& name, const std::string& password,
                                Clock clock) {
    RD_TRY(auto database, Database::connect(location, Database::IfMissing::Fail));
    RD_CHECK(store::migrate(*database));
    RD_TRY(User user, authenticate(*database, cleanName(name).value_or(""), password, clock()));
    logEvent("user " + std::to_string(user.id) + " signed in to " + database->name());
    return Session(std::move(database), location, std::move(user), std::move(clock));
}

Result<Session> Session::resume(const Pass& pass) {
    RD_TRY(auto database, Database::connect(pass.m_location, Database::IfMissing::Fail));
    return Session(std::move(database), pass.m_location, pass.m_user, pass.m_clock);
}

Result<> Session::refreshUser() {
    RD_TRY(m_pass.m_user, userNamed(*this, user().name));
    return {};
}

Result<> Session::require(Role role) {
    return refreshUser().and_then([&] { return requireRole(user(), role); });
}

Result<> Session::checkPassword(const std::string& password) {
    RD_TRY(m_pass.m_user, authenticate(*m_database, user().name, password, now()));
    return {};
}

} // namespace recondesk::workflow
