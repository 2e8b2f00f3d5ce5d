#pragma once

#include "settings/Section.h"

namespace recondesk::ui {

/// When two supervisors must approve, and when the window locks.
class LimitsSection : public Section {
    Q_OBJECT

public:
    LimitsSection(const PageContext& context, SettingsDraft& draft);

private:
    void askForLimit(const std::optional<Money>& old);
};

} // namespace recondesk::ui
