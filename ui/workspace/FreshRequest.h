#pragma once

#include "workflow/Request.h"

#include <QUuid>

namespace recondesk::ui {

inline workflow::Request freshRequest(const QString& note = {}) {
    return {note.trimmed().toStdString(), QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString()};
}

} // namespace recondesk::ui
