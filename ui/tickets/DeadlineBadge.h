#pragma once

#include "text/Words.h"
#include "tickets/TicketWords.h"
#include "widgets/Label.h"
#include "workspace/Workspace.h"

namespace recondesk::ui {

/// Counts down for as long as it is shown.
inline Badge* deadlineBadge(const Deadline& deadline, const Workspace& workspace) {
    auto* badge = new Badge(TicketWords::mark(deadline, workspace.now()));
    badge->setToolTip(plainTip(Words::moment(deadline.due)));
    QObject::connect(&workspace, &Workspace::ticked, badge,
                     [=, &workspace] { badge->setMark(TicketWords::mark(deadline, workspace.now())); });
    return badge;
}

} // namespace recondesk::ui
