#include "domain/Convergence.h"

#include <algorithm>
#include <numeric>

namespace recondesk {
namespace {

using Kind = Blocker::Kind;

void addGaps(const FeedHistory& feed, std::vector<Blocker>& blockers) {
    DayState previous = DayState::NotDue;
    for (const BusinessDay& day : feed.days) {
        if (isGap(day.state)) {
            if (day.state != previous) {
                blockers.push_back({day.state == DayState::Held     ? Kind::Held
                                    : day.state == DayState::NoData ? Kind::NoData
                                                                    : Kind::Waiting,
                                    feed.feedId, day.day});
            }
            blockers.back().to = day.day;
            ++blockers.back().count;
        }
        previous = day.state == DayState::NotDue ? previous : day.state;
    }
}

/// `mustBeClean` are indexes into the days.
void addDiffs(const FeedHistory& feed, DiffType type, std::span<const std::size_t> mustBeClean,
              std::vector<Blocker>& blockers) {
    if (feed.openNow[type] > 0) {
        blockers.push_back(
            {Kind::Open, feed.feedId, feed.days.front().day, feed.days.back().day, type, feed.openNow[type]});
    }
    for (const std::size_t index : mustBeClean) {
        const BusinessDay& day = feed.days[index];
        if (day.raised[type] > 0) {
            blockers.push_back({Kind::Raised, feed.feedId, day.day, day.day, type, day.raised[type]});
        } else if (day.open[type] > 0 && feed.openNow[type] == 0) {
            blockers.push_back({Kind::WasOpen, feed.feedId, day.day, day.day, type, day.open[type], day.close});
        }
    }
}

} // namespace

std::int64_t TypeCounts::total() const {
    return std::reduce(values.begin(), values.end());
}

Convergence convergenceOf(std::span<const FeedHistory> feeds, int needed, std::optional<DiffType> type) {
    const std::vector<DiffType> types =
        type ? std::vector{*type} : std::vector(allDiffTypes.begin(), allDiffTypes.end());
    Convergence verdict{.needed = needed};
    std::vector<std::size_t> due;
    bool complete = true;
    for (std::size_t index = 0; !feeds.empty() && index < feeds.front().days.size(); ++index) {
        BusinessDay& all = verdict.days.emplace_back(BusinessDay{feeds.front().days[index].day});
        for (const FeedHistory& feed : feeds) {
            const BusinessDay& day = feed.days[index];
            all.state = std::max(all.state, day.state);
            all.trades += day.trades;
            all.close = &feed == feeds.data() || all.close == day.close ? day.close : 0;
            for (const DiffType each : types) {
                all.raised[each] += day.raised[each];
                all.open[each] += day.open[each];
                all.autoFixed[each] += day.autoFixed[each];
                all.stillOpen[each] += day.stillOpen[each];
            }
        }
        if (all.state != DayState::NotDue) {
            due.push_back(index);
            verdict.streak = all.clean() ? verdict.streak + 1 : 0;
            complete = complete && !isGap(all.state);
        }
    }
    verdict.converged = complete && verdict.streak >= needed;
    if (verdict.converged || due.empty()) {
        return verdict;
    }
    for (const FeedHistory& feed : feeds) {
        addGaps(feed, verdict.blockers);
        for (const DiffType each : types) {
            addDiffs(feed, each, std::span(due).last(std::min<std::size_t>(needed, due.size())), verdict.blockers);
        }
    }
    std::ranges::stable_sort(verdict.blockers, {}, &Blocker::kind);
    return verdict;
}

std::span<const BusinessDay> recentDays(const Convergence& verdict) {
    constexpr std::size_t mostDays = 30;
    return std::span(verdict.days).last(std::min(mostDays, verdict.days.size()));
}

Share diffRate(std::span<const BusinessDay> days) {
    Share rate;
    for (const BusinessDay& day : days) {
        rate = {rate.part + (day.trades > 0 ? day.raised.total() : 0), rate.whole + day.trades};
    }
    return rate;
}

Share autoFixRate(std::span<const BusinessDay> days) {
    Share rate;
    for (const BusinessDay& day : days) {
        rate = {rate.part + day.autoFixed.total(), rate.whole + day.raised.total()};
    }
    return rate;
}

} // namespace recondesk
