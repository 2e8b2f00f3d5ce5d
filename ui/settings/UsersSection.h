#pragma once

#include "settings/Section.h"

namespace recondesk::ui {

/// Who can sign in, and as what. Its changes are no part of the draft.
class UsersSection : public Section {
    Q_OBJECT

public:
    UsersSection(const PageContext& context, SettingsDraft& draft);
};

} // namespace recondesk::ui
