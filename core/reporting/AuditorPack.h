#pragma once

#include "reporting/ReportFiles.h"
#include "workflow/Session.h"

namespace recondesk::reporting {

struct PackRequest {
    DayRange days;                      ///< A day or a month.
    std::optional<std::int64_t> feedId; ///< Empty for all.
    std::string path;
    ReportWriter writePdf; ///< Without one, the pack has no PDFs.
};

struct Pack {
    std::int64_t files = 0;
    std::string head; ///< The audit chain's, when it was made.
};

/// Writes a zip of all that an auditor asks of a period; docs/closing.md lists it. Any role may.
Result<Pack> writePack(workflow::Session& session, const PackRequest& request, Progress& progress);

} // namespace recondesk::reporting
