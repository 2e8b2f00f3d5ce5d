#pragma once

#include "domain/Alert.h"
#include "shell/Page.h"

namespace recondesk::ui {

/// A card that suggests a longer grace, and offers to propose it. `page` outlives it, and holds the form.
QWidget* graceNote(const PageContext& context, QWidget* page, const GraceAdvice& advice);

} // namespace recondesk::ui
