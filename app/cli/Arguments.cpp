#include "Arguments.h"

#include "Grammar.h"
#include "domain/Parallel.h"

namespace recondesk::cli {
namespace {

void addSources(CLI::App& command, Arguments& arguments) {
    const auto add = [&](const char* name, Source source, const char* help) {
        return command.add_option(name, arguments.paths[source], help)->type_name("FILE");
    };
    add("--ledger", Source::Ledger, "Our books")->required();
    add("--channel", Source::Channel, "The channel's statement")->required();
    add("--upstream", Source::Upstream, "The order system's export, for a three-way match");
    command.add_option("--profile", arguments.format, "A JSON profile to try before the saved and built-in ones")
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

/// CLI11 would read 010 as 8, and so approve another proposal than was meant.
void readNumbersAsDecimal(CLI::App& command) {
    for (CLI::Option* option : command.get_options()) {
        if (const std::string type = option->get_type_name();
            type.starts_with("INT") || type.starts_with("UINT") || type.starts_with("SECONDS") || type == "ID") {
            option->transform(
                [](std::string text) { return text.erase(0, std::min(text.find_first_not_of('0'), text.size() - 1)); });
        }
    }
    for (CLI::App* each : command.get_subcommands({})) {
        readNumbersAsDecimal(*each);
    }
}

} // namespace

CLI::Option* Grammar::addRoles(CLI::App& command) {
    const auto take = [&roles = m_arguments.roles](const std::vector<std::string>& codes) {
        for (const std::string& code : codes) {
            roles.insert(*fromCode<Role>(code));
        }
    };
    return command.add_option_function<std::vector<std::string>>("--role", take, "May be given more than once")
        ->allow_extra_args(false)
        ->delimiter(',')
        ->check(CLI::IsMember(std::vector<std::string>(Codes<Role>::all.begin(), Codes<Role>::all.end())));
}

CLI::App& Grammar::addDays(CLI::App& command) {
    command.add_option("--feed", m_arguments.feed)->type_name("NAME")->required();
    CLI::App& days = *command.add_option_group("Days")->require_option(1);
    const auto setDay = [&arguments = m_arguments](const std::string& day) { arguments.from = arguments.to = day; };
    days.add_option_function<std::string>("--date", setDay, "YYYY-MM-DD")->type_name("DAY");
    auto* from = days.add_option("--from", m_arguments.from, "The first day of a range")->type_name("DAY");
    from->needs(command.add_option("--to", m_arguments.to, "The last day of a range")->type_name("DAY")->needs(from));
    return days;
}

void Grammar::addFileCommands() {
    CLI::App& reading = add(m_app, "read", read, "Print a file's records");
    reading.add_option("FILE", m_arguments.files)->required();
    reading.add_option("--format", m_arguments.format, "A format's name, or a profile's file")
        ->type_name("NAME_OR_PROFILE");
    reading.add_flag("--ignore-totals", m_arguments.ignoreTotals, "Look into a file whose own totals disagree with it");
    addZoneAndCurrency(reading, m_arguments.settings);

    CLI::App& matching = add(m_app, "match", match, "Print the diffs between files, storing nothing");
    addSources(matching, m_arguments);
    matching.add_option("--until", m_arguments.until, "When the data ends; by default, with the channel's last day")
        ->type_name("TIME");
    addSettings(matching, m_arguments.settings);

    CLI::App& summing =
        add(m_app, "totals", totals, "Compare counts and sums by day and hour, where a source gives no more");
    summing.add_option("--ledger", m_arguments.paths[Source::Ledger], "Our records, or their totals")
        ->type_name("FILE")
        ->required();
    summing.add_option("--channel", m_arguments.paths[Source::Channel], "The channel's records, or their totals")
        ->type_name("FILE")
        ->required();
    summing.add_flag("--all", m_arguments.all, "The days and hours that agree too");
    addZoneAndCurrency(summing, m_arguments.settings);

    CLI::App& profiles = group("profile", "The formats that this computer recognises");
    add(profiles, "list", listProfiles, "List the saved and the built-in ones");
    add(profiles, "show", showProfile, "Print one's JSON").add_option("NAME", m_arguments.name)->required();
    add(profiles, "add", addProfile, "Save a profile's file").add_option("FILE", m_arguments.file)->required();
    add(profiles, "remove", removeProfile, "Remove a saved one").add_option("NAME", m_arguments.name)->required();
}

void Grammar::addUserCommands() {
    add(m_app, "init", init, "Create the workspace, with --user as its admin");
    CLI::App& user = group("user", "Manage users");
    CLI::App& adding = add(user, "add", addUser, "Add a user");
    addRoles(adding)->required();
    add(user, "list", listUsers, "List the users");
    CLI::App& setting = withRequest(add(user, "set", setUser, "Give a user other roles, or disable them"));
    addRoles(setting);
    setting.add_flag_function("--disable,!--enable",
                              [&disabled = m_arguments.disabled](std::int64_t count) { disabled = count > 0; });
    CLI::App& resetting = withRequest(add(user, "reset-password", resetPassword, "Set another user's password"));
    for (CLI::App* command : {&adding, &setting, &resetting}) {
        command->add_option("NAME", m_arguments.name)->required();
    }
    add(user, "change-password", changePassword, "Change your own password");
}

void Grammar::addSetupCommands() {
    Arguments& arguments = m_arguments;
    CLI::App& feed = group("feed", "Manage feeds: one for each account at a channel");
    CLI::App& adding = add(feed, "add", addFeed, "Add a feed");
    adding.add_option("NAME", arguments.name)->required();
    addSettings(adding, arguments.settings);
    add(feed, "list", listFeeds, "List the feeds");
    CLI::App& mapping = withRequest(add(feed, "map", mapStatus, "Say what a status word means"));
    mapping.add_option("NAME", arguments.feed)->required();
    addCode<Source>(mapping, "SOURCE", [&arguments](Source source) { arguments.source = source; }, "")->required();
    mapping.add_option("WORD", arguments.name)->required();
    addCode<State>(mapping, "STATE", [&arguments](State state) { arguments.state = state; }, "")->required();

    CLI::App& settings = group("settings", "Accounts, deadlines, limits and the rest");
    add(settings, "list", listSettings, "Print each setting's path and value");
    const auto take = [&arguments](const std::string& path, const std::string& value) {
        arguments.assignments[path] = value;
    };
    addAssignments(withRequest(add(settings, "set", setSettings, "Change settings, or propose to")), "SETTING", take,
                   "An empty value removes it")
        ->type_name("PATH=VALUE")
        ->required();
}

void Grammar::addRunCommands() {
    CLI::App& running = add(m_app, "run", run, "Reconcile and store a day, or a range of days");
    addDays(running);
    addSources(running, m_arguments);
    addDays(add(m_app, "rerun", rerun, "Run stored days again with today's settings"))
        .add_flag("--unmapped", m_arguments.onlyUnmapped, "The days that have unmapped statuses, or are held");

    CLI::App& listing = add(m_app, "diffs", diffs, "Print the diff pool");
    listing.add_flag("--open", m_arguments.onlyOpen, "Only the open ones");
    listing.add_flag("--mine", m_arguments.onlyMine, "Only those that you hold");
    CLI::App& converging =
        add(m_app, "convergence", convergence, "Print whether the books have converged, or what blocks that");
    converging.add_option("--through", m_arguments.to, "The last day that is due; by default, yesterday")
        ->type_name("DAY");
    addCode<DiffType>(
        converging, "--type", [&chosen = m_arguments.type](DiffType type) { chosen = type; }, "Count only these diffs");
    for (CLI::App* command :
         {&listing, &converging, &add(m_app, "runs", listRuns, "Print each day's run, and the held ones")}) {
        command->add_option("--feed", m_arguments.feed, "Only this feed's")->type_name("NAME");
    }
    add(m_app, "find", find, "Print a trade's records from every source and day")
        .add_option("TRADE_NO", m_arguments.name)
        ->required();
}

void Grammar::addHoldCommands() {
    CLI::App& accepting = add(m_app, "accept", accept, "Reconcile a held run after all");
    CLI::App& discarding = add(m_app, "discard", discard, "Drop a held run");
    CLI::App& declaring = add(m_app, "no-trade", noTrade, "Declare a day without trade");
    accepting.add_option("RUN", m_arguments.id)->required();
    discarding.add_option("RUN", m_arguments.id)->required();
    declaring.add_option("--feed", m_arguments.feed)->type_name("NAME")->required();
    declaring.add_option("--date", m_arguments.from)->type_name("DAY")->required();
    for (CLI::App* command : {&accepting, &discarding, &declaring}) {
        command->add_option("--note", m_arguments.request.note, "Why")->type_name("TEXT")->required();
    }
}

void Grammar::addCheckCommands() {
    Arguments& arguments = m_arguments;
    CLI::App& entering = add(m_app, "opening", opening, "Enter a feed's balances and open items at go-live");
    entering.add_option("--feed", arguments.feed)->type_name("NAME")->required();
    entering.add_option("--date", arguments.from, "The last day before go-live")->type_name("DAY")->required();
    entering
        .add_option("--book", arguments.bookBalances, "Its closing balance in the books, such as 1200.50 or \"80 USD\"")
        ->type_name("AMOUNT")
        ->required();
    entering.add_option("--statement", arguments.statementBalances, "And at the channel")
        ->type_name("AMOUNT")
        ->required();
    entering.add_option("--ledger", arguments.paths[Source::Ledger], "What only the books had")->type_name("FILE");
    entering.add_option("--channel", arguments.paths[Source::Channel], "What only the channel had")->type_name("FILE");
    entering.add_option("--note", arguments.request.note, "Why, once the feed has been run")->type_name("TEXT");

    add(m_app, "alerts", alerts, "Print what needs attention now")
        .add_option("--feed", arguments.feed, "Only this feed's")
        ->type_name("NAME");
    add(m_app, "sample", sample, "Print the matched trades that a run drew for checking")
        .add_option("RUN", arguments.id)
        ->required();
    CLI::App& reviewing = withRequest(add(m_app, "review", review, "Record that sampled trades were checked"));
    reviewing.add_option("RUN", arguments.id)->required();
    reviewing.add_option("ITEM", arguments.ids, "Their numbers in the sample")->required();
    reviewing.add_flag("--wrong", arguments.wrong, "They should not have matched");
}

std::variant<Arguments, ExitStatus> parseArguments(std::vector<std::string> words) {
    Arguments arguments;
    arguments.threads = defaultThreads();
    CLI::App app("Recondesk matches a ledger against a payment channel's statement and an order system.",
                 "recondesk-cli");
    app.require_subcommand(1)->fallthrough();
    app.set_version_flag("--version", RECONDESK_VERSION);
    app.add_option("--workspace", arguments.workspace, "The workspace (or RECONDESK_WORKSPACE)")
        ->type_name("PATH_OR_URL");
    app.add_option("--user", arguments.user, "Who you are (or RECONDESK_USER)")->type_name("NAME");
    app.add_flag("--json", arguments.json, "Print one JSON object per line");
    const Grammar grammar(app, arguments);
    readNumbersAsDecimal(app);
    try {
        std::ranges::reverse(words);
        app.parse(words);
    } catch (const CLI::ParseError& fault) {
        return app.exit(fault) == 0 ? ExitStatus::Done : ExitStatus::BadInput;
    }
    return arguments;
}

} // namespace recondesk::cli
