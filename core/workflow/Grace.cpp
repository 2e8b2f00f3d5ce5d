#include "workflow/Grace.h"

#include "store/Directory.h"
#include "store/Grounds.h"
#include "store/PoolQueries.h"

#include <algorithm>

namespace recondesk::workflow {
namespace {

constexpr std::size_t daysLookedAt = 14;
constexpr std::int64_t fewestDays = 3;
constexpr std::int64_t roundSeconds = 300;

/// Between the ledger's time and the channel's.
std::int64_t lagOf(const store::Grounds& grounds) {
    PerSource<Instant> times;
    for (const Evidence& each : grounds.evidence) {
        if (each.role == RecordRole::Lead) {
            times[each.record.source] = each.record.time;
        }
    }
    return std::abs(times[Source::Ledger] - times[Source::Channel]);
}

Result<std::optional<GraceAdvice>> adviceFor(store::Database& database, const Feed& feed,
                                             std::span<const BusinessDay> days) {
    std::vector<Day> suspects;
    for (const BusinessDay& each : days.last(std::min(daysLookedAt, days.size()))) {
        if (each.raised[DiffType::E4] > 0) {
            suspects.push_back(each.day);
        }
    }
    if (std::ssize(suspects) < fewestDays) {
        return std::nullopt;
    }
    GraceAdvice advice{feed.id};
    std::int64_t daysSpared = 0;
    for (const Day day : suspects) {
        RD_TRY(const auto ids, store::diffIds(database, {Openness::Any, feed.id, {DiffType::E4}, day, day}, {}));
        RD_TRY(const auto grounds, store::groundsOf(database, ids));
        const std::int64_t coveredBefore = advice.covered.part;
        for (const auto& [id, each] : grounds) {
            const std::int64_t lag = lagOf(each);
            if (lag <= feed.settings.graceSeconds) {
                continue;
            }
            ++advice.covered.whole;
            // A receipt that is a day late is no midnight traffic, and a grace that long would hide lost orders.
            if (lag < secondsPerDay) {
                ++advice.covered.part;
                advice.seconds = std::max(advice.seconds, (lag / roundSeconds + 1) * roundSeconds);
            }
        }
        daysSpared += advice.covered.part > coveredBefore ? 1 : 0;
    }
    return daysSpared >= fewestDays ? std::optional(advice) : std::nullopt;
}

} // namespace

Result<std::vector<GraceAdvice>> adviseGrace(Session& session, const Overview& verdicts,
                                             std::optional<std::int64_t> feedId) {
    RD_TRY(const Settings settings, store::loadSettings(session.database()));
    std::vector<GraceAdvice> found;
    for (const auto& [id, verdict] : verdicts.byFeed) {
        if (feedId.value_or(id) == id) {
            RD_TRY(const auto advice, adviceFor(session.database(), *settings.feed(id), verdict.days));
            if (advice) {
                found.push_back(*advice);
            }
        }
    }
    return found;
}

} // namespace recondesk::workflow
