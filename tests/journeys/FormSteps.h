#pragma once

#include "Desk.h"

#include <QSpinBox>
#include <QTest>

namespace recondesk::journeys {

inline void setNumber(Desk& desk, const QString& name, int number) {
    auto* box = qobject_cast<QSpinBox*>(desk.widget(name));
    box->setFocus();
    box->selectAll();
    QTest::keyClicks(box, QString::number(number));
}

inline void submitWithReason(Desk& desk, const QString& reason) {
    desk.type("reason", reason);
    desk.click("submit");
}

inline void saveSettings(Desk& desk) {
    desk.click("settings.save");
    submitWithReason(desk, "Agreed with finance");
}

} // namespace recondesk::journeys
