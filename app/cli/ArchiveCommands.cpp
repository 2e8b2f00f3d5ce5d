#include "Commands.h"
#include "workflow/Archiving.h"

namespace recondesk::cli {
namespace {

Outcome printArchives(Session& session, Output& output, std::optional<Day> only = {}) {
    RD_TRY(const auto archives, workflow::listArchives(session));
    for (const workflow::ArchiveEntry& archive : archives) {
        if (only.value_or(archive.firstDay) == archive.firstDay) {
            output.row({{"month", monthText(archive.firstDay)},
                        {"at_hand", archive.atHand},
                        {"bytes", archive.size},
                        {"user", archive.userName},
                        {"file", archive.path},
                        {"sha256", archive.sha256}});
        }
    }
    return ExitStatus::Done;
}

} // namespace

Outcome createArchive(Session& session, const Arguments& arguments, Output& output) {
    RD_TRY(const DayRange month, DayRange::parseMonth(arguments.period));
    Progress progress;
    RD_CHECK(workflow::archiveMonth(session, month.from, arguments.file, arguments.request, progress));
    output.summarise("The month's files are now only in the archive. Back it up as you do the workspace.");
    return printArchives(session, output, month.from);
}

Outcome listArchives(Session& session, const Arguments&, Output& output) {
    return printArchives(session, output);
}

Outcome locateArchive(Session& session, const Arguments& arguments, Output& output) {
    Progress progress;
    RD_TRY(const Day month, workflow::locateArchive(session, arguments.file, progress));
    return printArchives(session, output, month);
}

Outcome restoreArchive(Session& session, const Arguments& arguments, Output& output) {
    RD_TRY(const DayRange month, DayRange::parseMonth(arguments.period));
    Progress progress;
    RD_CHECK(workflow::restoreMonth(session, month.from, arguments.request, progress));
    output.summarise(monthText(month.from) + " is in the workspace again, which no longer needs its archive.");
    return ExitStatus::Done;
}

} // namespace recondesk::cli
