#include "workflow/DayPlan.h"

#include "domain/Parallel.h"
#include "domain/Vectors.h"
#include "matching/Judge.h"
#include "matching/Prover.h"
#include "workflow/History.h"
#include "workflow/PoolRevision.h"

namespace recondesk::workflow {
namespace {

using Hashes = std::vector<matching::KeyHash>;

/// The days that will have a run once this one is stored.
class RunDays {
public:
    RunDays(std::span<const store::RunHead> others, const DayInput& input, const Calendar& calendar) {
        m_days[input.day].threeWay = input.files.threeWay();
        for (const store::RunHead& run : others) {
            m_days[run.day].threeWay = run.threeWay;
        }
        for (auto day = m_days.rbegin(); day != m_days.rend(); ++day) {
            const auto next = m_days.find(day->first + 1);
            day->second.until = next != m_days.end() ? next->second.until : calendar.startOf(day->first + 1);
        }
    }

    /// The end of the unbroken series of run days that starts at `day`. Of a day that is not run, nothing is complete.
    Instant until(Day day) const {
        const auto found = m_days.find(day);
        return found != m_days.end() ? found->second.until : 0;
    }

    matching::Coverage coverage() const {
        return {.until = [this](Day day) { return until(day); },
                .threeWay = [this](const matching::Trade& trade) { return m_days.at(trade.firstRunDay()).threeWay; }};
    }

private:
    struct RunDay {
        Instant until = 0;
        bool threeWay = false;
    };
    std::map<Day, RunDay> m_days;
};

/// The tracked keys that the day's earlier input had, which the new input may lack.
Result<Hashes> keysOfReplaced(store::Database& database, const store::RunHead& replaced, const Hashes& watched) {
    RD_TRY(Hashes hashes, store::doubtfulKeys(database, {&replaced.index.id, 1}));
    RD_TRY(auto hits, store::probeIndex(database, {&replaced.index, 1}, watched));
    append(hashes, hits[replaced.index.id]);
    return hashes;
}

/// Takes the diffs out of their verdicts, each with its trade's evidence.
Result<std::vector<store::FoundDiff>> takeDiffs(std::vector<matching::Judged>& judged, unsigned threads,
                                                Progress& progress) {
    std::vector<store::PackedGrounds> grounds(judged.size());
    progress.begin(Progress::Stage::Storing, judged.size());
    RD_CHECK(forEachIndex(judged.size(), threads, [&](std::size_t index, unsigned) {
        if (const auto& [trade, verdict] = judged[index]; !verdict.diffs.empty()) {
            grounds[index] = store::packGrounds({trade.evidence(), verdict.threeWay});
        }
        progress.advance();
        return progress.stopIfCancelled();
    }));
    std::vector<store::FoundDiff> found;
    for (std::size_t index = 0; index < judged.size(); ++index) {
        for (Diff& diff : judged[index].verdict.diffs) {
            found.push_back({std::move(diff), judged[index].trade.hash, grounds[index]});
        }
    }
    return found;
}

} // namespace

Result<DayPlan> planDay(store::Database& database, const Feed& feed, std::span<const store::RunHead> runs,
                        const DayInput& input, Progress& progress) {
    RD_TRY(const matching::Rules rules, rulesFor(feed.settings));
    std::vector<store::RunHead> others;
    std::vector<std::int64_t> otherIds;
    for (const store::RunHead& run : runs) {
        if (run.day != input.day) {
            others.push_back(run);
            otherIds.push_back(run.index.id);
        }
    }
    const RunDays days(others, input, rules.calendar);

    RD_TRY(const Hashes watched, store::doubtfulKeys(database, otherIds));
    const matching::JoinOptions options{.threeWay = input.files.threeWay(),
                                        .day = rules.calendar.spanOf(input.day),
                                        .watched = watched,
                                        .threads = input.threads};
    RD_TRY(matching::JoinResult joined, matching::join(input.records, rules, options, progress));
    RD_TRY(auto records,
           input.files.fetch(joined.setAside, {.runDay = input.day}, FileSet::Lines::Number, input.threads));

    Hashes affected(records.size());
    std::ranges::transform(records, affected.begin(), [](const Record& record) { return matching::keyHash(record); });
    if (const auto replaced = std::ranges::find(runs, input.day, &store::RunHead::day); replaced != runs.end()) {
        RD_TRY(const Hashes earlier, keysOfReplaced(database, *replaced, watched));
        append(affected, earlier);
    }
    RD_TRY(const auto waiting, store::carriedTrades(database, feed.id));
    for (const store::Carried& trade : waiting) {
        if (trade.day <= input.day && days.until(trade.day) > options.day.begin) {
            affected.push_back(trade.keyHash);
        }
    }
    sortUnique(affected);

    Hashes tracked;
    std::ranges::copy_if(affected, std::back_inserter(tracked), [&](matching::KeyHash hash) {
        return std::ranges::binary_search(watched, hash) || std::ranges::binary_search(joined.doubtful, hash);
    });
    RD_TRY(auto elsewhere, lookUp(database, feed.settings, others, tracked));
    append(records, std::move(elsewhere));
    RD_TRY(auto judged, matching::judge(records, rules, days.coverage(), input.threads, progress));

    DayPlan plan;
    matching::Prover prover(input.day, rules.calendar, joined);
    for (const auto& [trade, verdict] : judged) {
        RD_CHECK(prover.add(trade, verdict));
        if (verdict.waitingSince) {
            plan.carried.push_back({trade.hash, *verdict.waitingSince});
        }
    }
    sortUnique(plan.carried);
    RD_TRY(auto found, takeDiffs(judged, input.threads, progress));
    RD_TRY(plan.proofs, prover.finish(input.records));
    RD_TRY(auto known, store::diffsOfKeys(database, feed.id, affected));
    plan.changes = revisePool(std::move(known), std::move(found));
    for (const store::Carried& trade : waiting) {
        if (std::ranges::binary_search(affected, trade.keyHash)) {
            plan.noLongerCarried.push_back(static_cast<std::int64_t>(trade.keyHash));
        }
    }
    plan.counts = prover.counts();
    plan.counts.raised = std::ssize(plan.changes.raised);
    for (const auto& closing : plan.changes.closed) {
        ++(closing.successor ? plan.counts.superseded : plan.counts.falseAlarms);
    }
    plan.doubtful = std::move(joined.doubtful);
    return plan;
}

} // namespace recondesk::workflow
