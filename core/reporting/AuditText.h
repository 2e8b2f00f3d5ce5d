#pragma once

#include "domain/Audit.h"

#include <QString>

namespace recondesk::reporting {

/// What was done, in the installed language, such as "Rejected".
QString describe(AuditAction action);
/// A sentence that names the break.
QString describe(const Break& broken);

} // namespace recondesk::reporting
