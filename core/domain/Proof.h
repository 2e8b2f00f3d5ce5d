#pragma once

#include "domain/Diff.h"

namespace recondesk {

/// Why money stands on one side of a day and not on the other.
enum class ProofItem : std::uint8_t {
    Long,
    Short,
    Amount,     ///< Both have the trade, with different amounts, directions or currencies.
    Status,     ///< Both have the trade, and only one says that money moved.
    InTransit,  ///< Too young to call one-sided, or awaiting the channel.
    OtherDay,   ///< The counterpart is in another day's files.
    Repeated,   ///< Rows that another export already brought.
    NotTrades,  ///< Payouts, account fees and the like.
    Vouchers,   ///< The ledger's rows for vouchers that were posted here.
    OtherFeeds, ///< Rows of a shared ledger that this feed's statement does not have.
};

struct ProofTrade {
    Subject subject;
    std::int64_t amountMinor = 0;
    std::uint64_t keyHash = 0; ///< Finds its records in the stored inputs.
};

struct ProofLine {
    ProofItem item{};
    std::int64_t amountMinor = 0; ///< What it adds on the way from the ledger's total to the channel's.
    std::int64_t tradeCount = 0;
    std::vector<ProofTrade> trades; ///< Left empty when a stored run is loaded; see workflow::proofTrades.
};

/// The day's proof (调节表) in one currency: the ledger's total plus the lines equals the channel's total.
struct Proof {
    Currency currency;
    std::int64_t ledgerMinor = 0;
    std::int64_t channelMinor = 0;
    std::vector<ProofLine> lines;
};

template <>
struct Codes<ProofItem> {
    static constexpr auto all =
        std::to_array<std::string_view>({"long", "short", "amount", "status", "in_transit", "other_day", "repeated",
                                         "not_trades", "vouchers", "other_feeds"});
};

} // namespace recondesk
