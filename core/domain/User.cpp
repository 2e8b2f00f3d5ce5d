#include "domain/User.h"

namespace recondesk {

Result<> requireRole(const User& user, Role role) {
    if (user.disabled) {
        return fail(ErrorCode::UserDisabled);
    }
    return user.mayActAs(role) ? Result<>() : fail(ErrorCode::RoleNeeded, {std::string(codeOf(role))});
}

FieldValues accessValues(const User& user) {
    std::string roles;
    for (const Role role : user.roles.members()) {
        roles += (roles.empty() ? "" : ",") + std::string(codeOf(role));
    }
    return {{"roles", roles}, {"disabled", user.disabled ? "yes" : "no"}};
}

User withAccess(User user, const FieldChanges& changes) {
    for (const auto& [field, before, after] : changes) {
        if (field == "disabled") {
            user.disabled = after == "yes";
            continue;
        }
        user.roles = {};
        for (const std::string_view code : Codes<Role>::all) {
            if (after.contains(code)) {
                user.roles.insert(*fromCode<Role>(code));
            }
        }
    }
    return user;
}

} // namespace recondesk
