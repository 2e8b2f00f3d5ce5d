#pragma once

#include "domain/Feed.h"

#include <QCoreApplication>

class QWidget;

namespace recondesk::ui {

class Workspace;

/// Each form reloads the workspace once it has worked.
class SetupForms {
    Q_DECLARE_TR_FUNCTIONS(SetupForms)

public:
    static void addUser(QWidget* parent, Workspace& workspace);
    static void addFeed(QWidget* parent, Workspace& workspace, const Feed& proposed = {},
                        const std::function<void(const Feed&)>& added = {});
};

} // namespace recondesk::ui
