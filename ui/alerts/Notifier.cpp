#include "alerts/Notifier.h"

#include "reporting/DayText.h"
#include "text/Words.h"
#include "workspace/Workspace.h"

#include <QApplication>
#include <QCryptographicHash>
#include <QSettings>
#include <QSystemTrayIcon>
#include <QWidget>

namespace recondesk::ui {

Notifier::Notifier(QWidget& window, QSettings& settings) : QObject(&window), m_window(window), m_settings(settings) {}

void Notifier::follow(const Workspace& workspace, const std::vector<Alert>& alerts, bool locked) {
    // Hashed, as a path is no key and a URL may hold a password.
    const QByteArray place = QCryptographicHash::hash(workspace.location().toUtf8(), QCryptographicHash::Sha256);
    const QString key = QString("alerts/%1-%2").arg(place.toHex().left(16)).arg(workspace.user().id);
    const QVariantMap told = m_settings.value(key).toMap();
    QVariantMap standing;
    QStringList news;
    for (const Alert& alert : alerts) {
        const QString name = QString("%1.%2").arg(qs(codeOf(alert.kind))).arg(alert.feedId);
        // A later day's statement or jump is news. One more quiet day is not.
        const int day = alert.kind == Alert::Kind::Quiet ? 0 : alert.days.to.number;
        const int dayTold = told.value(name, -1).toInt();
        standing[name] = std::max(day, dayTold);
        if (day > dayTold) {
            news += reporting::headline(alert, workspace.feed(alert.feedId).name);
        }
    }
    if (standing != told) {
        m_settings.setValue(key, standing);
    }
    if (!news.isEmpty()) {
        // Some desktops read a notification as markup.
        notify(locked ? tr("Something needs attention. Unlock the window to see it.")
                      : news.join(u'\n').replace(u'<', u'‹'));
    }
}

void Notifier::notify(const QString& text) {
    if (m_tray == nullptr && QSystemTrayIcon::isSystemTrayAvailable()) {
        m_tray = new QSystemTrayIcon(applicationIcon(), this);
        connect(m_tray, &QSystemTrayIcon::messageClicked, this, &Notifier::clicked);
        connect(m_tray, &QSystemTrayIcon::activated, this, &Notifier::clicked);
        m_tray->show();
    }
    if (m_tray != nullptr) {
        m_tray->setToolTip(m_window.windowTitle());
        m_tray->showMessage(m_window.windowTitle(), text, QSystemTrayIcon::Warning);
    }
    QApplication::alert(&m_window);
    emit notified(text);
}

} // namespace recondesk::ui
