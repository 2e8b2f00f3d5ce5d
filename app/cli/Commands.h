#pragma once

#include "Arguments.h"

namespace recondesk::cli {

/// Carries out the command, and prints its result or its error.
ExitStatus execute(const Arguments& arguments);

} // namespace recondesk::cli
