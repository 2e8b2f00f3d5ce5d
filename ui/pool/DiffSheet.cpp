#include "pool/DiffSheet.h"

#include "text/DiffWords.h"
#include "text/Words.h"
#include "tickets/TicketWords.h"

namespace recondesk::ui {
namespace {

Cells cellsOf(const StoredDiff& diff, const std::vector<Feed>& feeds) {
    const auto feed = std::ranges::find(feeds, diff.feedId, &Feed::id);
    const Instant due = Deadline::of(diff).due;
    return {{Words::mark(diff.reason).word},
            Cell::id(qs(diff.subject.tradeNo)),
            Cell::id(qs(diff.subject.refundNo)),
            Cell::number(qs(diff.stake.text())),
            {qs(diff.stake.currency.code())},
            {Words::name(diff.exposure)},
            {DiffWords::cause({diff.reason, diff.side, diff.causeDetail})},
            {Words::mark(diff.status).word},
            {qs(diff.day.text())},
            {feed == feeds.end() ? QString() : qs(feed->name)},
            {qs(diff.ticket.assigneeName)},
            {Words::mark(diff.ticket.priority).word},
            {due == 0 ? QString() : Words::moment(due)},
            {Words::rootCause(diff.ticket.rootCause)}};
}

} // namespace

Sheet DiffSheet::of(const std::vector<std::int64_t>& ids, const std::vector<Feed>& feeds) {
    const Cells header{{tr("Type")},     {tr("Trade number")},  {tr("Refund number")}, {tr("At stake")},
                       {tr("Currency")}, {tr("Long or short")}, {tr("Cause")},         {tr("Status")},
                       {tr("Day")},      {tr("Feed")},          {tr("Holder")},        {tr("Priority")},
                       {tr("Due")},      {tr("Root cause")}};
    return {header, ids,
            [feeds](workflow::Session& session, std::span<const std::int64_t> batch) -> Result<std::vector<Cells>> {
                RD_TRY(const auto diffs, workflow::diffsById(session, batch));
                std::vector<Cells> rows(diffs.size());
                std::ranges::transform(diffs, rows.begin(),
                                       [&](const StoredDiff& diff) { return cellsOf(diff, feeds); });
                return rows;
            }};
}

} // namespace recondesk::ui
