#pragma once

#include "domain/Diff.h"

#include <span>

/// Whether the books are done: docs/convergence.md in code.
namespace recondesk {

/// Of several feeds, a day has the last that any of them has.
enum class DayState : std::uint8_t { NotDue, NoTrade, Reconciled, Waiting, NoData, Held };

/// Whether the day is due, and not wholly reconciled.
constexpr bool isGap(DayState state) {
    return state >= DayState::Waiting;
}

struct TypeCounts {
    std::array<std::int64_t, allDiffTypes.size()> values{};

    std::int64_t& operator[](DiffType type) { return values.at(static_cast<std::size_t>(type)); }
    std::int64_t operator[](DiffType type) const { return values.at(static_cast<std::size_t>(type)); }
    std::int64_t total() const;
};

struct BusinessDay {
    Day day;
    DayState state{};
    std::int64_t trades = 0;
    TypeCounts raised;      ///< By the day's runs, however soon they were closed.
    TypeCounts open;        ///< Of this day or any earlier one, at the day's close.
    TypeCounts autoFixed;   ///< Of those that it raised.
    TypeCounts stillOpen;   ///< Likewise.
    std::int64_t close = 0; ///< As DiffFilter::openAt takes it. Of one feed only: 0 where feeds differ.

    bool clean() const {
        return (state == DayState::NoTrade || state == DayState::Reconciled) && raised.total() + open.total() == 0;
    }
};

struct FeedHistory {
    std::int64_t feedId = 0;
    std::vector<BusinessDay> days; ///< Without gaps, and the same days for every feed.
    TypeCounts openNow;
};

struct Blocker {
    enum class Kind : std::uint8_t {
        Open, ///< Diffs that are open now.
        Held,
        NoData,
        Waiting, ///< For the other feeds that share its ledger.
        Raised,  ///< On one of the days that must be clean.
        WasOpen, ///< At the close of such a day, though none is now.
    };
    Kind kind{};
    std::int64_t feedId = 0;
    Day from; ///< The days that it is about. Those without a type are unbroken series, but for days that are not due.
    Day to;
    std::optional<DiffType> type; ///< Empty for Held, NoData and Waiting.
    std::int64_t count = 0;       ///< Of diffs, or else of days.
    std::int64_t close = 0;       ///< Of WasOpen's day.
};

struct Convergence {
    bool converged = false;
    int streak = 0; ///< Clean days in a row, up to the last that was due.
    int needed = 0;
    std::vector<BusinessDay> days; ///< From the first run on.
    std::vector<Blocker> blockers; ///< By kind. If there is none and it has not converged, it only needs more days.
};

/// Of these feeds together, counting one type of diff or all.
Convergence convergenceOf(std::span<const FeedHistory> feeds, int needed, std::optional<DiffType> type = {});

/// The days that the chart and the rates are about.
std::span<const BusinessDay> recentDays(const Convergence& verdict);

struct Share {
    std::int64_t part = 0;
    std::int64_t whole = 0;

    /// 0 of nothing.
    double ratio() const { return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole); }
    bool operator==(const Share&) const = default;
};
/// New diffs among trades. What a day without trades raised, such as the open items at go-live, does not count.
Share diffRate(std::span<const BusinessDay> days);
/// Diffs that a handler fixed, among all that were raised.
Share autoFixRate(std::span<const BusinessDay> days);

template <>
struct Codes<DayState> {
    static constexpr auto all =
        std::to_array<std::string_view>({"not_due", "no_trade", "reconciled", "waiting", "no_data", "held"});
};
template <>
struct Codes<Blocker::Kind> {
    static constexpr auto all =
        std::to_array<std::string_view>({"open", "held", "no_data", "waiting", "new", "was_open"});
};

} // namespace recondesk
