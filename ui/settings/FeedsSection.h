#pragma once

#include "settings/Section.h"

namespace recondesk::ui {

/// Each feed's name, zone, currency and waits.
class FeedsSection : public Section {
    Q_OBJECT

public:
    FeedsSection(const PageContext& context, SettingsDraft& draft);
};

} // namespace recondesk::ui
