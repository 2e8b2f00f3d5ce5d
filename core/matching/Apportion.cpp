#include "matching/Apportion.h"

#include "domain/Vectors.h"
#include "matching/Trade.h"

#include <set>
#include <unordered_map>
#include <unordered_set>

namespace recondesk::matching {
namespace {

using Holders = std::unordered_map<const Record*, std::int64_t>;

/// What one feed's channel has of a trade.
struct Claim {
    int payments = 0; ///< Records that moved money.
    Instant earliest = TimeSpan::always().end;
    std::set<std::string_view> serials;
    std::set<Money> amounts;
};

/// By feed.
using Claims = std::map<std::int64_t, Claim>;

struct Booking {
    const Entry* entry = nullptr;
    std::set<std::int64_t> holders;
    std::int64_t latestRun = 0;
    std::int64_t owner = 0;
    bool claimed = false;
};

std::vector<const Record*> copiesOf(const Entry& entry) {
    std::vector<const Record*> copies = entry.others;
    copies.push_back(entry.newest);
    return copies;
}

std::vector<KeyedRecord> keyed(const Share& share, bool ofChannel) {
    std::vector<KeyedRecord> records;
    for (const Record& record : share.records) {
        if ((record.source == Source::Channel) == ofChannel) {
            records.emplace_back(keyHash(record), &record);
        }
    }
    return records;
}

std::map<Subject, Claims> claimsOf(std::span<const Share> shares) {
    std::map<Subject, Claims> claims;
    for (const Share& share : shares) {
        for (const Trade& trade : gatherTrades(keyed(share, true))) {
            Claim& claim = claims[trade.subject][share.feedId];
            for (const Entry& entry : trade.entries) {
                claim.payments += entry.moved() ? 1 : 0;
                claim.earliest = std::min(claim.earliest, entry->time);
                claim.serials.insert(entry->serial);
                claim.amounts.insert(entry->signedAmount());
            }
        }
    }
    return claims;
}

/// What a voucher has dealt with stays with that voucher's feed, or it would seem to have left the ledger.
class Pins {
public:
    explicit Pins(std::span<const Correction> corrections) {
        for (const Correction& part : corrections) {
            m_byNumber.emplace(part.voucherNumber, &part);
            if (part.standing && !part.originalKey.empty()) {
                m_reversed.emplace(std::pair(part.subject, part.effects.at(0).negated().gross), part.feedId);
            }
        }
    }

    /// 0 for none.
    std::int64_t feedOf(const Subject& subject, const Record& record) const {
        const auto [first, last] = m_byNumber.equal_range(record.voucherNo);
        const auto fit = [&](const auto& named) {
            const Correction& part = *named.second;
            return std::pair(part.subject == subject,
                             std::ranges::count(part.effects, record.signedAmount(), &Figure::gross));
        };
        if (first != last) {
            return std::ranges::max_element(first, last, {}, fit)->second->feedId;
        }
        const auto reversed = m_reversed.find({subject, record.signedAmount()});
        return reversed != m_reversed.end() ? reversed->second : 0;
    }

private:
    std::multimap<std::string_view, const Correction*> m_byNumber;
    std::map<std::pair<Subject, Money>, std::int64_t> m_reversed;
};

/// Shares out one source's records of one trade. `booked` are the feeds that have the ledger's, for the orders to
/// follow.
class Allotment {
public:
    Allotment(std::vector<Booking>& bookings, Claims claims, const std::set<std::int64_t>& booked)
        : m_bookings(bookings), m_claims(std::move(claims)), m_booked(booked) {}

    void run() {
        for (Booking& booking : m_bookings) {
            if (const auto claim = m_claims.find(booking.owner); claim != m_claims.end()) {
                claim->second.payments -= booking.entry->moved() ? 1 : 0;
            }
        }
        pairWithPayments();
        placeTheRest();
    }

private:
    void pairWithPayments() {
        using Misfit = std::tuple<bool, bool, bool, bool, bool, Instant, std::int64_t, Booking*>;
        std::vector<Misfit> pairs;
        for (Booking& booking : m_bookings) {
            const Entry& entry = *booking.entry;
            for (const auto& [feedId, claim] : m_claims) {
                if (booking.holders.contains(feedId)) {
                    pairs.emplace_back(!entry.moved(), entry->serial.empty() || !claim.serials.contains(entry->serial),
                                       entry->bookedTo != feedId, !m_booked.contains(feedId),
                                       !claim.amounts.contains(entry->signedAmount()), claim.earliest, feedId,
                                       &booking);
                }
            }
        }
        std::ranges::sort(pairs);
        for (const Misfit& pair : pairs) {
            const std::int64_t feedId = std::get<std::tuple_size_v<Misfit> - 2>(pair);
            if (Booking& booking = *std::get<Booking*>(pair); booking.owner == 0 && m_claims.at(feedId).payments > 0) {
                --m_claims.at(feedId).payments;
                booking.owner = feedId;
                booking.claimed = true;
            }
        }
    }

