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
    QWidget* clockEdit(const QString& id, const std::function<int&(Policy&)>& minute);
    QWidget* zoneEdit();
    QLayout* alertLimits();
};

} // namespace recondesk::ui
