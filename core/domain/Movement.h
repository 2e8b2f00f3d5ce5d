#pragma once

#include "domain/Calendar.h"
#include "domain/Diff.h"

namespace recondesk {

/// Signed money at one source, in minor units.
struct Flow {
    std::int64_t gross = 0;
    std::int64_t fee = 0;

    WideSum cash() const { return WideSum{gross} - fee; }
    bool operator==(const Flow&) const = default;
};

/// What one day's files do to a feed's two balances, in one currency. A feed's movements add up to those balances.
struct Movement {
    enum class Kind : std::uint8_t {
        Trade,
        NoTrade, ///< A payout, an account fee or the like.
        Voucher, ///< The ledger's row for a voucher that was posted here.
        Plain,   ///< All of a run's trades that plainly agreed; or one of them taken back, as other days bear on it.
        Base,    ///< The opening balance, without the open items.
    };

    Kind kind{};
    std::int64_t feedId = 0;
    Day day;
    Currency currency;
    Flow ledger;
    Flow channel;

    Day period; ///< The day that a cross-day trade belongs to; else `day`.
    Subject subject;
    std::uint64_t keyHash = 0;
    std::string voucherNumber;
    bool out = false;
    bool feesCompare = false; ///< Both sides give the trade's fees, so a gap in them is the trade's own.
};

template <>
struct Codes<Movement::Kind> {
    static constexpr auto all = std::to_array<std::string_view>({"trade", "no_trade", "voucher", "plain", "base"});
};

} // namespace recondesk
