#pragma once

#include "Arguments.h"
#include "Output.h"

namespace recondesk::cli {

using workflow::Session;

ExitStatus execute(const Arguments& arguments);

/// Prints the error, and gives the exit status that goes with it.
ExitStatus complain(const Error& error, const std::string& about = {});
std::vector<std::span<const std::int64_t>> pagesOf(std::span<const std::int64_t> ids);
std::vector<Field> fieldsOf(const Diff& diff);
/// `time` is the record's, as text.
std::vector<Field> fieldsOf(const Record& record, const std::string& time);

Outcome read(const Arguments& arguments, Output& output);
Outcome listProfiles(const Arguments& arguments, Output& output);
Outcome showProfile(const Arguments& arguments, Output& output);
Outcome addProfile(const Arguments& arguments, Output& output);
Outcome removeProfile(const Arguments& arguments, Output& output);
Outcome totals(const Arguments& arguments, Output& output);
Outcome match(const Arguments& arguments, Output& output);

using Command = std::remove_pointer_t<WorkspaceCommand>;

// SetupCommands.cpp
Command init, addUser, listUsers, setUser, resetPassword, changePassword, addFeed, listFeeds, mapStatus, listSettings,
    setSettings;
// RunCommands.cpp
Command run, rerun, listRuns, accept, discard, noTrade, diffs, convergence, find;
// TicketCommands.cpp
Command claim, assign, handBack, prioritise, addNote, attach, propose, closeDiffs, approve, reject, withdraw, cancel,
    clear;
// OpeningCommand.cpp
Command opening;
// AlertsCommand.cpp
Command alerts;
// SampleCommands.cpp
Command sample, review;
// ReportCommands.cpp
Command report, pack;
// ClosingCommands.cpp
Command signOff, reopen, listSignOffs;
// ArchiveCommands.cpp
Command createArchive, listArchives, locateArchive, restoreArchive;
// BookCommands.cpp
Command draft, proposals, vouchers, suspense, exportOutbox, listHandovers, saveHandover, audit, verify;

/// Of --date or --month.
Result<DayRange> periodIn(const Arguments& arguments);
/// A proposal's status, or "posted".
std::string_view statusOf(const Proposal& proposal);

} // namespace recondesk::cli
