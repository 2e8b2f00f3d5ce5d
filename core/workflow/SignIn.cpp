#include "workflow/SignIn.h"

#include "store/AuditLog.h"
#include "store/Directory.h"
#include "workflow/Log.h"
#include "workflow/Passwords.h"

#include <algorithm>

namespace recondesk::workflow {
namespace {

constexpr std::int64_t freeTries = 5;
constexpr std::int64_t firstWait = 30;
constexpr std::int64_t longestWait = std::int64_t{15} * 60;

/// With id 0 if there is none.
Result<store::Login> loginNamed(store::Database& database, const std::string& name) {
    RD_TRY(const auto logins, store::logins(database));
    const auto found = std::ranges::find(logins, name, [](const store::Login& each) { return each.user.name; });
    return found != logins.end() ? *found : store::Login();
}

Result<> recordTry(store::Database& database, const std::string& name, bool failed, Instant now) {
    return database.transaction([&]() -> Result<> {
        RD_TRY(store::AuditLog log, store::AuditLog::open(database));
        RD_TRY(store::Login login, loginNamed(database, name));
        login.failedSignIns = failed ? login.failedSignIns + 1 : 0;
        const std::int64_t doublings = std::min<std::int64_t>(login.failedSignIns - freeTries, 10);
        login.retryAt = doublings < 0 ? 0 : now + std::min(longestWait, firstWait << doublings);
        if (login.user.id != 0) {
            RD_CHECK(store::saveLogin(database, login));
        }
        if (failed) {
            // An unknown name is left out, as people type their password there by mistake.
            const User& user = login.user;
            log.add({0, now, user.name, "", AuditAction::SignInFailed, AuditObject::User, user.id, user.name});
        }
        return log.flush();
    });
}

} // namespace

Result<User> authenticate(store::Database& database, const std::string& name, const std::string& password,
                          Instant now) {
    RD_TRY(store::Login login, loginNamed(database, name));
    // A longer wait could only come from a clock that was wrong.
    if (const std::int64_t wait = login.retryAt - now; wait > 0 && wait <= longestWait) {
        return fail(ErrorCode::SignInDelayed, {std::to_string(wait)});
    }
    const bool matches = passwordMatches(login.passwordHash, password);
    const bool failed = !matches || login.user.disabled;
    if (failed || login.failedSignIns > 0) {
        RD_CHECK(recordTry(database, name, failed, now));
    }
    if (failed) {
        logEvent("a sign-in to " + database.name() + " failed");
        return fail(matches ? ErrorCode::UserDisabled : ErrorCode::SignInFailed);
    }
    return std::move(login.user);
}

} // namespace recondesk::workflow
