#pragma once

#include "domain/Audit.h"
#include "domain/Progress.h"
#include "workflow/Session.h"

#include <span>

/// Reading and checking the audit trail. Any role may.
namespace recondesk::workflow {

/// Oldest first. A list is these ids, and its rows are fetched a page at a time with auditRows.
Result<std::vector<std::int64_t>> auditIds(Session& session, const AuditFilter& filter);
/// In the order of `ids`.
Result<std::vector<AuditRow>> auditRows(Session& session, std::span<const std::int64_t> ids);
/// The last row's id. It costs little, and changes whenever anything in the workspace does.
Result<std::int64_t> lastAuditId(Session& session);

/// Recomputes the chain, the journal, the state of each diff, user and setting, and the stored inputs' hashes.
/// `knownHead`, if given, is a head that was noted down earlier, and must still be in the chain.
Result<Verification> verify(Session& session, Progress& progress, const std::string& knownHead = {});

} // namespace recondesk::workflow