    /// A record that only some of the feeds have, because the others were run with a corrected export, goes to none.
    void placeTheRest() {
        const auto placeOf = [](const Booking& booking) {
            return std::pair((*booking.entry)->time, std::string_view((*booking.entry)->serial));
        };
        const auto rank = [](const Booking& booking) { return std::pair(booking.claimed, booking.latestRun); };
        std::map<std::pair<Instant, std::string_view>, const Booking*> best;
        for (const Booking& booking : m_bookings) {
            const Booking*& known = best[placeOf(booking)];
            known = known == nullptr || rank(booking) > rank(*known) ? &booking : known;
        }
        for (Booking& booking : m_bookings) {
            const auto& versionHolders = best.at(placeOf(booking))->holders;
            if (booking.owner == 0 &&
                std::ranges::find_first_of(booking.holders, versionHolders) != booking.holders.end()) {
                booking.owner = std::ranges::max(booking.holders, {}, [&](std::int64_t feedId) {
                    return std::tuple((*booking.entry)->bookedTo == feedId, m_booked.contains(feedId),
                                      m_claims.contains(feedId));
                });
            }
        }
    }

    std::vector<Booking>& m_bookings;
    Claims m_claims;
    const std::set<std::int64_t>& m_booked;
};

std::vector<Booking> bookingsOf(const Trade& trade, Source source, const Holders& holders, const Pins& pins) {
    std::vector<Booking> bookings;
    for (const Entry& entry : trade.entries) {
        if (entry->source != source) {
            continue;
        }
        Booking& booking = bookings.emplace_back(Booking{&entry});
        for (const Record* copy : copiesOf(entry)) {
            booking.holders.insert(holders.at(copy));
            // The run that is being worked out has no id yet.
            booking.latestRun = std::max(booking.latestRun, copy->origin.runId == 0 ? INT64_MAX : copy->origin.runId);
        }
        const std::int64_t pinned = source == Source::Ledger ? pins.feedOf(trade.subject, *entry.newest) : 0;
        booking.owner = booking.holders.contains(pinned) ? pinned : 0;
    }
    return bookings;
}

std::unordered_set<const Record*> othersRecords(std::span<const Share> shares, const Pins& pins) {
    Holders holders;
    std::vector<KeyedRecord> all;
    for (const Share& share : shares) {
        for (const KeyedRecord& record : keyed(share, false)) {
            holders[all.emplace_back(record).second] = share.feedId;
        }
    }
    auto claims = claimsOf(shares);
    std::unordered_set<const Record*> others;
    for (const Trade& trade : gatherTrades(std::move(all))) {
        std::set<std::int64_t> booked;
        for (const Source source : {Source::Ledger, Source::Upstream}) {
            std::vector<Booking> bookings = bookingsOf(trade, source, holders, pins);
            Allotment(bookings, claims[trade.subject], booked).run();
            for (const Booking& booking : bookings) {
                booked.insert(booking.entry->moved() ? booking.owner : 0);
                std::ranges::copy_if(copiesOf(*booking.entry), std::inserter(others, others.end()),
                                     [&](const Record* copy) { return holders.at(copy) != booking.owner; });
            }
        }
    }
    return others;
}

} // namespace

void apportion(std::span<Share> shares, std::span<const Correction> corrections) {
    const auto others =
        shares.size() > 1 ? othersRecords(shares, Pins(corrections)) : std::unordered_set<const Record*>();
    for (Share& share : shares) {
        std::vector<Record> own;
        own.reserve(share.records.size());
        for (Record& record : share.records) {
            record.bookedTo = record.bookedTo == share.feedId ? 0 : record.bookedTo;
            (others.contains(&record) ? share.others : own).push_back(std::move(record));
        }
        share.records = std::move(own);
    }
}

} // namespace recondesk::matching
