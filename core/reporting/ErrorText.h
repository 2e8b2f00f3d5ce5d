#pragma once

#include "domain/Error.h"

#include <QString>

namespace recondesk::reporting {

/// Where the fault is, what it is and what to do, in the installed language; one line for each fault.
QString describe(const Error& error);

} // namespace recondesk::reporting
