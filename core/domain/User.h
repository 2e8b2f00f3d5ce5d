#pragma once

#include "domain/Audit.h"
#include "domain/Codes.h"
#include "domain/EnumSet.h"

#include <array>
#include <string>

namespace recondesk {

enum class Role : std::uint8_t { Operator, Supervisor, Auditor, Admin };
using Roles = EnumSet<Role>;

inline constexpr int shortestPassword = 8;
inline constexpr int longestName = 100;

struct User {
    std::int64_t id = 0;
    std::string name;
    Roles roles;
    bool disabled = false;

    /// A supervisor may do all that an operator may.
    bool mayActAs(Role role) const {
        return !disabled && (roles.contains(role) || (role == Role::Operator && roles.contains(Role::Supervisor)));
    }
};

Result<> requireRole(const User& user, Role role);

/// As the audit trail has them: roles and disabled.
FieldValues accessValues(const User& user);
User withAccess(User user, const FieldChanges& changes);

template <>
struct Codes<Role> {
    static constexpr auto all = std::to_array<std::string_view>({"operator", "supervisor", "auditor", "admin"});
};

} // namespace recondesk
