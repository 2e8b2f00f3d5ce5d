#pragma once

#include "domain/Alert.h"
#include "shell/Page.h"

namespace recondesk::ui {

/// Opens the rows that an alert is about. `scope` narrows one that spans the feeds.
void openAlert(const PageContext& context, const Alert& alert, std::optional<std::int64_t> scope = {});

} // namespace recondesk::ui
