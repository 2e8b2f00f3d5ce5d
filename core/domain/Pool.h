#pragma once

#include "domain/Audit.h"
#include "domain/Diff.h"

namespace recondesk {

enum class Priority : std::uint8_t { Low, Normal, High, Urgent };

/// Who works a diff, and by when.
struct Ticket {
    std::int64_t assigneeId = 0; ///< Who holds it, or held it when it closed; else 0.
    std::string assigneeName;
    Priority priority = Priority::Normal;
    Instant due = 0; ///< 0 for no deadline. It does not run while an approval is awaited.
    bool escalated = false;
    bool looped = false; ///< Its trade had been fixed before.
    std::string rootCause;
};

/// A diff in the pool.
struct StoredDiff : Diff {
    std::int64_t id = 0;
    std::int64_t feedId = 0;
    Day day; ///< Of the run that raised it.
    DiffStatus status = DiffStatus::New;
    std::int64_t version = 1;
    std::int64_t raisedByRun = 0;
    std::int64_t closedByRun = 0;  ///< 0 unless a run closed it.
    std::int64_t supersededBy = 0; ///< The id of the diff that took its place, or 0.
    std::uint64_t keyHash = 0;
    Ticket ticket;
    std::string fingerprint;   ///< Of what its evidence says.
    std::int64_t raisedIn = 0; ///< The audit row.
};

/// These two are as the audit trail has them.
FieldValues ticketValues(const StoredDiff& diff);
std::string stakeText(const Diff& diff);

/// What diffs with one likely cause have in common.
struct Cause {
    Reason reason{};
    Sources side;
    std::string detail; ///< See Diff::causeDetail.

    auto operator<=>(const Cause&) const = default;
};

enum class Openness : std::uint8_t { Open, Closed, Any };

struct DiffFilter {
    Openness openness = Openness::Open;
    std::optional<std::int64_t> feedId;
    EnumSet<DiffType> types; ///< Empty for all.
    std::optional<Day> from;
    std::optional<Day> to;
    std::optional<Cause> cause;
    std::string text;             ///< Part of a trade number, refund number or unmapped status word.
    EnumSet<DiffStatus> statuses; ///< Empty for all.
    std::optional<std::int64_t> assigneeId;
    bool onlyEscalated = false;
    bool onlyLooped = false;
    std::optional<Instant> lateAt;      ///< Open and past their deadline at this time, escalated yet or not.
    std::optional<std::int64_t> openAt; ///< Open just before this audit row was written.
};

struct DiffOrder {
    /// Stake orders by size, whatever the sign. Urgency is by priority, the highest first, and then by deadline.
    enum class By : std::uint8_t { Trade, Type, Stake, Status, Day, Feed, Urgency, Assignee };
    By by = By::Trade;
    bool descending = false;
};

/// The sums at stake in one currency.
struct StakeTotal {
    Currency currency;
    std::int64_t longMinor = 0;
    std::int64_t shortMinor = 0; ///< Never positive.
    std::int64_t otherMinor = 0; ///< Sizes, summed without sign.
};

struct CauseGroup {
    Cause cause;
    std::int64_t count = 0;
    std::vector<StakeTotal> stakes;
};

struct PoolSummary {
    std::int64_t count = 0;
    std::array<std::int64_t, allDiffTypes.size()> countByType{};
    std::vector<StakeTotal> stakes;
    std::vector<CauseGroup> causes; ///< The largest first.
};

template <>
struct Codes<Priority> {
    static constexpr auto all = std::to_array<std::string_view>({"low", "normal", "high", "urgent"});
};

} // namespace recondesk
