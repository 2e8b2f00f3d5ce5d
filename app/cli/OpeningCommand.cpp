#include "Commands.h"
#include "workflow/Opening.h"
#include "workflow/Setup.h"

namespace recondesk::cli {

Outcome opening(Session& session, const Arguments& arguments, Output& output) {
    RD_TRY(const Feed feed, workflow::feedNamed(session, arguments.feed));
    RD_TRY(const Day day, Day::parse(arguments.from));
    Progress progress;
    RD_TRY(const Run stored, workflow::enterOpening(session,
                                                    {feed.id, day, arguments.bookBalances, arguments.statementBalances,
                                                     arguments.paths, arguments.request.note},
                                                    progress));
    output.row({{"date", day.text()}, {"run", stored.id}, {"items", stored.counts.trades}, {"open", stored.openDiffs}});
    return ExitStatus::Done;
}

} // namespace recondesk::cli
