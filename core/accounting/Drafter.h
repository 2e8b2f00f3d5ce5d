#pragma once

#include "accounting/Matter.h"
#include "domain/Proposal.h"
#include "domain/Settings.h"

namespace recondesk::accounting {

/// Writes a voucher's entries and corrections into a draft: the voucher table of docs/vouchers.md in code.
class Drafter {
public:
    Drafter(const Settings& settings, Draft& draft) : m_settings(settings), m_draft(draft) {}

    /// Brings the ledger to the channel. With `park`, a booking that the channel lacks is parked and not reversed.
    Result<> correct(const Matter& matter, bool park);
    /// Each has one extra record: `booked` in the ledger, `paid` at the channel.
    Result<> transfer(const Matter& booked, const Matter& paid);
    /// Each has one extra record in `source`, and the two come to 0.
    Result<> offset(const Matter& first, const Matter& second, Source source);
    /// The channel's extra record takes the item out of suspense.
    Result<> offset(const Matter& matter, const SuspenseItem& item);

    /// Turns back a posted voucher's cancellable entries.
    void cancel(const Proposal& voucher);
    /// See workflow::draftClearing. `vouchers` are those that made the items.
    Result<> clear(std::span<const SuspenseItem> items, std::span<const Proposal> vouchers, const std::string& account);

    /// Applies the proposer's other accounts, and checks the whole.
    Result<> finish();
    /// Whether FixOptions::differenceOnly changes anything.
    bool canNet() const { return m_canNet; }

private:
    /// An amount on an account: positive for a debit.
    struct Leg {
        std::string account;
        WideSum minor = 0;
        std::int64_t settles = 0;
    };
    using Legs = std::vector<Leg>;

    static Legs legsOf(const Feed& feed, const Figure& figure, Leg counter);
    Legs saleLegs(const Feed& feed, const Figure& figure) const;
    static Leg suspenseLeg(const Feed& feed, WideSum minor);
    Correction& beginPart(const Matter& matter, Day bookedOn, std::vector<Figure> effects);
    Correction& beginReversal(const Matter& matter, const Booking& booking);
    Result<> add(Colour colour, Purpose purpose, std::string summary, Currency currency, Legs legs);
    Result<> reverse(const Matter& matter, const Booking& booking);
    Result<> rebook(const Matter& matter);
    Result<> addDifference(const Matter& matter, const Legs& original, Legs right);
    Result<> suspend(const Matter& matter, const Booking& booking, const char* what, std::optional<Leg> counter = {});
    Result<> checkClosed(const Matter& matter, std::size_t firstPart) const;
    Result<> closeYear();
    Result<> setAccount(VoucherLine& line, const std::string& code) const;

    const Settings& m_settings;
    Draft& m_draft;
    bool m_canNet = false;
};

/// False for an entry that itself cancels another, or that the ledger has taken over in place.
bool isCancellable(const Proposal& voucher, const JournalEntry& entry);

/// Two, where a limit is set and the sum at stake, or the larger of the red and the blue total, is above it.
/// Changing a limit that is in force takes two as well.
Result<int> approvalsNeeded(const Draft& draft, const Policy& policy);

} // namespace recondesk::accounting
