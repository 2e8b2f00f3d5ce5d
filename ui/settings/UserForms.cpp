#include "settings/UserForms.h"

#include "settings/Fields.h"
#include "text/Words.h"
#include "widgets/Label.h"
#include "widgets/Layout.h"
#include "widgets/Notices.h"
#include "widgets/Submit.h"
#include "workflow/Users.h"

#include <QCheckBox>
#include <QLineEdit>

namespace recondesk::ui {
namespace {

/// A password that is typed twice. The form cannot be submitted while the two differ.
class NewPassword : public QWidget {
public:
    explicit NewPassword(const QString& caption)
        : m_first(passwordEdit("password")), m_second(passwordEdit("repeatedPassword")), m_differ(new Banner) {
        setLayout(vbox({field(caption, m_first, UserForms::tr("At least %1 characters.").arg(shortestPassword)),
                        field(UserForms::tr("Password again"), m_second), m_differ},
                       12));
    }

    std::string text() const { return m_first->text().toStdString(); }

    void guard(FormDialog* form) {
        const auto check = [this, form] {
            const bool differ = !m_first->text().startsWith(m_second->text());
            m_differ->say(Tone::Warning, differ ? UserForms::tr("The two passwords differ.") : QString());
            form->setBusy(m_first->text() != m_second->text());
            form->fitHeight();
        };
        connect(m_first, &QLineEdit::textChanged, form, check);
        connect(m_second, &QLineEdit::textChanged, form, check);
    }

private:
    QLineEdit* m_first;
    QLineEdit* m_second;
    Banner* m_differ;
};

void tell(Banner& banner, std::int64_t proposalId, const QString& done, const QString& waits) {
    banner.say(proposalId == 0 ? Tone::Success : Tone::Info, proposalId == 0 ? done : waits);
}

} // namespace

class UserForms::RoleChoices : public QWidget {
public:
    explicit RoleChoices(Roles roles) {
        const std::array rights{UserForms::tr("imports, works tickets and proposes fixes"),
                                UserForms::tr("does all that, and approves others' proposals"),
                                UserForms::tr("reads and exports, and changes nothing"),
                                UserForms::tr("manages users and feeds")};
        QBoxLayout* lines = vbox({new Label(UserForms::tr("Roles"), Label::Strong)}, 6);
        for (const Role role : everyValue<Role>()) {
            const QString& may = rights.at(m_boxes.size());
            QCheckBox* box = checkBox(qs(codeOf(role)), Words::name(role), roles.contains(role));
            box->setAccessibleDescription(may);
            box->setMinimumWidth(110);
            lines->addLayout(hbox({box, Grow{new Label(may, Label::Muted)}}));
            m_boxes.emplace_back(role, box);
        }
        setLayout(lines);
    }

    Roles roles() const {
        Roles ticked;
        for (const auto& [role, box] : m_boxes) {
            if (box->isChecked()) {
                ticked.insert(role);
            }
        }
        return ticked;
    }

private:
    std::vector<std::pair<Role, QCheckBox*>> m_boxes;
};

void UserForms::add(QWidget* parent, const PageContext& context) {
    QLineEdit* name = lineEdit("name");
    QLineEdit* password = passwordEdit("password");
    auto* choices = new RoleChoices({Role::Operator});
    QBoxLayout* fields =
        vbox({field(tr("Name"), name),
              field(tr("Password"), password, tr("At least %1 characters.").arg(shortestPassword)), choices},
             12);
    const auto prepare = [=] {
        return [who = typed(name), secret = password->text().toStdString(), roles = choices->roles()](
                   workflow::Session& session) { return workflow::addUser(session, who, secret, roles); };
    };
    const auto done = [&banner = context.banner](const workflow::AddedUser& added) {
        const QString who = qs(added.user.name);
        tell(banner, added.proposalId, tr("%1 can now sign in.").arg(who),
             tr("%1 can now sign in, and becomes a supervisor once another supervisor approves.").arg(who));
    };
    openForm<workflow::AddedUser>(new FormDialog(parent, tr("New user"), tr("Add user"), fields), context.workspace,
                                  prepare, done);
}

void UserForms::changeAccess(QWidget* parent, const PageContext& context, const User& user) {
    const QString who = qs(user.name);
    auto* choices = new RoleChoices(user.roles);
    QCheckBox* disabled =
        checkBox("disabled", tr("Disabled: cannot sign in, and their tickets are handed back"), user.disabled);
    QLineEdit* reason = noteEdit("reason");
    QBoxLayout* fields = vbox({choices, divider(), disabled, field(tr("Reason"), reason)}, 12);
    const auto prepare = [=, id = user.id] {
        return [id, roles = choices->roles(), off = disabled->isChecked(), request = freshRequest(reason->text())](
                   workflow::Session& session) { return workflow::changeAccess(session, id, roles, off, request); };
    };
    openForm<std::int64_t>(
        new FormDialog(parent, tr("Access of %1").arg(who), tr("Save"), fields), context.workspace, prepare,
        [&banner = context.banner, who](std::int64_t proposalId) {
            tell(banner, proposalId, tr("The access of %1 has been changed.").arg(who),
                 tr("Sent for approval. The access of %1 stays as it is until a supervisor approves.").arg(who));
        });
}

void UserForms::resetPassword(QWidget* parent, const PageContext& context, const User& user) {
    const QString who = qs(user.name);
    auto* password = new NewPassword(tr("New password"));
    QLineEdit* reason = noteEdit("reason");
    auto* form = new FormDialog(parent, tr("Reset the password of %1").arg(who), tr("Reset password"),
                                vbox({password, field(tr("Reason"), reason)}, 12));
    password->guard(form);
    const auto prepare = [=, id = user.id] {
        return [id, secret = password->text(), request = freshRequest(reason->text())](workflow::Session& session) {
            return workflow::resetPassword(session, id, secret, request);
        };
    };
    openForm<std::int64_t>(form, context.workspace, prepare, [&banner = context.banner, who](std::int64_t proposalId) {
        tell(banner, proposalId, tr("%1 can now sign in with the new password.").arg(who),
             tr("Sent for approval. The old password of %1 holds until a supervisor approves.").arg(who));
    });
}

void UserForms::changeOwnPassword(QWidget* parent, Workspace& workspace, Banner& banner) {
    QLineEdit* current = passwordEdit("currentPassword");
    auto* password = new NewPassword(tr("New password"));
    auto* form = new FormDialog(parent, tr("Change your password"), tr("Change password"),
                                vbox({field(tr("Current password"), current), password}, 12));
    password->guard(form);
    const auto prepare = [=] {
        return [old = current->text().toStdString(), next = password->text()](workflow::Session& session) {
            return workflow::changePassword(session, old, next).transform([] { return std::monostate(); });
        };
    };
    openForm<std::monostate>(form, workspace, prepare, [&banner](std::monostate) {
        banner.say(Tone::Success, tr("Your password has been changed."));
    });
}

} // namespace recondesk::ui
