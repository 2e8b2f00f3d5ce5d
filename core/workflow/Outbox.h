#pragma once

#include "domain/Proposal.h"
#include "domain/Settings.h"
#include "workflow/Request.h"
#include "workflow/Session.h"

namespace recondesk::workflow {

enum class OutboxPart : std::uint8_t { Vouchers, Requests };

/// Writes all that waits to a CSV file, and records the handover: both, or neither. Needs the operator role.
/// Vouchers follow the settings' column template. Fails with OutboxEmpty if nothing waits.
Result<Handover> handOver(Session& session, OutboxPart part, const std::string& path, const Request& request = {});
/// The very file of an earlier handover. Any role may.
Result<> saveHandover(Session& session, std::int64_t handoverId, const std::string& path);
/// The latest first.
Result<std::vector<Handover>> listHandovers(Session& session);

/// The cells that a template gives for these vouchers, a row for each line, without the header.
std::vector<std::vector<std::string>> exportRows(const Settings& settings, std::span<const Proposal> vouchers);

} // namespace recondesk::workflow
