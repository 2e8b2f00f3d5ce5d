#pragma once

#include <optional>
#include <string>

namespace recondesk::cli {

/// From the environment variable, or else asked for without echo. Empty, having said why, if neither gives one.
/// A new password is asked for twice.
std::optional<std::string> passwordFrom(const char* variable, const std::string& prompt, bool isNew);

} // namespace recondesk::cli
