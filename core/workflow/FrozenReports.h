#pragma once

#include "domain/SignOff.h"
#include "store/Inputs.h"
#include "workflow/ReportBasis.h"

/// The reports that a sign-off keeps: each kind, for all feeds and for each.
namespace recondesk::workflow {

/// The basis must have the period's balances.
Result<store::PackedInput> freezeReports(const ReportBasis& basis, DayRange days);
/// With who signed it. Empty for a feed that was added later.
Result<std::optional<Report>> frozenReport(const ReportBasis& basis, const SignOff& signOff, ReportKind kind,
                                           std::optional<std::int64_t> feedId);

} // namespace recondesk::workflow
