#include "settings/UsersSection.h"

#include "settings/ListEditor.h"
#include "settings/UserForms.h"
#include "text/Words.h"
#include "widgets/Layout.h"
#include "workspace/Workspace.h"

namespace recondesk::ui {

UsersSection::UsersSection(const PageContext& context, SettingsDraft& draft)
    : Section(context, draft, tr("Users"),
              tr("An admin adds people and sets their roles. Someone who leaves is disabled, never removed, so that "
                 "their name stays on what they did.")) {
    auto* list =
        new ListEditor(context.commands, "users", title(), {{tr("Name"), 260}, {tr("Roles")}, {tr("Status"), 130}});
    if (workspace().user().mayActAs(Role::Admin)) {
        list->onEdit(tr("Change the user's roles, or disable them…"),
                     [this](int row) { UserForms::changeAccess(this, this->context(), workspace().users().at(row)); });
        list->addRowCommand(
            {"users.reset", tr("Reset the user's password…"), letterKeys('R')}, tr("Reset password…"), Icon::KeyRound,
            [this](int row) { UserForms::resetPassword(this, this->context(), workspace().users().at(row)); });
        list->onAdd(tr("New user…"), [this] { UserForms::add(this, this->context()); });
    }
    add(vbox({list}));
    setFocusProxy(list);
    follow([this, list](const Settings&) {
        std::vector<Cells> rows;
        for (const User& user : workspace().users()) {
            rows.push_back({{qs(user.name)},
                            {Words::name(user.roles)},
                            Cell::of(user.disabled ? Mark{Icon::UserX, Tone::Neutral, tr("Disabled")}
                                                   : Mark{Icon::UserCheck, Tone::Success, tr("Active")})});
        }
        list->setRows(rows);
    });
}

} // namespace recondesk::ui
