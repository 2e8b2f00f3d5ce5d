#include "workflow/DayPlan.h"

#include "domain/Vectors.h"
#include "matching/Prover.h"
#include "store/Journal.h"
#include "workflow/History.h"
#include "workflow/Judging.h"

namespace recondesk::workflow {
namespace {

using Hashes = std::vector<matching::KeyHash>;

/// The tracked keys that the day's earlier input had, which the new input may lack.
Result<Hashes> keysOfReplaced(store::Database& database, const store::RunHead& replaced, const Hashes& watched) {
    RD_TRY(Hashes hashes, store::doubtfulKeys(database, {&replaced.index.id, 1}));
    RD_TRY(auto hits, store::probeIndex(database, {&replaced.index, 1}, watched));
    append(hashes, hits[replaced.index.id]);
    return hashes;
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
    std::vector<store::RunHead> all = others;
    all.push_back({.day = input.day, .threeWay = input.files.threeWay()});
    const RunDays days(all, feed.settings, rules.calendar);

    RD_TRY(Hashes watched, store::doubtfulKeys(database, otherIds));
    RD_TRY(const Hashes corrected, store::correctedKeys(database, feed.id));
    append(watched, corrected);
    sortUnique(watched);
    const matching::JoinOptions options{.threeWay = input.files.threeWay(),
                                        .day = rules.calendar.spanOf(input.day),
                                        .watched = watched,
                                        .threads = input.threads,
                                        .sampleSize = input.sampleSize,
                                        .sampleSeed = input.sampleSeed};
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
    const Judging judging{database, feed, rules, days, affected, input.threads, progress};
    RD_TRY(Judgement judgement, judging.judge(records));

    DayPlan plan;
    matching::Prover prover(input.day, rules.calendar, joined);
    for (const auto& [trade, verdict] : judgement.trades) {
        RD_CHECK(prover.add(trade, verdict));
        if (verdict.waitingSince) {
            plan.carried.push_back({trade.hash, *verdict.waitingSince});
        }
    }
    sortUnique(plan.carried);
    RD_TRY(plan.proofs, prover.finish(input.records));
    RD_TRY(plan.changes, judging.changesFor(std::move(judgement)));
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
    plan.sample = std::move(joined.sample);
    plan.doubtful = std::move(joined.doubtful);
    return plan;
}

} // namespace recondesk::workflow
