#include "Commands.h"
#include "workflow/Browse.h"
#include "workflow/Reconcile.h"
#include "workflow/Setup.h"
#include "workflow/Tickets.h"

#include <algorithm>

namespace recondesk::cli {
namespace {

Outcome finishRuns(Session& session, const std::vector<workflow::RunOutcome>& outcomes, Output& output) {
    for (const auto& [stored, unchanged] : outcomes) {
        // An unchanged day raises and closes nothing, whatever its first run did.
        const RunCounts counts =
            unchanged ? RunCounts{stored.counts.trades, stored.counts.matched, stored.counts.inTransit} : stored.counts;
        output.row({{"date", stored.day.text()},
                    {"run", stored.id},
                    {"result", unchanged ? "unchanged" : "stored"},
                    {"trades", counts.trades},
                    {"matched", counts.matched},
                    {"in_transit", counts.inTransit},
                    {"new", counts.raised},
                    {"false_alarms", counts.falseAlarms},
                    {"superseded", counts.superseded},
                    {"open", stored.openDiffs}});
    }
    RD_TRY(const std::int64_t late, workflow::escalate(session));
    if (late > 0) {
        output.summarise(std::to_string(late) + " escalated for missing a deadline");
    }
    return ExitStatus::Done;
}

} // namespace

Outcome run(Session& session, const Arguments& arguments, Output& output) {
    RD_TRY(const Feed feed, workflow::feedNamed(session, arguments.feed));
    RD_TRY(const Day from, Day::parse(arguments.from));
    RD_TRY(const Day to, Day::parse(arguments.to));
    Progress progress;
    RD_TRY(const auto outcomes,
           workflow::reconcile(session, {feed.id, from, to, arguments.paths, arguments.format, arguments.threads},
                               progress));
    if (outcomes.front().run.day != from || outcomes.back().run.day != to) {
        output.summarise("The files cover only " + outcomes.front().run.day.text() + " to " +
                         outcomes.back().run.day.text() + ", so the other days were not run.");
    }
    return finishRuns(session, outcomes, output);
}

Outcome rerun(Session& session, const Arguments& arguments, Output& output) {
    RD_TRY(const Feed feed, workflow::feedNamed(session, arguments.feed));
    Progress progress;
    std::vector<workflow::RunOutcome> outcomes;
    if (arguments.onlyUnmapped) {
        RD_TRY(outcomes, workflow::rerunUnmapped(session, feed.id, progress));
    } else {
        RD_TRY(const Day from, Day::parse(arguments.from));
        RD_TRY(const Day to, Day::parse(arguments.to));
        RD_TRY(outcomes, workflow::rerun(session, feed.id, from, to, progress));
    }
    if (outcomes.empty()) {
        output.summarise("There is no such day to run again.");
    }
    return finishRuns(session, outcomes, output);
}

Outcome diffs(Session& session, const Arguments& arguments, Output& output) {
    DiffFilter filter{.openness = arguments.onlyOpen ? Openness::Open : Openness::Any};
    if (!arguments.feed.empty()) {
        RD_TRY(const Feed feed, workflow::feedNamed(session, arguments.feed));
        filter.feedId = feed.id;
    }
    if (arguments.onlyMine) {
        filter.assigneeId = session.user().id;
    }
    RD_TRY(const auto ids, workflow::diffIds(session, filter));
    RD_TRY(const auto feeds, workflow::listFeeds(session));
    for (const auto page : pagesOf(ids)) {
        RD_TRY(const auto rows, workflow::diffsById(session, page));
        for (const StoredDiff& diff : rows) {
            const std::string date = diff.day.text();
            std::vector<Field> fields = fieldsOf(diff);
            fields.insert(fields.begin(), {"id", diff.id});
            fields.insert(fields.end(), {{"status", codeOf(diff.status)},
                                         {"date", date},
                                         {"feed", std::ranges::find(feeds, diff.feedId, &Feed::id)->name},
                                         {"assignee", diff.ticket.assigneeName},
                                         {"priority", codeOf(diff.ticket.priority)}});
            output.row(fields);
        }
    }
    output.summarise(std::to_string(ids.size()) + (arguments.onlyOpen ? " open diffs" : " diffs"));
    return ExitStatus::Done;
}

} // namespace recondesk::cli
