#pragma once

#include "settings/Section.h"

namespace recondesk::ui {

/// The root causes that a diff can be closed with.
class CausesSection : public Section {
    Q_OBJECT

public:
    CausesSection(const PageContext& context, SettingsDraft& draft);
};

} // namespace recondesk::ui
