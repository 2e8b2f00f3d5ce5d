#pragma once

#include "domain/Feed.h"
#include "domain/Pool.h"
#include "domain/Proposal.h"
#include "domain/Report.h"
#include "workflow/Request.h"
#include "workflow/Session.h"

#include <variant>

namespace recondesk::cli {

enum class ExitStatus : std::uint8_t { Done = 0, DiffsFound = 1, BadInput = 2, Refused = 3, Held = 4 };

struct Arguments;
class Output;
using Outcome = Result<ExitStatus>;
using FileCommand = Outcome (*)(const Arguments&, Output&);
using WorkspaceCommand = Outcome (*)(workflow::Session&, const Arguments&, Output&);

struct Arguments {
    FileCommand onFiles = nullptr;
    WorkspaceCommand inWorkspace = nullptr;
    bool json = false;
    std::string workspace;
    std::string user;
    std::string password; ///< Once it has signed in.

    std::string file;
    std::vector<std::string> files;
    std::string format;
    bool ignoreTotals = false;
    PerSource<std::vector<std::string>> paths;
    std::string until;
    unsigned threads = 0;
    FeedSettings settings;

    std::string name; ///< What the command names: a user, a new feed, a status word, an account, a trade or a head.
    Roles roles;
    std::optional<bool> disabled;
    Source source{};
    State state{};
    FieldValues assignments;

    std::string feed;
    std::string from;
    std::string to;
    bool onlyOpen = false;
    bool onlyMine = false;
    bool onlyUnmapped = false;
    std::optional<DiffType> type;

    std::int64_t id = 0;
    std::vector<std::int64_t> ids;
    workflow::Request request;
    Priority priority{};
    std::string cause;
    FixOptions fix;
    bool all = false;
    bool requests = false;
    std::string period;
    AuditFilter audit;
    bool wrong = false;
    std::vector<std::string> bookBalances;
    std::vector<std::string> statementBalances;

    ReportKind report{};
    std::optional<std::int64_t> version;
    std::string language = "en";
    bool dryRun = false;
};

/// Gives an exit status instead if it has printed help, the version, or what is wrong with the arguments.
std::variant<Arguments, ExitStatus> parseArguments(std::vector<std::string> words);

} // namespace recondesk::cli
