#pragma once

#include "domain/Diff.h"
#include "domain/Feed.h"

#include <set>
#include <tuple>

/// The matching rules, stated plainly and slowly. It calls none of the engine's rules, so it shares none of its bugs.
namespace recondesk::simulation {

/// One line of a file in the plain layout.
struct Row {
    Source source = Source::Ledger;
    std::string tradeNo;
    std::string refundNo;
    std::string serial;
    Direction direction = Direction::In;
    std::int64_t amount = 0;
    std::string currency;
    std::optional<std::int64_t> fee;
    std::string status;
    Instant time = 0;
    bool hasTwin = false; ///< For the generator: another record has the same identity.

    auto identity() const { return std::tuple(source, tradeNo, refundNo, serial, direction, amount, time); }
};

using Rows = std::vector<Row>;
/// The files of one run. It is three-way if it has an upstream file.
using Input = PerSource<std::vector<Rows>>;
using Days = std::map<Day, Input>;
using Totals = std::map<std::string, std::int64_t>;

/// A diff, as far as the rules fix it.
struct Finding {
    std::string tradeNo;
    std::string refundNo;
    Reason reason{};
    Sources side;
    std::int64_t amount = 0;
    std::string currency;
    bool atStake = false;

    auto operator<=>(const Finding&) const = default;
};

struct Verdict {
    std::multiset<Finding> findings;
    std::int64_t inTransit = 0;
};

/// The default zone, Asia/Shanghai, has no summer time.
inline constexpr std::int64_t zoneOffset = std::int64_t{8} * 3600;

constexpr Day dayOf(Instant time) {
    return {static_cast<std::int32_t>((time + zoneOffset) / secondsPerDay)};
}

constexpr Instant startOf(Day day) {
    return day.number * secondsPerDay - zoneOffset;
}

Rows rowsOf(const Input& input);
/// The money that the files say was moved, by currency. Sums of 0 are left out.
Totals totalsOf(const std::vector<Rows>& files);
Verdict judgeFiles(const Input& input, const FeedSettings& settings, Instant until);
/// The diffs that are open once these days have been run.
std::multiset<Finding> judgeDays(const Days& days, const FeedSettings& settings);
/// What each day takes when files are run as a range.
Days splitByDay(const Input& input, Day from, Day to);

} // namespace recondesk::simulation
