#pragma once

#include "formats/Recognition.h"

/// Looks at a table whose profile is still being made.
namespace recondesk::formats {

struct Survey {
    /// Its profile is the draft, fitted to this header: without the columns that it lacks, and recognising it again.
    Layout layout;
    PerField<ColumnNames> candidates;
    std::vector<Field> lost;
    bool isKnown = false;
};

/// Without a `draft`, which is JSON, it starts from the format that the file has or had, or else from its names.
Result<Survey> survey(const Document& document, const std::string& draft, const Formats& formats);

} // namespace recondesk::formats
