#pragma once

#include "domain/Audit.h"
#include "domain/Voucher.h"

namespace recondesk {

enum class ProposalKind : std::uint8_t {
    // Vouchers
    Correction,   ///< Red and blue entries that bring the ledger to the channel.
    Parking,      ///< As in transit, while nothing confirms that the channel lacks the trade.
    Transfer,     ///< It was booked to the wrong channel.
    Offset,       ///< Against an opposite diff or suspense item of the same order.
    Cancellation, ///< Of a posted voucher.
    Clearing,     ///< Of suspense items.
    // Requests to other systems, which go through the outbox too
    Replay,
    Refund,
    Notice, ///< To the order system, which alone is out of line.
    // Others
    Closure, ///< Of diffs with money at stake, without any fix.
    Settings,
    Access,   ///< Makes a supervisor.
    Password, ///< Resets a supervisor's.
};

constexpr bool isVoucher(ProposalKind kind) {
    return kind <= ProposalKind::Clearing;
}
constexpr bool goesToOutbox(ProposalKind kind) {
    return kind <= ProposalKind::Notice;
}

enum class ProposalStatus : std::uint8_t { Pending, Approved, Rejected, Withdrawn, Void };

/// All that a proposer can change in a drafted fix, so that it always balances and always reaches the channel's figure.
struct FixOptions {
    std::optional<ProposalKind> kind; ///< One of the draft's choices, or else the first.
    bool differenceOnly = false;
    std::map<int, std::string>
        accounts; ///< Other accounts, by line. A voucher's lines count from 1, across its entries.

    bool operator==(const FixOptions&) const = default;
};

/// What approval would do.
struct Draft {
    ProposalKind kind{};
    std::int64_t feedId = 0; ///< 0 for settings and users.
    Subject subject;
    std::vector<std::int64_t> diffIds; ///< The diffs that it closes; the one that it was drafted for is first.
    std::vector<Money> stakes;         ///< Their signed sum, or the suspense items', for each currency.
    FixOptions options;

    Entries entries;
    std::vector<Correction> corrections;
    std::vector<std::int64_t> cancels; ///< Vouchers.

    FieldChanges changes;    ///< Of settings, or of a user's roles and disabled.
    std::int64_t userId = 0; ///< Whose access or password.
};

struct Decision {
    std::int64_t userId = 0;
    std::string userName;
    Instant time = 0;
    std::string note;
};

/// It never changes once it is submitted, so an approval is always of what was on the screen. An amendment is a new
/// one.
struct Proposal {
    std::int64_t id = 0; ///< Also its voucher's.
    ProposalStatus status{};
    std::int64_t version = 1;
    Draft draft;
    std::string label; ///< The trade's number, or the user's name; empty for settings.
    std::string rootCause;
    Decision proposed;
    int approvalsNeeded = 1;
    std::vector<Decision> approvals;
    std::optional<Decision> ended; ///< Who rejected, withdrew or voided it. A run has no user.
    Instant due = 0;               ///< 0 for no deadline.
    bool escalated = false;

    // Once approved:
    std::string number; ///< Of a voucher.
    Day date;
    std::int64_t cancelledBy = 0; ///< The voucher that cancelled it, or 0.
    std::int64_t handoverId = 0;  ///< 0 while it waits in the outbox.
    std::string deliveryKey;      ///< Its idempotency key.
    bool seenInLedger = false;    ///< A later export has confirmed it.
    int attachments = 0;          ///< Of its diffs, when it was proposed.

    bool posted() const { return !number.empty(); }
    /// Whether it is pending and this person's approval would count. The role is checked apart.
    bool awaits(std::int64_t userId) const;
};

/// What the audit trail says of a voucher when it is posted.
FieldChanges postingChanges(const Proposal& voucher);

struct ProposalFilter {
    EnumSet<ProposalStatus> statuses; ///< Empty for all.
    EnumSet<ProposalKind> kinds;      ///< Empty for all.
    std::optional<std::int64_t> feedId;
    std::optional<std::int64_t> proposerId;
    bool inOutbox = false; ///< Approved, and not yet handed over.
    std::optional<std::int64_t> handoverId;
    std::string period; ///< Of posted vouchers, such as 202609.
    std::string text;   ///< Part of a trade's or a voucher's number.

    static constexpr EnumSet<ProposalKind> vouchers{ProposalKind::Correction,   ProposalKind::Parking,
                                                    ProposalKind::Transfer,     ProposalKind::Offset,
                                                    ProposalKind::Cancellation, ProposalKind::Clearing};
    static constexpr EnumSet<ProposalKind> requests{ProposalKind::Replay, ProposalKind::Refund, ProposalKind::Notice};
};

enum class ProposalOrder : std::uint8_t { Oldest, Newest, Number, NewestNumber };

/// One file of outbox entries.
struct Handover {
    std::int64_t id = 0;
    std::string userName;
    Instant time = 0;
    std::string fileName;
    std::string sha256;
    std::int64_t entries = 0;
    bool vouchers = true; ///< Or else requests.
};

template <>
struct Codes<ProposalKind> {
    static constexpr auto all =
        std::to_array<std::string_view>({"correction", "parking", "transfer", "offset", "cancellation", "clearing",
                                         "replay", "refund", "notice", "closure", "settings", "access", "password"});
};
template <>
struct Codes<ProposalStatus> {
    static constexpr auto all =
        std::to_array<std::string_view>({"pending", "approved", "rejected", "withdrawn", "void"});
};

} // namespace recondesk
