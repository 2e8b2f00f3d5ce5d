#pragma once

#include "domain/Proposal.h"
#include "domain/Settings.h"

/// The bytes of the files that are handed over.
namespace recondesk::workflow {

std::string voucherFile(const Settings& settings, std::span<const Proposal> vouchers);
std::string requestFile(const Settings& settings, std::span<const Proposal> requests);

} // namespace recondesk::workflow
