#include "Commands.h"
#include "reporting/DayText.h"
#include "workflow/Browse.h"
#include "workflow/Grace.h"
#include "workflow/Handlers.h"
#include "workflow/Overview.h"
#include "workflow/Reconcile.h"
#include "workflow/Setup.h"
#include "workflow/Tickets.h"

#include <algorithm>
#include <deque>

namespace recondesk::cli {
namespace {

Outcome finishRuns(Session& session, const std::vector<workflow::RunOutcome>& outcomes, Output& output) {
    ExitStatus status = ExitStatus::Done;
    RD_TRY(const std::int64_t fixed, workflow::runHandlers(session));
    if (fixed > 0) {
        output.summarise(std::to_string(fixed) + " cross-day diffs were fixed automatically");
    }
    for (const auto& [stored, unchanged] : outcomes) {
        if (stored.holding) {
            status = ExitStatus::Held;
            for (const Hold& hold : stored.holds) {
                output.summarise(stored.day.text() + " is held: " + reporting::describe(hold).toStdString());
            }
        }
        const std::string_view result = stored.holding                       ? "held"
                                        : unchanged                          ? "unchanged"
                                        : stored.kind == RunKind::Reconciled ? "stored"
                                                                             : codeOf(stored.kind);
        // An unchanged day raises and closes nothing, whatever its first run did.
        const RunCounts counts =
            unchanged ? RunCounts{stored.counts.trades, stored.counts.matched, stored.counts.inTransit} : stored.counts;
        RD_TRY(const Run now, fixed > 0
                                  ? workflow::runDetail(session, stored.id).transform(partOf(&workflow::RunDetail::run))
                                  : stored);
        output.row({{"date", stored.day.text()},
                    {"run", stored.id},
                    {"result", result},
                    {"trades", counts.trades},
                    {"matched", counts.matched},
                    {"in_transit", counts.inTransit},
                    {"new", counts.raised},
                    {"false_alarms", counts.falseAlarms},
                    {"superseded", counts.superseded},
                    {"open", now.openDiffs}});
    }
    RD_TRY(const std::int64_t late, workflow::escalate(session));
    if (late > 0) {
        output.summarise(std::to_string(late) + " escalated for missing a deadline");
    }
    if (status == ExitStatus::Held) {
        output.summarise("Run a held day again with good input, or have a supervisor accept it: recondesk-cli accept "
                         "RUN --note TEXT");
    }
    return status;
}

/// Empty if the command names none.
Result<std::optional<std::int64_t>> feedIdOf(Session& session, const Arguments& arguments) {
    if (arguments.feed.empty()) {
        return std::nullopt;
    }
    return workflow::feedNamed(session, arguments.feed).transform(partOf(&Feed::id));
}

void printDays(const Convergence& verdict, const Settings& settings, Output& output) {
    std::deque<std::string> texts; // Fields only point at their text.
    const auto dateOf = [&](Day day) -> std::string_view { return texts.emplace_back(day.text()); };
    Field::Objects days;
    for (const BusinessDay& day : verdict.days) {
        if (day.state != DayState::NotDue) {
            days.push_back({{"date", dateOf(day.day)},
                            {"new", day.raised.total()},
                            {"open", day.open.total()},
                            {"clean", day.clean()},
                            {"state", codeOf(day.state)},
                            {"trades", day.trades}});
        }
    }
    if (!output.isJson()) {
        std::ranges::for_each(days, [&](const auto& day) { output.row(day); });
        return;
    }
    const auto blockers = eachOf(verdict.blockers, [&](const Blocker& each) {
        return std::vector<Field>{{"kind", codeOf(each.kind)},
                                  {"feed", settings.feed(each.feedId)->name},
                                  each.type ? Field{"type", codeOf(*each.type)} : Field{"type"},
                                  {"from", dateOf(each.from)},
                                  {"to", dateOf(each.to)},
                                  {"count", each.count}};
    });
    const Share fixed = autoFixRate(recentDays(verdict));
    output.row({{"converged", verdict.converged},
                {"streak", std::int64_t{verdict.streak}},
                {"needed", std::int64_t{verdict.needed}},
                {"raised", fixed.whole},
                {"auto_fixed", fixed.part},
                fixed.whole > 0 ? Field{"auto_fix_percent", (200 * fixed.part + fixed.whole) / (2 * fixed.whole)}
                                : Field{"auto_fix_percent"},
                {"days", days},
                {"blockers", blockers}});
}

std::vector<std::string_view> guardsOf(const Run& run) {
    auto codes = eachOf(run.holds, [](const Hold& hold) { return codeOf(hold.guard); });
    codes.erase(std::ranges::unique(codes).begin(), codes.end());
    return codes;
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

Outcome listRuns(Session& session, const Arguments& arguments, Output& output) {
    RD_TRY(const auto feedId, feedIdOf(session, arguments));
    RD_TRY(const auto runs, workflow::listRuns(session, feedId));
    RD_TRY(const Settings settings, workflow::loadSettings(session));
    for (const Run& each : runs) {
        if (each.current || each.holding) {
            output.row({{"run", each.id},
                        {"feed", settings.feed(each.feedId)->name},
                        {"date", each.day.text()},
                        {"kind", codeOf(each.kind)},
                        {"trades", each.counts.trades},
                        {"new", each.counts.raised},
                        {"open", each.openDiffs},
                        {"user", each.userName},
                        {"guards", guardsOf(each)},
                        {"note", each.note}});
        }
    }
    return ExitStatus::Done;
}

Outcome accept(Session& session, const Arguments& arguments, Output& output) {
    Progress progress;
    RD_TRY(const Run stored, workflow::acceptRun(session, arguments.id, arguments.request.note, progress));
    return finishRuns(session, {{stored}}, output);
}

Outcome discard(Session& session, const Arguments& arguments, Output& /*output*/) {
    return workflow::discardRun(session, arguments.id, arguments.request).transform([] { return ExitStatus::Done; });
}

Outcome noTrade(Session& session, const Arguments& arguments, Output& output) {
    RD_TRY(const Feed feed, workflow::feedNamed(session, arguments.feed));
    RD_TRY(const Day day, Day::parse(arguments.from));
    Progress progress;
    RD_TRY(const Run stored, workflow::declareNoTrade(session, feed.id, day, arguments.request.note, progress));
    return finishRuns(session, {{stored}}, output);
}

Outcome convergence(Session& session, const Arguments& arguments, Output& output) {
    RD_TRY(const auto feedId, feedIdOf(session, arguments));
    std::optional<Day> through;
    if (!arguments.to.empty()) {
        RD_TRY(through, Day::parse(arguments.to));
    }
    RD_TRY(const auto all, workflow::overview(session, feedId, through));
    RD_TRY(const Settings settings, workflow::loadSettings(session));
    const Convergence& verdict =
        arguments.type ? all.byType.at(static_cast<std::size_t>(*arguments.type)) : all.overall;
    printDays(verdict, settings, output);
    output.summarise(reporting::describe(verdict).toStdString());
    for (const Blocker& blocker : verdict.blockers) {
        output.summarise("Blocked: " + reporting::describe(blocker, settings.feed(blocker.feedId)->name).toStdString());
    }
    if (const Share fixed = autoFixRate(recentDays(verdict)); fixed.whole > 0) {
        output.summarise("Fixed automatically: " + reporting::percent(fixed).toStdString());
    }
    RD_TRY(const auto advice, workflow::adviseGrace(session, all, feedId));
    for (const GraceAdvice& each : advice) {
        output.summarise(reporting::describe(each, settings.feed(each.feedId)->name).toStdString());
    }
    return ExitStatus::Done;
}

Outcome find(Session& session, const Arguments& arguments, Output& output) {
    RD_TRY(const auto trades, workflow::findOrder(session, arguments.name));
    RD_TRY(const Settings settings, workflow::loadSettings(session));
    for (const workflow::FoundTrade& trade : trades) {
        const Feed& feed = *settings.feed(trade.feedId);
        RD_TRY(const Calendar calendar, feed.settings.calendar());
        for (const workflow::EvidenceRow& row : trade.evidence) {
            const std::string time = calendar.isoText(row.record.time);
            const std::string date = row.record.origin.runDay.text();
            std::vector<Field> fields = fieldsOf(row.record, time);
            fields.insert(
                fields.end(),
                {{"file", row.fileName}, {"source", codeOf(row.record.source)}, {"feed", feed.name}, {"date", date}});
            output.row(fields);
        }
        for (const StoredDiff& diff : trade.diffs) {
            output.summarise("Diff " + std::to_string(diff.id) + ": " + std::string(codeOf(diff.type())) + ' ' +
                             std::string(codeOf(diff.reason)) + ", " + std::string(codeOf(diff.status)));
        }
    }
    if (trades.empty()) {
        output.summarise("No day that has been run has this trade number.");
    }
    return ExitStatus::Done;
}

Outcome diffs(Session& session, const Arguments& arguments, Output& output) {
    DiffFilter filter{.openness = arguments.onlyOpen ? Openness::Open : Openness::Any};
    RD_TRY(filter.feedId, feedIdOf(session, arguments));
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
