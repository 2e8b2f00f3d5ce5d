#include "Grammar.h"

#include <charconv>

namespace recondesk::cli {

void Grammar::addFixOptions(CLI::App& command) {
    FixOptions& fix = m_arguments.fix;
    addCode<ProposalKind>(
        command, "--kind", [&fix](ProposalKind kind) { fix.kind = kind; }, "Another of the fixes that `draft` offers");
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

void Grammar::addTicketCommands() {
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

void Grammar::addProposalCommands() {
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

void Grammar::addBookCommands() {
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

CLI::App& Grammar::addPeriod(CLI::App& command) {
    CLI::App& period = *command.add_option_group("Period")->require_option(1);
    period.add_option("--date", m_arguments.from, "YYYY-MM-DD")->type_name("DAY");
    period.add_option("--month", m_arguments.period, "YYYY-MM")->type_name("MONTH");
    return period;
}

void Grammar::addClosingCommands() {
    Arguments& arguments = m_arguments;
    CLI::App& reporting = add(m_app, "report", report, "Print a report of a day or a month, or save it");
    addCode<ReportKind>(reporting, "KIND", [&arguments](ReportKind kind) { arguments.report = kind; }, "")->required();
    reporting.add_option("--out", arguments.file, "Save it as .xlsx, .csv or .pdf")->type_name("FILE");
    reporting
        .add_flag_callback(
            "--now", [&arguments] { arguments.version = 0; }, "As it stands now, though it is signed")
        ->excludes(reporting
                       .add_option_function<std::int64_t>(
                           "--sign-off", [&arguments](std::int64_t id) { arguments.version = id; },
                           "As this sign-off froze it, though it was reopened")
                       ->type_name("ID"));
    CLI::App& packing = add(m_app, "pack", pack, "Save all that an auditor needs of a period as a zip");
    packing.add_option("FILE", arguments.file)->required();
    for (CLI::App* command : {&reporting, &packing}) {
        addPeriod(*command);
        command->add_option("--feed", arguments.feed, "Only this feed's")->type_name("NAME");
        command->add_option("--language", arguments.language)
            ->check(CLI::IsMember({"en", "zh"}))
            ->capture_default_str();
    }

    CLI::App& signing = withRequest(add(m_app, "sign-off", signOff, "Sign off a day or a month, which locks it"));
    addPeriod(signing)
        .add_option("--through", arguments.to, "This day and the unsigned ones before it")
        ->type_name("DAY");
    signing.add_flag("--dry-run", arguments.dryRun, "Sign nothing, and print the open diffs");
    addPeriod(
        withRequest(add(m_app, "reopen", reopen, "Reopen a signed day or month, and all that is later"), Note::Needed));
    add(m_app, "sign-offs", listSignOffs, "Print what was signed off and reopened, and by whom");
}

void Grammar::addArchiveCommands() {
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

} // namespace recondesk::cli
