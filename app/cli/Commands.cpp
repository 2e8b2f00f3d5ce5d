#include "Commands.h"

#include "Output.h"
#include "Password.h"
#include "reporting/ErrorText.h"
#include "workflow/Browse.h"
#include "workflow/Log.h"
#include "workflow/Match.h"
#include "workflow/Reconcile.h"
#include "workflow/Setup.h"

#include <algorithm>

namespace recondesk::cli {
namespace {

using workflow::Session;
using Outcome = Result<ExitStatus>;

template <typename Enum>
Field::List codesOf(EnumSet<Enum> set) {
    Field::List codes;
    std::ranges::transform(set.members(), std::back_inserter(codes), codeOf<Enum>);
    return codes;
}

std::vector<Field> fieldsOf(const Diff& diff) {
    return {
        {"trade_no", diff.subject.tradeNo},       {"refund_no", diff.subject.refundNo}, {"type", codeOf(diff.type())},
        {"reason", codeOf(diff.reason)},          {"side", codesOf(diff.side)},         {"amount", diff.amount},
        {"currency", diff.amount.currency.code()}};
}

std::string summaryOf(const RunCounts& counts) {
    return std::to_string(counts.trades) + " trades: " + std::to_string(counts.matched) + " matched, " +
           std::to_string(counts.inTransit) + " in transit; " + std::to_string(counts.raised);
}

std::string summaryOf(const Proof& proof) {
    std::string text =
        std::string(proof.currency.code()) + ": ledger " + Money{proof.ledgerMinor, proof.currency}.text();
    for (const ProofLine& line : proof.lines) {
        text += (line.amountMinor < 0 ? " - " : " + ") + Money{std::abs(line.amountMinor), proof.currency}.text() +
                ' ' + std::string(codeOf(line.item));
    }
    return text + " = channel " + Money{proof.channelMinor, proof.currency}.text();
}

Outcome read(const Arguments& arguments, Output& output) {
    RD_TRY(const Calendar calendar, Calendar::inZone(arguments.settings.timeZone));
    std::int64_t count = 0;
    const auto print = [&](const Record& record) {
        ++count;
        Field state{"state"};
        if (record.state != State::Unmapped) {
            state.value = codeOf(record.state);
        }
        const auto fee = record.feeMinor ? std::optional(Money{*record.feeMinor, record.currency}) : std::nullopt;
        output.row({{"trade_no", record.tradeNo},
                    {"refund_no", record.refundNo},
                    {"channel_trade_no", record.serial},
                    {"direction", codeOf(record.direction)},
                    {"amount", Money{record.amountMinor, record.currency}},
                    {"currency", record.currency.code()},
                    {"fee", fee},
                    {"status", record.status},
                    state,
                    {"time", calendar.isoText(record.time)},
                    {"line", record.origin.line}});
    };
    RD_CHECK(
        workflow::readRecords({arguments.file, arguments.settings, arguments.format, arguments.ignoreTotals}, print));
    output.summarise(count == 0 ? "The file has a header but no rows." : std::to_string(count) + " records");
    return ExitStatus::Done;
}

Outcome match(const Arguments& arguments, Output& output) {
    Progress progress;
    RD_TRY(const auto outcome,
           workflow::matchFiles(
               {arguments.paths, arguments.settings, arguments.format, arguments.until, arguments.threads}, progress));
    RD_TRY(const Calendar calendar, Calendar::inZone(arguments.settings.timeZone));
    for (const Diff& diff : outcome.diffs) {
        output.row(fieldsOf(diff));
    }
    for (const std::string& file : outcome.emptyFiles) {
        output.summarise(file + ": The file has a header but no rows.");
    }
    output.summarise(summaryOf(outcome.counts) + " diffs" +
                     (outcome.until ? ", with the data complete until " + calendar.isoText(*outcome.until) : ""));
    for (const Proof& proof : outcome.proofs) {
        output.summarise(summaryOf(proof));
    }
    return outcome.diffs.empty() ? ExitStatus::Done : ExitStatus::DiffsFound;
}

void print(const User& user, Output& output) {
    output.row({{"id", user.id}, {"name", user.name}, {"roles", codesOf(user.roles)}});
}

void print(const Feed& feed, Output& output) {
    output.row({{"id", feed.id},
                {"name", feed.name},
                {"time_zone", feed.settings.timeZone},
                {"currency", feed.settings.currency.code()},
                {"grace", feed.settings.graceSeconds},
                {"delay_window", feed.settings.delayWindowSeconds}});
}

template <typename Item>
Outcome print(const Result<Item>& item, Output& output) {
    RD_CHECK(Result<Item>(item));
    if constexpr (std::ranges::range<Item>) {
        for (const auto& each : *item) {
            print(each, output);
        }
    } else {
        print(*item, output);
    }
    return ExitStatus::Done;
}

Outcome addUser(Session& session, const Arguments& arguments, Output& output) {
    RD_CHECK(session.require(Role::Admin));
    const auto password = passwordFrom("RECONDESK_NEW_PASSWORD", "The new user's password: ", true);
    return password ? print(workflow::addUser(session, arguments.name, *password, arguments.roles), output)
                    : ExitStatus::BadInput;
}

Outcome run(Session& session, const Arguments& arguments, Output& output) {
    RD_TRY(const Feed feed, workflow::feedNamed(session, arguments.feed));
    RD_TRY(const Day from, Day::parse(arguments.from));
    RD_TRY(const Day to, Day::parse(arguments.to));
    Progress progress;
    RD_TRY(const auto outcomes,
           workflow::reconcile(session, {feed.id, from, to, arguments.paths, arguments.format, arguments.threads},
                               progress));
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
    if (outcomes.front().run.day != from || outcomes.back().run.day != to) {
        output.summarise("The files cover only " + outcomes.front().run.day.text() + " to " +
                         outcomes.back().run.day.text() + ", so the other days were not run.");
    }
    return ExitStatus::Done;
}

Outcome diffs(Session& session, const Arguments& arguments, Output& output) {
    DiffFilter filter{.openness = arguments.onlyOpen ? Openness::Open : Openness::Any};
    if (!arguments.feed.empty()) {
        RD_TRY(const Feed feed, workflow::feedNamed(session, arguments.feed));
        filter.feedId = feed.id;
    }
    RD_TRY(const auto ids, workflow::diffIds(session, filter));
    RD_TRY(const auto feeds, workflow::listFeeds(session));
    constexpr std::size_t page = 5000;
    for (std::span rest(ids); !rest.empty(); rest = rest.subspan(std::min(page, rest.size()))) {
        RD_TRY(const auto rows, workflow::diffsById(session, rest.first(std::min(page, rest.size()))));
        for (const StoredDiff& diff : rows) {
            const std::string date = diff.day.text();
            std::vector<Field> fields = fieldsOf(diff);
            fields.insert(fields.begin(), {"id", diff.id});
            fields.insert(fields.end(), {{"status", codeOf(diff.status)},
                                         {"date", date},
                                         {"feed", std::ranges::find(feeds, diff.feedId, &Feed::id)->name}});
            output.row(fields);
        }
    }
    output.summarise(std::to_string(ids.size()) + (arguments.onlyOpen ? " open diffs" : " diffs"));
    return ExitStatus::Done;
}

std::string givenOr(const std::string& given, const char* variable) {
    return given.empty() ? qEnvironmentVariable(variable).toStdString() : given;
}

Outcome inWorkspace(const Arguments& arguments, Output& output) {
    const std::string workspace = givenOr(arguments.workspace, "RECONDESK_WORKSPACE");
    const std::string user = givenOr(arguments.user, "RECONDESK_USER");
    if (workspace.empty() || user.empty()) {
        tell("Give --workspace and --user, or set RECONDESK_WORKSPACE and RECONDESK_USER.");
        return ExitStatus::BadInput;
    }
    const bool init = arguments.command == Command::Init;
    const bool asNew =
        init && !qEnvironmentVariableIsSet("RECONDESK_PASSWORD") && qEnvironmentVariableIsSet("RECONDESK_NEW_PASSWORD");
    const auto password = passwordFrom(asNew ? "RECONDESK_NEW_PASSWORD" : "RECONDESK_PASSWORD", "Password: ", init);
    if (!password) {
        return ExitStatus::BadInput;
    }
    workflow::startLog("recondesk-cli");
    RD_TRY(Session session, (init ? Session::create : Session::signIn)(workspace, user, *password, systemTime));
    switch (arguments.command) {
    case Command::UserAdd:
        return addUser(session, arguments, output);
    case Command::UserList:
        return print(workflow::listUsers(session), output);
    case Command::FeedAdd:
        return print(workflow::addFeed(session, arguments.name, arguments.settings), output);
    case Command::FeedList:
        return print(workflow::listFeeds(session), output);
    case Command::Run:
        return run(session, arguments, output);
    case Command::Diffs:
        return diffs(session, arguments, output);
    default:
        output.summarise("Created the workspace. Next, add a feed: recondesk-cli feed add NAME");
        return print(Result<User>(session.user()), output);
    }
}

} // namespace

ExitStatus execute(const Arguments& arguments) {
    Output output(arguments.json);
    const Outcome outcome = arguments.command == Command::Read    ? read(arguments, output)
                            : arguments.command == Command::Match ? match(arguments, output)
                                                                  : inWorkspace(arguments, output);
    if (!outcome) {
        tell(reporting::describe(outcome.error()).toStdString());
        const ErrorCode code = outcome.error().code;
        const bool refused =
            code == ErrorCode::SignInFailed || code == ErrorCode::RoleNeeded || code == ErrorCode::Conflict;
        return refused ? ExitStatus::Refused : ExitStatus::BadInput;
    }
    if (!output.finish()) {
        tell("The output could not be written in full.");
        return ExitStatus::BadInput;
    }
    return *outcome;
}

} // namespace recondesk::cli
