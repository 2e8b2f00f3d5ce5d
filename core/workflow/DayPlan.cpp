#include "workflow/DayPlan.h"

#include "domain/Vectors.h"
#include "matching/Prover.h"
#include "store/Journal.h"

namespace recondesk::workflow {
namespace {

using Hashes = std::vector<matching::KeyHash>;

Result<Hashes> watchedKeys(store::Database& database, const LedgerGroup& group, const store::KeysByRun& doubtful) {
    Hashes watched;
    for (const auto& [runId, hashes] : doubtful) {
        append(watched, hashes);
    }
    for (const LedgerGroup::Member& member : group.members()) {
        RD_TRY(const Hashes corrected, store::correctedKeys(database, member.feed.id));
        append(watched, corrected);
    }
    sortUnique(watched);
    return watched;
}

/// Beside the day's own: the tracked keys of its earlier input, which the new one may lack, and the carried trades that
/// it ages.
Result<Hashes> keysToRevisit(store::Database& database, const LedgerGroup& group, const DayInput& input,
                             const Hashes& watched) {
    Hashes hashes = input.unanswered;
    if (const std::int64_t id = input.replaced.id; id != 0) {
        RD_TRY(auto doubted, store::doubtfulKeys(database, {&id, 1}));
        RD_TRY(auto hits, store::probeIndex(database, {&input.replaced, 1}, watched));
        append(hashes, doubted[id]);
        append(hashes, hits[id]);
    }
    const LedgerGroup::Member& own = group.member(input.feedId);
    for (const LedgerGroup::Member& member : group.members()) {
        RD_TRY(const auto waiting, store::carriedTrades(database, member.feed.id));
        for (const store::Carried& trade : waiting) {
            if (trade.day <= input.day && own.days.until(trade.day) > own.rules.calendar.startOf(input.day)) {
                hashes.push_back(trade.keyHash);
            }
        }
    }
    return hashes;
}

Result<std::vector<Movement>> plainMovements(const DayInput& input, const matching::JoinResult& joined) {
    std::vector<Movement> movements;
    for (const auto& [currency, sums] : joined.plainSums) {
        Movement& plain = movements.emplace_back(Movement{Movement::Kind::Plain, input.feedId, input.day, currency});
        RD_TRY(plain.ledger.gross = plain.channel.gross, narrow(sums.gross));
        RD_TRY(plain.ledger.fee, narrow(sums.ledgerFees));
        RD_TRY(plain.channel.fee, narrow(sums.channelFees));
    }
    return movements;
}

} // namespace

Result<DayPlan> planDay(store::Database& database, const LedgerGroup& group, const DayInput& input,
                        Progress& progress) {
    const matching::Rules& rules = group.member(input.feedId).rules;
    RD_TRY(store::KeysByRun doubtful, doubtfulKeysOf(database, group));
    RD_TRY(const Hashes watched, watchedKeys(database, group, doubtful));
    const matching::JoinOptions options{.threeWay = input.files.threeWay(),
                                        .day = rules.calendar.spanOf(input.day),
                                        .watched = watched,
                                        .suspect = input.unanswered,
                                        .shared = input.shared,
                                        .threads = input.threads,
                                        .sampleSize = input.sampleSize,
                                        .sampleSeed = input.sampleSeed};
    RD_TRY(matching::JoinResult joined, matching::join(input.records, rules, options, progress));
    RD_TRY(auto records,
           input.files.fetch(joined.setAside, {.runDay = input.day}, FileSet::Lines::Number, input.threads));
    DayPlan plan{.sample = std::move(joined.sample), .doubtful = std::move(joined.doubtful)};
    append(plan.doubtful, input.unanswered);
    sortUnique(plan.doubtful);
    doubtful[0] = plan.doubtful;

    RD_TRY(Hashes affected, keysToRevisit(database, group, input, watched));
    append(affected, eachOf(records, [](const Record& record) { return matching::keyHash(record); }));
    sortUnique(affected);
    Hashes tracked;
    std::ranges::copy_if(affected, std::back_inserter(tracked), [&](matching::KeyHash hash) {
        return std::ranges::binary_search(watched, hash) || std::ranges::binary_search(plan.doubtful, hash);
    });
    const Judging judging{database, group, affected, doubtful, input.threads, progress};
    RD_TRY(auto shares, judging.lookUp(tracked));
    append(std::ranges::find(shares, input.feedId, &matching::Share::feedId)->records, std::move(records));

    matching::Prover prover(input.day, rules.calendar, joined);
    const auto prove = [&](const matching::Share& share, std::span<const matching::Judged> trades) -> Result<> {
        if (share.feedId != input.feedId) {
            return {};
        }
        for (const Record& record : share.others) {
            if (record.origin.runDay == input.day) {
                prover.leave(record);
            }
        }
        for (const auto& [trade, verdict] : trades) {
            RD_CHECK(prover.add(trade, verdict));
        }
        return {};
    };
    RD_TRY(plan.revisions, judging.revise(std::move(shares), prove));
    RD_TRY(plan.proofs, prover.finish(input.records));
    RD_TRY(plan.plain, plainMovements(input, joined));
    plan.counts = prover.counts();
    for (const FeedRevision& revision : plan.revisions) {
        plan.counts.raised += std::ssize(revision.changes.raised);
        for (const auto& closing : revision.changes.closed) {
            ++(closing.successor ? plan.counts.superseded : plan.counts.falseAlarms);
        }
    }
    return plan;
}

} // namespace recondesk::workflow
