#pragma once

#include "domain/User.h"
#include "shell/Page.h"

#include <QCoreApplication>

namespace recondesk::ui {

/// Each form says, in the page's banner, whether it was carried out or waits for a supervisor.
class UserForms {
    Q_DECLARE_TR_FUNCTIONS(UserForms)

public:
    static void add(QWidget* parent, const PageContext& context);
    static void changeAccess(QWidget* parent, const PageContext& context, const User& user);
    static void resetPassword(QWidget* parent, const PageContext& context, const User& user);
    static void changeOwnPassword(QWidget* parent, Workspace& workspace, Banner& banner);

private:
    class RoleChoices;
};

} // namespace recondesk::ui
