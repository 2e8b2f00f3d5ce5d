#pragma once

#include "settings/Section.h"

namespace recondesk::ui {

/// How long work may wait, and which hours count.
class DeadlinesSection : public Section {
    Q_OBJECT

public:
    DeadlinesSection(const PageContext& context, SettingsDraft& draft);

private:
    QLayout* workingDays();
    QWidget* clockEdit(const QString& id, int WorkingHours::* minute);
    QWidget* zoneEdit();
};

} // namespace recondesk::ui
