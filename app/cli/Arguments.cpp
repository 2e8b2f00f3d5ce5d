#include "Arguments.h"

#include "Commands.h"
#include "domain/Parallel.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <charconv>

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

template <typename Enum, typename Take>
CLI::Option* addCode(CLI::App& command, const char* name, Take take, const char* help) {
    const std::vector<std::string> codes(Codes<Enum>::all.begin(), Codes<Enum>::all.end());
    return command
        .add_option_function<std::string>(
            name, [take](const std::string& code) { take(*fromCode<Enum>(code)); }, help)
        ->check(CLI::IsMember(codes));
}

/// Takes NAME=VALUE any number of times.
CLI::Option* addAssignments(CLI::App& command, const char* name,
                            const std::function<void(std::string, std::string)>& take, const char* help) {
    const auto split = [name, take](const std::vector<std::string>& words) {
        for (const std::string& word : words) {
            const std::size_t mark = word.find('=');
            if (mark == std::string::npos) {
                throw CLI::ValidationError(name, word + " has no =");
            }
            take(word.substr(0, mark), word.substr(mark + 1));
        }
    };
    return command.add_option_function<std::vector<std::string>>(name, split, help);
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

/// Declares the commands, each of which fills in the same Arguments.
class Grammar {
public:
    Grammar(CLI::App& app, Arguments& arguments) : m_app(app), m_arguments(arguments) {
        addFileCommands();
        addUserCommands();
        addSetupCommands();
        addRunCommands();
        addHoldCommands();
        addCheckCommands();
        addArchiveCommands();
        addTicketCommands();
        addProposalCommands();
        addBookCommands();
    }

private:
    CLI::App& add(const char* name, FileCommand command, const char* help) {
        return *m_app.add_subcommand(name, help)->callback([&chosen = m_arguments.onFiles, command] {
            chosen = command;
        });
    }
    CLI::App& add(CLI::App& parent, const char* name, WorkspaceCommand command, const char* help) {
        return *parent.add_subcommand(name, help)->callback([&chosen = m_arguments.inWorkspace, command] {
            chosen = command;
        });
    }
    CLI::App& group(const char* name, const char* help) {
        return *m_app.add_subcommand(name, help)->require_subcommand(1);
    }

    enum class Note : std::uint8_t { Optional, Needed };
    CLI::App& withRequest(CLI::App& command, Note note = Note::Optional) {
        command.add_option("--note", m_arguments.request.note, "Why")
            ->type_name("TEXT")
            ->required(note == Note::Needed);
        command.add_option("--request-id", m_arguments.request.id, "Repeating it gives the first result again")
            ->type_name("TEXT");
        return command;
    }
    CLI::App& action(const char* name, const char* items, WorkspaceCommand command, const char* help,
                     Note note = Note::Optional) {
        CLI::App& added = add(m_app, name, command, help);
        added.add_option(items, m_arguments.ids, "One id or several")->required();
        return withRequest(added, note);
    }
    CLI::Option* addRoles(CLI::App& command) {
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
    /// Gives the group of options that say which days, one of which is needed.
    CLI::App& addDays(CLI::App& command) {
        command.add_option("--feed", m_arguments.feed)->type_name("NAME")->required();
        CLI::App& days = *command.add_option_group("Days")->require_option(1);
        const auto setDay = [&arguments = m_arguments](const std::string& day) { arguments.from = arguments.to = day; };
        days.add_option_function<std::string>("--date", setDay, "YYYY-MM-DD")->type_name("DAY");
        auto* from = days.add_option("--from", m_arguments.from, "The first day of a range")->type_name("DAY");
        from->needs(
            command.add_option("--to", m_arguments.to, "The last day of a range")->type_name("DAY")->needs(from));
        return days;
    }
    void addFixOptions(CLI::App& command) {
        FixOptions& fix = m_arguments.fix;
        addCode<ProposalKind>(
            command, "--kind", [&fix](ProposalKind kind) { fix.kind = kind; },
            "Another of the fixes that `draft` offers");
        command.add_flag("--difference-only", fix.differenceOnly, "Book only the difference");
        const auto take = [&fix](const std::string& line, const std::string& code) {
            int number = 0;
            if (std::from_chars(line.data(), line.data() + line.size(), number).ptr != line.data() + line.size()) {
                throw CLI::ValidationError("--account", line + " is not a line's number");
            }
            fix.accounts[number] = code;
        };
        addAssignments(command, "--account", take, "Another account for a line")
            ->type_name("LINE=CODE")
            ->allow_extra_args(false);
    }

    void addFileCommands() {
        CLI::App& reading = add("read", read, "Print a file's records");
        reading.add_option("FILE", m_arguments.file)->required();
        reading.add_option("--format", m_arguments.format, "A built-in format or a JSON profile")
            ->type_name("NAME_OR_PROFILE");
        reading.add_flag("--ignore-totals", m_arguments.ignoreTotals,
                         "Look into a file whose own totals disagree with it");
        addZoneAndCurrency(reading, m_arguments.settings);

        CLI::App& matching = add("match", match, "Print the diffs between files, storing nothing");
        addSources(matching, m_arguments);
        matching
            .add_option("--until", m_arguments.until, "When the data ends; by default, with the channel's last day")
            ->type_name("TIME");
        addSettings(matching, m_arguments.settings);

        CLI::App& summing =
            add("totals", totals, "Compare counts and sums by day and hour, where a source gives no more");
        summing.add_option("--ledger", m_arguments.paths[Source::Ledger], "Our records, or their totals")
            ->type_name("FILE")
            ->required();
        summing.add_option("--channel", m_arguments.paths[Source::Channel], "The channel's records, or their totals")
            ->type_name("FILE")
            ->required();
        summing.add_flag("--all", m_arguments.all, "The days and hours that agree too");
        addZoneAndCurrency(summing, m_arguments.settings);
    }

    void addUserCommands() {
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

    void addSetupCommands() {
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
        addAssignments(withRequest(add(settings, "set", setSettings, "Change settings, or propose to")), "SETTING",
                       take, "An empty value removes it")
            ->type_name("PATH=VALUE")
            ->required();
    }

    void addRunCommands() {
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
            converging, "--type", [&chosen = m_arguments.type](DiffType type) { chosen = type; },
            "Count only these diffs");
        for (CLI::App* command :
             {&listing, &converging, &add(m_app, "runs", listRuns, "Print each day's run, and the held ones")}) {
            command->add_option("--feed", m_arguments.feed, "Only this feed's")->type_name("NAME");
        }
        add(m_app, "find", find, "Print a trade's records from every source and day")
            .add_option("TRADE_NO", m_arguments.name)
            ->required();
    }

    void addHoldCommands() {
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

    void addCheckCommands() {
        Arguments& arguments = m_arguments;
        CLI::App& entering = add(m_app, "opening", opening, "Enter a feed's balances and open items at go-live");
        entering.add_option("--feed", arguments.feed)->type_name("NAME")->required();
        entering.add_option("--date", arguments.from, "The last day before go-live")->type_name("DAY")->required();
        entering
            .add_option("--book", arguments.bookBalances,
                        "Its closing balance in the books, such as 1200.50 or \"80 USD\"")
            ->type_name("AMOUNT")
            ->required();
        entering.add_option("--statement", arguments.statementBalances, "And at the channel")
            ->type_name("AMOUNT")
            ->required();
        entering.add_option("--ledger", arguments.paths[Source::Ledger], "What only the books had")->type_name("FILE");
        entering.add_option("--channel", arguments.paths[Source::Channel], "What only the channel had")
            ->type_name("FILE");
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

    void addArchiveCommands() {
        CLI::App& archive = group("archive", "Move the inputs of signed-off months out of the workspace");
        CLI::App& creating = withRequest(add(archive, "create", createArchive, "Archive a month to a new file"));
        add(archive, "list", listArchives, "Print the archives, and whether each is at hand");
        CLI::App& locating = add(archive, "locate", locateArchive, "Say where an archive has been moved to");
        CLI::App& restoring = withRequest(add(archive, "restore", restoreArchive, "Take a month's inputs back"));
        for (CLI::App* command : {&creating, &restoring}) {
            command->add_option("MONTH", m_arguments.period, "YYYY-MM")->required();
        }
        for (CLI::App* command : {&creating, &locating}) {
            command->add_option("FILE", m_arguments.file)->required();
        }
    }

    void addTicketCommands() {
        action("claim", "DIFF", claim, "Take tickets");
        action("assign", "DIFF", assign, "Give tickets to someone")
            .add_option("--to", m_arguments.name)
            ->type_name("NAME")
            ->required();
        action("hand-back", "DIFF", handBack, "Give tickets up");
        addCode<Priority>(
            action("priority", "DIFF", prioritise, "Set tickets' priority"), "--to",
            [&chosen = m_arguments.priority](Priority priority) { chosen = priority; }, "")
            ->required();
        action("note", "DIFF", addNote, "Add a note to diffs", Note::Needed);
        CLI::App& attaching = withRequest(add(m_app, "attach", attach, "Attach a file to a diff"));
        attaching.add_option("DIFF", m_arguments.id)->required();
        attaching.add_option("FILE", m_arguments.file)->required();
    }

    void addProposalCommands() {
        CLI::App& drafting = add(m_app, "draft", draft, "Print the fix that `propose` would submit");
        drafting.add_option("DIFF", m_arguments.id)->required();
        CLI::App& proposing = action("propose", "DIFF", propose, "Submit the fix for claimed diffs", Note::Needed);
        CLI::App& closing =
            action("close", "DIFF", closeDiffs, "Close claimed diffs without a fix, or propose to", Note::Needed);
        addFixOptions(drafting);
        addFixOptions(proposing);
        for (CLI::App* command : {&proposing, &closing}) {
            command
                ->add_option("--cause", m_arguments.cause,
                             "lost_order, duplicate, program_bug, channel_problem, timing or other")
                ->type_name("CAUSE")
                ->required();
        }
        add(m_app, "proposals", proposals, "Print what waits for approval")
            .add_flag("--all", m_arguments.all, "Decided ones too");
        action("approve", "ID", approve, "Approve proposals");
        action("reject", "ID", reject, "Reject proposals", Note::Needed);
        action("withdraw", "ID", withdraw, "Take back your own proposals");
    }

    void addBookCommands() {
        Arguments& arguments = m_arguments;
        add(m_app, "vouchers", vouchers, "Print the posted and the pending vouchers")
            .add_option("--period", arguments.period, "Only those posted in this month")
            ->type_name("YYYYMM");
        withRequest(add(m_app, "cancel", cancel, "Propose to cancel a posted voucher"), Note::Needed)
            .add_option("ID", arguments.id)
            ->required();
        add(m_app, "suspense", suspense, "Print the open suspense items");
        action("clear", "ITEM", clear, "Propose to clear or offset suspense items", Note::Needed)
            .add_option("--account", arguments.name, "Where they go, in place of the default")
            ->type_name("CODE");

        CLI::App& outbox = group("outbox", "What goes to the real ledger and to other systems");
        CLI::App& exporting = add(outbox, "export", exportOutbox, "Hand over the waiting vouchers as a new CSV file");
        exporting.add_flag("--requests", arguments.requests, "The replays, refund requests and notices in their place");
        add(outbox, "list", listHandovers, "Print what was handed over, and when");
        CLI::App& saving = add(outbox, "save", saveHandover, "Write an earlier handover's file again");
        saving.add_option("ID", arguments.id)->required();
        for (CLI::App* command : {&exporting, &saving}) {
            command->add_option("FILE", arguments.file)->required();
        }

        CLI::App& auditing = add(m_app, "audit", audit, "Print the audit trail");
        AuditFilter& filter = arguments.audit;
        auditing.add_option("--by", filter.userName, "Only this user's acts")->type_name("NAME");
        auditing.add_option("--text", filter.text, "Part of a trade number or a note");
        addCode<AuditAction>(auditing, "--action", [&filter](AuditAction chosen) { filter.action = chosen; }, "");
        auditing.add_option("--from", arguments.from)->type_name("DAY");
        auditing.add_option("--to", arguments.to)->type_name("DAY");
        auditing.add_option("--diff", arguments.id, "Only this diff's history, with its proposals'")->type_name("ID");
        add(m_app, "verify", verify, "Check the audit trail, and the workspace against it")
            .add_option("--head", arguments.name, "A head that was noted down earlier")
            ->type_name("HASH");
    }

    CLI::App& m_app;
    Arguments& m_arguments;
};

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
