#include "workflow/LedgerGroup.h"

#include "domain/FirstDueDay.h"
#include "domain/Vectors.h"

#include <ranges>
#include <set>

namespace recondesk::workflow {
namespace {

using Statements = std::set<std::string_view>;

/// For each ledger file, the feeds that took it, each with the statements that it took beside it.
std::map<std::string_view, std::map<std::int64_t, Statements>> takersOf(std::span<const store::FileUse> uses) {
    std::map<std::int64_t, Statements> byRun;
    for (const store::FileUse& use : uses) {
        if (use.source == Source::Channel) {
            byRun[use.runId].insert(use.sha256);
        }
    }
    std::map<std::string_view, std::map<std::int64_t, Statements>> takers;
    for (const store::FileUse& use : uses) {
        if (use.source == Source::Ledger) {
            takers[use.sha256][use.feedId].merge(Statements(byRun[use.runId]));
        }
    }
    return takers;
}

Result<LedgerGroup::Member> memberFor(store::Database& database, const Feed& feed, const store::RunHead* coming) {
    RD_TRY(matching::Rules rules, rulesFor(feed.settings));
    RD_TRY(auto runs, store::currentRuns(database, feed.id));
    RD_TRY(const auto held, store::heldRuns(database, feed.id));
    std::erase_if(runs, [&](const store::RunHead& run) { return coming != nullptr && run.day == coming->day; });
    std::vector<store::RunHead> all = runs;
    if (coming != nullptr) {
        all.push_back(*coming);
    }
    RunDays days(all, feed.settings, rules.calendar);
    const bool ledgerFees = std::ranges::any_of(all, &store::RunHead::ledgerFees);
    append(all, held);
    FirstDueDay first;
    for (const store::RunHead& run : all) {
        first.add(run.day, run.kind == RunKind::Held);
    }
    return LedgerGroup::Member{
        feed, std::move(rules), std::move(runs), std::move(days), first.day().value_or(Day()), ledgerFees};
}

} // namespace

RunDays::RunDays(std::span<const store::RunHead> runs, const FeedSettings& settings, const Calendar& calendar) {
    for (const store::RunHead& run : runs) {
        m_days[run.day].threeWay = run.threeWay;
        m_opening = run.kind == RunKind::Opening ? run.day : m_opening;
        for (Day day = settings.firstCoveredBy(run.day); day < run.day; day = day + 1) {
            m_days.try_emplace(day);
        }
    }
    for (auto day = m_days.rbegin(); day != m_days.rend(); ++day) {
        const auto next = m_days.find(day->first + 1);
        day->second.until = next != m_days.end() ? next->second.until : calendar.startOf(day->first + 1);
    }
}

Instant RunDays::until(Day day) const {
    const auto found = m_days.find(std::max(day, m_opening));
    return found != m_days.end() ? found->second.until : 0;
}

const store::RunHead* LedgerGroup::Member::runOf(Day day) const {
    const auto found = std::ranges::lower_bound(runs, day, {}, &store::RunHead::day);
    return found != runs.end() && found->day == day ? &*found : nullptr;
}

Result<std::vector<std::int64_t>> LedgerGroup::feedsWith(store::Database& database, std::int64_t feedId,
                                                         std::span<const store::StoredFile> comingFiles) {
    RD_TRY(auto uses, store::fileUses(database));
    for (const store::StoredFile& file : comingFiles) {
        if (file.rows > 0) {
            uses.push_back({feedId, 0, file.source, file.sha256});
        }
    }
    std::map<std::int64_t, std::set<std::int64_t>> sharers;
    for (const auto& [ledger, feeds] : takersOf(uses)) {
        for (const auto& [one, statements] : feeds) {
            for (const auto& [other, its] : feeds) {
                if (std::ranges::find_first_of(statements, its) == statements.end()) {
                    sharers[one].insert(other);
                }
            }
        }
    }
    std::vector<std::int64_t> group{feedId};
    for (std::size_t next = 0; next < group.size(); ++next) {
        std::ranges::copy_if(sharers[group[next]], std::back_inserter(group),
                             [&](std::int64_t id) { return !std::ranges::contains(group, id); });
    }
    std::ranges::sort(group);
    return group;
}

Result<LedgerGroup> LedgerGroup::of(store::Database& database, const Settings& settings, std::int64_t feedId,
                                    const ComingRun* coming) {
    RD_TRY(const auto ids,
           feedsWith(database, feedId, coming != nullptr ? coming->files : std::span<const store::StoredFile>()));
    LedgerGroup group;
    group.m_channelWords = channelWordsOf(settings);
    for (const std::int64_t id : ids) {
        if (settings.feed(id) == nullptr) {
            return fail(ErrorCode::Conflict);
        }
        RD_TRY(Member member,
               memberFor(database, *settings.feed(id), coming != nullptr && id == feedId ? &coming->head : nullptr));
        group.m_members.push_back(std::move(member));
    }
    return group;
}

const LedgerGroup::Member& LedgerGroup::member(std::int64_t feedId) const {
    return *std::ranges::find(m_members, feedId, [](const Member& each) { return each.feed.id; });
}

bool LedgerGroup::awaitsOthers(std::int64_t feedId, Day day) const {
    return std::ranges::any_of(m_members, [&](const Member& other) {
        return other.feed.id != feedId && day >= other.firstDue && other.feed.settings.isDue(day) &&
               other.runOf(day) == nullptr;
    });
}

matching::Coverage LedgerGroup::coverage(const Member& member) const {
    const auto until = [this, &member](Day day) {
        Instant least = member.days.until(day);
        for (const Member& other : m_members) {
            const FeedSettings& settings = other.feed.settings;
            const Instant its = other.days.until(day);
            const bool ended = settings.lastDay &&
                               (day > *settings.lastDay || its >= other.rules.calendar.startOf(*settings.lastDay + 1));
            least = ended || day < settings.firstCoveredBy(other.firstDue) ? least : std::min(least, its);
        }
        return least;
    };
    return {until, [&member](const matching::Trade& trade) { return member.days.threeWay(trade.firstRunDay()); },
            shared()};
}

Result<std::vector<const matching::RecordSet*>> GroupRecords::besides(const LedgerGroup& group, std::int64_t feedId,
                                                                      Day day, Progress& progress) {
    constexpr std::size_t longestSeries = 367;
    std::vector<const matching::RecordSet*> sets;
    for (const LedgerGroup::Member& other : group.members()) {
        const store::RunHead* run = other.feed.id != feedId ? other.runOf(day) : nullptr;
        if (run == nullptr || run->kind == RunKind::Opening) {
            continue;
        }
        auto& byRun = m_records[other.feed.id];
        if (!byRun.contains(run->index.id)) {
            const std::span later(run, std::to_address(other.runs.end()));
            const bool alone = run->span.end == TimeSpan::always().end;
            RD_TRY(const auto series,
                   seriesOf(m_database, later.first(alone ? 1 : std::min(longestSeries, later.size()))));
            byRun.clear();
            RD_TRY(StoredDays read, readSeries(m_database, other.feed, {}, series.front(), progress));
            for (std::size_t index = 0; index < read.records.size(); ++index) {
                byRun.emplace(series.front()[index].index.id, std::move(read.records[index]));
            }
        }
        sets.push_back(&byRun.at(run->index.id));
    }
    return sets;
}

} // namespace recondesk::workflow
