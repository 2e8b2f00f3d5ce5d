#include "workflow/Backlog.h"

#include "store/Backlog.h"
#include "store/PoolQueries.h"

#include <ranges>
#include <utility>

namespace recondesk::workflow {

Result<Backlog> backlog(Session& session, std::optional<std::int64_t> feedId) {
    store::Database& database = session.database();
    const Instant now = session.now();
    Backlog found;
    RD_TRY(found.suspense, ageing({}, now));
    RD_CHECK(database.snapshot([&]() -> Result<> {
        RD_TRY(found.lateTickets, store::countDiffs(database, {.feedId = feedId, .lateAt = now}));
        RD_TRY(found.lateApprovals, store::countLateApprovals(database, feedId, now));
        std::int64_t older = 0;
        for (AgeBand& band : std::views::reverse(found.suspense)) {
            // The youngest band also takes what a desk with a fast clock has posted.
            const Instant since = band.fromDays == 0 ? TimeSpan::always().end : now - band.fromDays * secondsPerDay;
            RD_TRY(const std::int64_t count, store::countInSuspenseSince(database, feedId, since));
            band.count = count - std::exchange(older, count);
        }
        return {};
    }));
    return found;
}

} // namespace recondesk::workflow
