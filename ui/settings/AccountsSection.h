#pragma once

#include "settings/Section.h"

namespace recondesk::ui {

/// The chart of accounts.
class AccountsSection : public Section {
    Q_OBJECT

public:
    AccountsSection(const PageContext& context, SettingsDraft& draft);

private:
    std::string codeAt(int row) const;
    /// Empty for a new one.
    void askForAccount(const std::string& code);
};

} // namespace recondesk::ui
