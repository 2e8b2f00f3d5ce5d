#include "Arguments.h"

#include "domain/Parallel.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

namespace recondesk::cli {
namespace {

void addSources(CLI::App& command, Arguments& arguments) {
    const auto add = [&](const char* name, Source source, const char* help) {
        return command.add_option(name, arguments.paths[source], help)->type_name("FILE");
    };
    add("--ledger", Source::Ledger, "Our books")->required();
    add("--channel", Source::Channel, "The channel's statement")->required();
    add("--upstream", Source::Upstream, "The order system's export, for a three-way match");
    command.add_option("--profile", arguments.format, "A JSON profile to try before the built-in formats")
        ->type_name("FILE");
    command.add_option("--threads", arguments.threads, "How many threads to use")->check(CLI::Range(1, 256));
}

void addZoneAndCurrency(CLI::App& command, FeedSettings& settings) {
    command.add_option("--time-zone", settings.timeZone, "For times that name no offset")->capture_default_str();
    const auto setCurrency = [&settings](const std::string& code) {
        const auto currency = Currency::fromCode(code);
        if (!currency) {
            throw CLI::ValidationError("--currency", code + " is not a currency code like CNY or USD");
        }
        settings.currency = *currency;
    };
    command.add_option_function<std::string>("--currency", setCurrency, "For rows that name none")->default_str("CNY");
}

void addSettings(CLI::App& command, FeedSettings& settings) {
    addZoneAndCurrency(command, settings);
    const auto add = [&](const char* name, std::int64_t& seconds, const char* help) {
        command.add_option(name, seconds, help)
            ->type_name("SECONDS")
            ->check(CLI::NonNegativeNumber)
            ->capture_default_str();
    };
    add("--grace", settings.graceSeconds, "A one-sided trade younger than this is in transit");
    add("--delay-window", settings.delayWindowSeconds, "How long the channel may be late (E5) before it is an E3");
}

} // namespace

std::variant<Arguments, ExitStatus> parseArguments(std::vector<std::string> words) {
    Arguments arguments{.threads = defaultThreads()};
    CLI::App app("Recondesk matches a ledger against a payment channel's statement and an order system.",
                 "recondesk-cli");
    app.require_subcommand(1)->fallthrough();
    app.set_version_flag("--version", RECONDESK_VERSION);
    app.add_option("--workspace", arguments.workspace, "The workspace (or RECONDESK_WORKSPACE)")
        ->type_name("PATH_OR_URL");
    app.add_option("--user", arguments.user, "Who you are (or RECONDESK_USER)")->type_name("NAME");
    app.add_flag("--json", arguments.json, "Print one JSON object per line");
    const auto add = [&](CLI::App& parent, const char* name, Command command, const char* help) -> CLI::App& {
        return *parent.add_subcommand(name, help)->callback([&arguments, command] { arguments.command = command; });
    };

    CLI::App& read = add(app, "read", Command::Read, "Print a file's records");
    read.add_option("FILE", arguments.file)->required();
    read.add_option("--format", arguments.format, "A built-in format or a JSON profile")->type_name("NAME_OR_PROFILE");
    read.add_flag("--ignore-totals", arguments.ignoreTotals, "Look into a file whose own totals disagree with it");
    addZoneAndCurrency(read, arguments.settings);

    CLI::App& match = add(app, "match", Command::Match, "Print the diffs between files, storing nothing");
    addSources(match, arguments);
    match.add_option("--until", arguments.until, "When the data ends; by default, with the channel's last day")
        ->type_name("TIME");
    addSettings(match, arguments.settings);

    add(app, "init", Command::Init, "Create the workspace, with --user as its admin");

    CLI::App& user = *app.add_subcommand("user", "Manage users")->require_subcommand(1);
    CLI::App& userAdd = add(user, "add", Command::UserAdd, "Add a user");
    std::vector<std::string> roles;
    userAdd.add_option("NAME", arguments.name)->required();
    userAdd.add_option("--role", roles, "May be given more than once")
        ->required()
        ->allow_extra_args(false)
        ->delimiter(',')
        ->check(CLI::IsMember(std::vector<std::string>(Codes<Role>::all.begin(), Codes<Role>::all.end())));
    add(user, "list", Command::UserList, "List the users");

    CLI::App& feed =
        *app.add_subcommand("feed", "Manage feeds: one for each account at a channel")->require_subcommand(1);
    CLI::App& feedAdd = add(feed, "add", Command::FeedAdd, "Add a feed");
    feedAdd.add_option("NAME", arguments.name)->required();
    addSettings(feedAdd, arguments.settings);
    add(feed, "list", Command::FeedList, "List the feeds");

    CLI::App& run = add(app, "run", Command::Run, "Reconcile and store a day, or a range of days");
    run.add_option("--feed", arguments.feed)->type_name("NAME")->required();
    const auto setDay = [&](const std::string& day) { arguments.from = arguments.to = day; };
    auto* date = run.add_option_function<std::string>("--date", setDay, "YYYY-MM-DD")->type_name("DAY");
    auto* from = run.add_option("--from", arguments.from, "The first day of a range")->type_name("DAY")->excludes(date);
    auto* to = run.add_option("--to", arguments.to, "The last day of a range")->type_name("DAY")->needs(from);
    from->needs(to);
    addSources(run, arguments);

    CLI::App& diffs = add(app, "diffs", Command::Diffs, "Print the diff pool");
    diffs.add_flag("--open", arguments.onlyOpen, "Only the open ones");
    diffs.add_option("--feed", arguments.feed, "Only this feed's")->type_name("NAME");

    try {
        std::ranges::reverse(words);
        app.parse(words);
        if (run.parsed() && date->count() + from->count() == 0) {
            throw CLI::RequiredError("--date, or --from and --to,");
        }
    } catch (const CLI::ParseError& fault) {
        return app.exit(fault) == 0 ? ExitStatus::Done : ExitStatus::BadInput;
    }
    for (const std::string& role : roles) {
        arguments.roles.insert(*fromCode<Role>(role));
    }
    return arguments;
}

} // namespace recondesk::cli
