#pragma once

#include <string>

namespace recondesk::workflow {

/// Starts writing `program`.log in the user's data folder, rotating at 2 MB. Until then, nothing is logged.
/// The log holds events, counts and error codes: no password, and nothing from a file's rows.
void startLog(const std::string& program);

void logEvent(const std::string& event);

} // namespace recondesk::workflow
