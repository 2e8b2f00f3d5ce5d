#pragma once

#include "settings/Section.h"

namespace recondesk::ui {

class ListEditor;

/// The columns of the file that takes vouchers to the ledger.
class OutboxSection : public Section {
    Q_OBJECT

public:
    OutboxSection(const PageContext& context, SettingsDraft& draft);

private:
    void addCommands(ListEditor* list);
    QLayout* fileOptions();
    /// Adds one if `row` is past the last.
    void askForColumn(int row);
};

} // namespace recondesk::ui
