#include "alerts/Bell.h"

#include "alerts/AlertLinks.h"
#include "reporting/DayText.h"
#include "shell/Commands.h"
#include "text/Pick.h"
#include "text/Words.h"
#include "widgets/Label.h"
#include "widgets/Layout.h"
#include "widgets/Notices.h"
#include "workflow/Alerts.h"
#include "workspace/Workspace.h"

#include <QPainter>

namespace recondesk::ui {
namespace {

Icon iconOf(Alert::Kind kind) {
    using enum Icon;
    return pick<Icon>(kind, {CircleDashed, TrendingUp, Repeat, AlarmClock, Stamp, Send, Hourglass, Dices});
}

} // namespace

Bell::Bell(const PageContext& context) : Button({}, Quiet, Icon::Bell), m_context(context) {
    QAction* command = context.commands.add(this, {"alerts", tr("Alerts"), {"Ctrl+B"}}, [this] { showList(); });
    named(command->objectName())->onClick(this, [this] { showList(); });
    setAccessibleName(command->text());
    setToolTip(plainTip(dotted({command->text(), keysOf(*command)})));
    setFixedWidth(40);
    connect(&context.workspace, &Workspace::changed, this, &Bell::look);
    connect(&context.workspace, &Workspace::ticked, this, &Bell::look);
    look();
}

void Bell::look() {
    if (!m_context.workspace.loaded()) {
        return;
    }
    m_load.start(
        m_context.workspace.longJobs(), [](workflow::Session& session) { return workflow::alerts(session); },
        [this](const Result<std::vector<Alert>>& alerts) {
            if (!alerts) {
                m_context.banner.report(alerts.error());
                return;
            }
            m_alerts = *alerts;
            withNote(tr("Alerts: %1").arg(m_alerts.size()));
            emit looked(m_alerts);
        });
}

void Bell::showList() {
    QBoxLayout* list = padded(vbox({}, 6), 10, 10);
    for (const Alert& alert : m_alerts) {
        const QString headline = reporting::headline(alert, m_context.workspace.feed(alert.feedId).name);
        auto* link = new Button(headline, Choice, iconOf(alert.kind));
        link->withNote(reporting::detail(alert))->named("alert." + qs(codeOf(alert.kind)));
        list->addWidget(link->onClick(this, [this, link, alert] {
            link->window()->close();
            openAlert(m_context, alert);
        }));
    }
    if (m_alerts.empty()) {
        list->addLayout(
            emptyView({Icon::CircleCheck, Tone::Success, tr("Nothing needs attention")},
                      tr("A missed deadline, a missing statement or a jump in the diff rate would be listed here.")));
    }
    auto* pane = new ScrollPane;
    pane->setFocusPolicy(Qt::NoFocus);
    pane->present(list);
    QWidget* popup = card(padded(vbox({pane}), 1, 1));
    popup->setParent(this, Qt::Popup);
    popup->setAttribute(Qt::WA_DeleteOnClose);
    popup->setAttribute(Qt::WA_NoMouseReplay);
    popup->setAccessibleName(accessibleName());
    popup->resize(540, std::min(list->sizeHint().height() + 2, window()->height() - 2 * height()));
    popup->move(mapToGlobal(QPoint(width() - popup->width(), height() + 4)));
    popup->show();
    if (auto* first = popup->findChild<QPushButton*>()) {
        first->setFocus();
    }
}

void Bell::paintEvent(QPaintEvent* event) {
    Button::paintEvent(event);
    if (m_alerts.empty()) {
        return;
    }
    QPainter painter(this);
    painter.setFont(textFont(-3, QFont::DemiBold));
    const QString count = QString::number(m_alerts.size());
    const QRect badge(width() / 2 + 1, 1, std::max(14, painter.fontMetrics().horizontalAdvance(count) + 6), 14);
    paintBox(painter, badge, Tokens::current().danger, Qt::transparent, 7);
    painter.setPen(Tokens::current().surface);
    painter.drawText(badge, Qt::AlignCenter, count);
}

} // namespace recondesk::ui
