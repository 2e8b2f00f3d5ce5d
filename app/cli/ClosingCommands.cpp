#include "Commands.h"
#include "workflow/Browse.h"
#include "workflow/Closing.h"
#include "workflow/Setup.h"

namespace recondesk::cli {
namespace {

Outcome printSignOffs(Session& session, const std::vector<SignOff>& signOffs, Output& output) {
    RD_TRY(const Settings settings, workflow::loadSettings(session));
    RD_TRY(const Calendar calendar, Calendar::inZone(settings.policy.hours.timeZone));
    for (const SignOff& each : signOffs) {
        const AuditRow reopening = each.reopening.value_or(AuditRow());
        output.row({{"id", each.id},
                    {"period", periodText(each.days)},
                    {"status", std::string_view(each.stands() ? "signed" : "reopened")},
                    {"user", each.signing.userName},
                    {"time", calendar.isoText(each.signing.time)},
                    {"open_diffs", each.openDiffs},
                    {"head", each.signing.hash},
                    {"note", each.signing.why},
                    {"reopened_by", reopening.userName},
                    {"reason", reopening.why}});
    }
    const Day lock = settings.lockedThrough;
    output.summarise(lock == Day() ? "No day is locked." : "The books are locked through " + lock.text() + '.');
    return ExitStatus::Done;
}

Outcome printPlan(Session& session, const workflow::Signing& signing, Output& output) {
    RD_TRY(const workflow::SignOffPlan plan, workflow::planSignOff(session, signing));
    for (const auto page : pagesOf(plan.openDiffIds)) {
        RD_TRY(const auto open, workflow::diffsById(session, page));
        for (const StoredDiff& diff : open) {
            const std::string date = diff.day.text();
            std::vector<Field> fields{{"id", diff.id}, {"date", date}, {"status", codeOf(diff.status)}};
            append(fields, fieldsOf(diff));
            output.row(fields);
        }
    }
    std::string periods;
    for (const DayRange period : plan.periods) {
        periods += (periods.empty() ? "" : ", ") + periodText(period);
    }
    output.summarise("This would sign off " + periods + '.');
    output.summarise("Open diffs: " + std::to_string(plan.open.count) + "; in suspense: " +
                     std::to_string(plan.suspenseItems) + "; in the outbox: " + std::to_string(plan.inOutbox));
    if (plan.voided > 0) {
        output.summarise("Pending vouchers that closing the year would void: " + std::to_string(plan.voided));
    }
    return ExitStatus::Done;
}

} // namespace

Result<DayRange> periodIn(const Arguments& arguments) {
    if (!arguments.period.empty()) {
        return DayRange::parseMonth(arguments.period);
    }
    return Day::parse(arguments.to.empty() ? arguments.from : arguments.to).transform([](Day day) {
        return DayRange{day, day};
    });
}

Outcome signOff(Session& session, const Arguments& arguments, Output& output) {
    RD_TRY(const DayRange days, periodIn(arguments));
    const workflow::Signing signing{days, !arguments.to.empty()};
    if (arguments.dryRun) {
        return printPlan(session, signing, output);
    }
    const std::int64_t voided = workflow::planSignOff(session, signing).value_or(workflow::SignOffPlan()).voided;
    RD_TRY(const auto made, workflow::signOff(session, signing, arguments.request));
    if (voided > 0) {
        output.summarise("Closing the year voided pending vouchers, to be proposed again: " + std::to_string(voided));
    }
    RD_CHECK(printSignOffs(session, made, output));
    output.summarise("Keep the audit chain's head outside the workspace, for `verify --head`: " +
                     made.back().signing.hash);
    return ExitStatus::Done;
}

Outcome reopen(Session& session, const Arguments& arguments, Output& output) {
    RD_TRY(const DayRange days, periodIn(arguments));
    RD_TRY(const auto reopened, workflow::reopen(session, days.from, arguments.request));
    return printSignOffs(session, reopened, output);
}

Outcome listSignOffs(Session& session, const Arguments&, Output& output) {
    RD_TRY(const auto all, workflow::listSignOffs(session));
    return printSignOffs(session, all, output);
}

} // namespace recondesk::cli
