#include "start/LockScreen.h"

#include "start/BackOff.h"
#include "start/Entrance.h"
#include "text/Words.h"
#include "widgets/Button.h"
#include "widgets/Forms.h"
#include "widgets/Layout.h"
#include "widgets/Notices.h"
#include "workflow/Demo.h"
#include "workspace/Workspace.h"

#include <QLineEdit>
#include <QShowEvent>

namespace recondesk::ui {

LockScreen::LockScreen(Workspace& workspace, const Commands& commands, bool demo)
    : m_workspace(workspace), m_demo(demo), m_password(passwordEdit("password")), m_banner(new Banner),
      m_refusal(new BackOff(m_banner, [&workspace] { return workspace.now(); })) {
    Button* unlock =
        (new Button(tr("Unlock"), Button::Primary, Icon::LockOpen))->named("unlock")->onClick(this, [this] {
            check();
        });
    Button* leave = (new Button(tr("Sign out"), Button::Quiet, Icon::LogOut))->named("signOut")->onClick(this, [this] {
        emit signOutRequested();
    });
    connect(m_password, &QLineEdit::returnPressed, unlock, &Button::click);
    const QString about = tr("%1 is still signed in, and everything is as it was left.").arg(qs(workspace.user().name));
    QBoxLayout* password =
        field(tr("Password"), m_password, demo ? tr("The demo's password is filled in.") : QString());
    m_form = panel(vbox({entranceHeading(tr("Locked"), about), password, 8, hbox({leave, Stretch{}, unlock})}, 12));
    setLayout(entrance(commands, vbox({m_form, m_banner}, 14)));
    setFocusProxy(m_password);
}

void LockScreen::showEvent(QShowEvent* event) {
    if (m_demo && !event->spontaneous()) {
        m_password->setText(qs(workflow::demoPassword));
    }
}

void LockScreen::check() {
    m_refusal->stop();
    m_form->setEnabled(false);
    m_check.start(
        m_workspace.lookups(),
        [secret = m_password->text().toStdString()](workflow::Session& session) {
            return session.checkPassword(secret);
        },
        [this](const Result<>& right) {
            m_form->setEnabled(true);
            // Unlike clear(), this leaves nothing for Undo to bring back.
            m_password->setText({});
            if (right) {
                emit unlocked();
                return;
            }
            if (right.error().code == ErrorCode::SignInFailed) {
                m_banner->say(Tone::Danger, tr("The password is wrong."));
            } else {
                m_refusal->report(right.error());
            }
            setFocus();
        });
}

} // namespace recondesk::ui
