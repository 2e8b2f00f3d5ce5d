#pragma once

#include "domain/Settings.h"
#include "domain/Voucher.h"

#include <QWidget>

namespace recondesk::ui {

/// A choice of account for each line of a draft that may have another.
class AccountChoices : public QWidget {
    Q_OBJECT

public:
    AccountChoices(const Entries& entries, const Settings& settings);
    bool any() const;

signals:
    /// See FixOptions::accounts.
    void chosen(int line, const std::string& account);
};

} // namespace recondesk::ui
