#pragma once

#include "workflow/Act.h"

namespace recondesk::workflow {

/// The settings that these changes lead to, or why they cannot be made.
Result<Settings> settingsAfter(Act& act, const FieldChanges& changes);
/// Checks them, stores them and audits them.
Result<> applySettings(Act& act, const FieldChanges& changes);

} // namespace recondesk::workflow
