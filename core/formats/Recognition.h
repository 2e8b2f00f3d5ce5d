#pragma once

#include "formats/Layout.h"

namespace recondesk::formats {

struct Formats {
    Profiles profiles = builtInProfiles();
    bool commonNames = true; ///< A header that fits none of them is looked up among the usual names.
};

/// Finds the header under any title lines, by the first format that it fits. `encoding` may be empty.
/// Fails with ArchiveWithoutTable for a format's summary or companion.
Result<Layout> recognise(const Document& document, const Formats& formats, const std::string& encoding);

} // namespace recondesk::formats
