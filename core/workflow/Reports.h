#pragma once

#include "domain/Report.h"
#include "workflow/Session.h"

namespace recondesk::workflow {

struct ReportRequest {
    ReportKind kind{};
    DayRange days;                      ///< A day or a month.
    std::optional<std::int64_t> feedId; ///< Empty for all.
    /// A sign-off's id, or 0 for the figures as they stand now. By default it is as signed, if the period is.
    std::optional<std::int64_t> version;
};

/// Any role may.
Result<Report> report(Session& session, const ReportRequest& request);

/// As a sign-off stores it.
std::string packReport(const Report& report);
Result<Report> unpackReport(std::string_view bytes);

} // namespace recondesk::workflow
