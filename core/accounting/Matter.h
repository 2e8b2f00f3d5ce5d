#pragma once

#include "domain/Correction.h"
#include "domain/Feed.h"

namespace recondesk::accounting {

/// A record that moved money.
struct Booking {
    Figure figure;
    Day day;
    std::string voucherNo; ///< The ledger's own.
    std::string identity;  ///< Tells it from the trade's other records.
};

/// What a trade's evidence says of its money.
struct Matter {
    const Feed* feed = nullptr;
    Subject subject;
    std::uint64_t keyHash = 0;
    std::vector<Booking> ledger; ///< The lead first, unless another agrees with the channel's and it does not.
    std::vector<Booking> channel;
    std::optional<Money> ordered; ///< The order system's amount.
    bool channelClosed = false;   ///< The channel itself says that it was never paid.
    bool booksFees = false;       ///< The ledger keeps fees, so a voucher must too.
    std::vector<Figure> misentered;

    /// Fails if a status is unmapped, or the evidence does not hold every record.
    static Result<Matter> of(const Feed& feed, const Diff& diff, std::uint64_t keyHash,
                             const std::vector<Evidence>& evidence, const Calendar& calendar, bool feedBooksFees);

    bool channelLacks() const { return channel.empty() && !ledger.empty(); }
    bool leadsAgree() const;
    /// The ledger equals the channel without any voucher.
    bool agrees() const {
        return ledger.size() == channel.size() && ledger.size() <= 1 && leadsAgree() && misentered.empty();
    }
    /// The one record that has no counterpart, if nothing else is wrong. Null otherwise.
    const Booking* onlyExtra(Source source) const;
    /// The channel's figure as this ledger would book it.
    Figure asBooked(Figure figure) const;
};

} // namespace recondesk::accounting
