#include "workflow/Overview.h"

#include "domain/FirstDueDay.h"
#include "store/DayCounts.h"
#include "store/Directory.h"

#include <algorithm>
#include <numeric>
#include <ranges>

namespace recondesk::workflow {
namespace {

/// The close of a day that no later one has followed.
constexpr std::int64_t now = INT64_MAX;

struct Days {
    Day first;
    Day last;

    std::size_t indexOf(Day day) const { return day.number - first.number; }
};

/// For each day, the moment at which a later one was first run. Days that were run in one step share the last one's.
std::vector<std::int64_t> closesOf(std::span<const store::RunMark> runs, Days days) {
    std::map<Day, const store::RunMark*> firstRuns;
    std::map<std::int64_t, Day> lastOfStep;
    for (const store::RunMark& run : runs) {
        if (run.kind != RunKind::Held && firstRuns.try_emplace(run.day, &run).second) {
            lastOfStep[run.step] = std::max(lastOfStep[run.step], run.day);
        }
    }
    std::map<Day, std::int64_t> earliestFrom;
    for (std::int64_t earliest = now; const auto& [day, run] : std::views::reverse(firstRuns)) {
        earliestFrom[day] = earliest = std::min(earliest, run->moment);
    }
    std::vector<std::int64_t> closes;
    for (Day day = days.first; day <= days.last; day = day + 1) {
        const auto own = firstRuns.lower_bound(day);
        // A day without a run, between two of one step, closes with them.
        const bool inStep =
            own != firstRuns.end() &&
            (own->first == day || (own != firstRuns.begin() && std::prev(own)->second->step == own->second->step));
        const auto later = earliestFrom.upper_bound(inStep ? lastOfStep.at(own->second->step) : day);
        closes.push_back(later != earliestFrom.end() ? later->second : now);
    }
    return closes;
}

void addDiffs(FeedHistory& history, const store::DiffCounts& lives, std::span<const std::int64_t> closes, Days days) {
    std::vector<std::int64_t> earliestFrom(closes.size());
    std::inclusive_scan(closes.rbegin(), closes.rend(), earliestFrom.rbegin(), std::ranges::min);
    for (const auto& [life, count] : lives) {
        const auto& [feedId, day, type, raised, closed, looped, autoFixed] = life;
        if (feedId != history.feedId || day > days.last) {
            continue;
        }
        const std::int64_t end = closed == 0 ? now : closed;
        // An opening that was moved to a later day leaves diffs before the first.
        if (day >= days.first) {
            BusinessDay& own = history.days.at(days.indexOf(day));
            own.raised[type] += count;
            own.autoFixed[type] += autoFixed ? count : 0;
            own.stillOpen[type] += closed == 0 ? count : 0;
        }
        history.openNow[type] += closed == 0 ? count : 0;
        for (std::size_t index = days.indexOf(std::max(day, days.first));
             index < closes.size() && earliestFrom[index] <= end; ++index) {
            history.days[index].open[type] += raised < closes[index] && closes[index] <= end ? count : 0;
        }
    }
}

FeedHistory historyOf(const Feed& feed, std::span<const store::RunMark> runs, const store::DiffCounts& lives, Days days,
                      Day dueThrough) {
    FeedHistory history{feed.id};
    FirstDueDay first;
    for (const store::RunMark& run : runs) {
        if (run.standing) {
            first.add(run.day, run.kind == RunKind::Held);
        }
    }
    const Day start = first.day().value();
    const std::vector<std::int64_t> closes = closesOf(runs, days);
    for (Day day = days.first; day <= days.last; day = day + 1) {
        const bool due = day >= start && day <= dueThrough && feed.settings.isDue(day);
        history.days.push_back(
            {.day = day, .state = due ? DayState::NoData : DayState::NotDue, .close = closes.at(days.indexOf(day))});
    }
    addDiffs(history, lives, closes, days);
    for (const store::RunMark& run : runs) {
        if (!run.standing || run.day > days.last) {
            continue;
        }
        BusinessDay& day = history.days.at(days.indexOf(run.day));
        if (run.kind == RunKind::Held) {
            day.state = DayState::Held;
        } else if (run.kind == RunKind::Opening) {
            day.state = day.raised.total() > 0 ? DayState::Reconciled : DayState::NotDue;
        } else if (run.kind != RunKind::NoTrade) {
            day.state = run.waiting ? DayState::Waiting : DayState::Reconciled;
            day.trades = run.trades;
        } else if (feed.settings.isDue(run.day) || day.raised.total() > 0) {
            day.state = DayState::NoTrade;
        }
    }
    return history;
}

} // namespace

Result<Overview> overview(Session& session, std::optional<std::int64_t> feedId, std::optional<Day> through) {
    store::Database& database = session.database();
    Overview result;
    RD_CHECK(database.snapshot([&]() -> Result<> {
        RD_TRY(const Settings settings, store::loadSettings(database));
        RD_TRY(result, overview(database, settings, session.now(), feedId, through));
        return {};
    }));
    return result;
}

Result<Overview> overview(store::Database& database, const Settings& settings, Instant time,
                          std::optional<std::int64_t> feedId, std::optional<Day> through) {
    RD_TRY(const auto runs, store::runMarks(database));
    RD_TRY(const auto lives, store::diffCounts(database));
    std::map<std::int64_t, std::vector<store::RunMark>> runsByFeed;
    std::map<std::int64_t, Day> dueThrough;
    Days days{{INT32_MAX}, {}};
    for (const store::RunMark& run : runs) {
        runsByFeed[run.feedId].push_back(run);
        if (run.standing && !dueThrough.contains(run.feedId)) {
            const FeedSettings& feed = settings.feed(run.feedId)->settings;
            RD_TRY(const Calendar calendar, feed.calendar());
            const Day yesterday = calendar.dayOf(time) + -1;
            dueThrough[run.feedId] = through.value_or(std::min(yesterday, feed.lastDay.value_or(yesterday)));
        }
        if (run.standing) {
            days = {std::min(days.first, run.day),
                    through.value_or(std::max({days.last, run.day, dueThrough.at(run.feedId)}))};
        }
    }

    const int needed = settings.policy.cleanDays;
    Overview result;
    std::vector<FeedHistory> chosen;
    for (const auto& [id, last] : dueThrough) {
        FeedHistory history = historyOf(*settings.feed(id), runsByFeed.at(id), lives, days, last);
        result.byFeed[id] = convergenceOf({&history, 1}, needed);
        if (feedId.value_or(id) == id) {
            chosen.push_back(std::move(history));
        }
    }
    result.overall = convergenceOf(chosen, needed);
    std::ranges::transform(allDiffTypes, result.byType.begin(),
                           [&](DiffType type) { return convergenceOf(chosen, needed, type); });
    return result;
}

} // namespace recondesk::workflow
