#pragma once

#include "domain/Codes.h"

#include <array>
#include <cstdint>
#include <map>
#include <string>

namespace recondesk {

struct Account {
    std::string name;
    bool suspense = false; ///< Each line posted to it is an item that ages until it is cleared.

    bool operator==(const Account&) const = default;
};

/// By code.
using Chart = std::map<std::string, Account>;

/// What an account does in a drafted voucher.
enum class AccountRole : std::uint8_t {
    Cash, ///< The balance held at the channel.
    Sales,
    Refunds,
    Fees,
    SuspenseIn,  ///< 暂收: money that came without an order.
    SuspenseOut, ///< 暂付: money that went without one.
    InTransit,   ///< 在途: booked, but not yet on a statement.
    Gain,        ///< Where a surplus in suspense is cleared to by default.
    Loss,
    PriorYear, ///< 以前年度损益调整: takes the place of sales, refunds and fees for a closed year.
};
inline constexpr std::size_t accountRoleCount = 10;

constexpr bool isSuspense(AccountRole role) {
    return role == AccountRole::SuspenseIn || role == AccountRole::SuspenseOut || role == AccountRole::InTransit;
}

/// A feed's account codes.
struct PostingTemplate {
    std::array<std::string, accountRoleCount> codes;

    std::string& operator[](AccountRole role) { return codes.at(static_cast<std::size_t>(role)); }
    const std::string& operator[](AccountRole role) const { return codes.at(static_cast<std::size_t>(role)); }
    bool operator==(const PostingTemplate&) const = default;
};

template <>
struct Codes<AccountRole> {
    static constexpr auto all =
        std::to_array<std::string_view>({"cash", "sales", "refunds", "fees", "suspense_in", "suspense_out",
                                         "in_transit", "gain", "loss", "prior_year"});
};

} // namespace recondesk
