#include "Commands.h"

#include "Password.h"
#include "reporting/ErrorText.h"
#include "workflow/Log.h"

#include <algorithm>

namespace recondesk::cli {
namespace {

std::string givenOr(const std::string& given, const char* variable) {
    return given.empty() ? qEnvironmentVariable(variable).toStdString() : given;
}

Outcome inWorkspace(Arguments arguments, Output& output) {
    const std::string workspace = givenOr(arguments.workspace, "RECONDESK_WORKSPACE");
    const std::string user = givenOr(arguments.user, "RECONDESK_USER");
    if (workspace.empty() || user.empty()) {
        tell("Give --workspace and --user, or set RECONDESK_WORKSPACE and RECONDESK_USER.");
        return ExitStatus::BadInput;
    }
    const bool creating = arguments.inWorkspace == init;
    const bool asNew = creating && !qEnvironmentVariableIsSet("RECONDESK_PASSWORD") &&
                       qEnvironmentVariableIsSet("RECONDESK_NEW_PASSWORD");
    const auto password = passwordFrom(asNew ? "RECONDESK_NEW_PASSWORD" : "RECONDESK_PASSWORD", "Password: ", creating);
    if (!password) {
        return ExitStatus::BadInput;
    }
    workflow::startLog("recondesk-cli");
    RD_TRY(Session session, (creating ? Session::create : Session::signIn)(workspace, user, *password, systemTime));
    arguments.password = *password;
    return arguments.inWorkspace(session, arguments, output);
}

} // namespace

ExitStatus complain(const Error& error, const std::string& about) {
    tell(about + reporting::describe(error).toStdString());
    using enum ErrorCode;
    constexpr std::array refusals{
        SignInFailed,      SignInDelayed,   UserDisabled,   RoleNeeded,       LastAdmin,        TooFewSupervisors,
        Conflict,          Overtaken,       NotClaimed,     HeldByOther,      AwaitsApproval,   OwnProposal,
        NotProposer,       AlreadyApproved, NothingAtStake, StatusUnmapped,   AlreadyCancelled, CancelsOnly,
        TakenOverByLedger, ItemSettled,     SettingFixed,   SettingOvertaken, DiffClosed,       NotHeld,
        DayHasTrades,      BeforeOpening,   OpeningTooLate, PeriodLocked,     PeriodNotOver,    SignOffOutOfOrder,
        DayUnreconciled,   NothingToSign,   NotSignedOff,   PeriodArchived};
    return std::ranges::contains(refusals, error.code) ? ExitStatus::Refused : ExitStatus::BadInput;
}

std::vector<std::span<const std::int64_t>> pagesOf(std::span<const std::int64_t> ids) {
    constexpr std::size_t page = 5000;
    std::vector<std::span<const std::int64_t>> pages;
    for (; !ids.empty(); ids = ids.subspan(pages.back().size())) {
        pages.push_back(ids.first(std::min(page, ids.size())));
    }
    return pages;
}

ExitStatus execute(const Arguments& arguments) {
    Output output(arguments.json);
    const Outcome outcome =
        arguments.onFiles != nullptr ? arguments.onFiles(arguments, output) : inWorkspace(arguments, output);
    if (!outcome) {
        return complain(outcome.error());
    }
    if (!output.finish()) {
        tell("The output could not be written in full.");
        return ExitStatus::BadInput;
    }
    return *outcome;
}

} // namespace recondesk::cli
