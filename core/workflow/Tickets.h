#pragma once

#include "domain/Pool.h"
#include "workflow/Request.h"
#include "workflow/Session.h"

#include <span>

/// Working diffs. All need the operator role.
namespace recondesk::workflow {

using Targets = std::span<const Target>;

/// Takes diffs that nobody holds. Claiming one's own again does nothing.
Result<Outcomes> claim(Session& session, Targets diffs, const Request& request = {});
/// Gives diffs to an operator or supervisor. Only a supervisor can take one from someone else.
Result<Outcomes> assign(Session& session, Targets diffs, std::int64_t userId, const Request& request = {});
/// By their holder, or a supervisor.
Result<Outcomes> handBack(Session& session, Targets diffs, const Request& request = {});
Result<Outcomes> prioritise(Session& session, Targets diffs, Priority priority, const Request& request = {});
/// The request's note is the note. A closed diff takes notes too.
Result<Outcomes> addNote(Session& session, Targets diffs, const Request& request);

inline constexpr std::int64_t largestAttachmentMegabytes = 25;
/// The diff's history then has an Attached row, with the file's name and SHA-256.
Result<> attach(Session& session, std::int64_t diffId, const std::string& path, const Request& request = {});
/// Any role may.
Result<> saveAttachment(Session& session, const std::string& sha256, const std::string& path);

/// The most that one call escalates of each kind.
inline constexpr std::int64_t mostEscalations = 5000;
/// Marks what has passed its deadline, once each: tickets, which also become urgent, waiting approvals and suspense
/// items. Gives how many. For a person who may change nothing, it does nothing.
Result<std::int64_t> escalate(Session& session);

} // namespace recondesk::workflow
