#pragma once

#include "domain/Alert.h"

#include <QObject>

class QSettings;
class QSystemTrayIcon;

namespace recondesk::ui {

class Workspace;

/// Tells the desktop of each alert once. What each person has been told is kept in this computer's settings.
class Notifier : public QObject {
    Q_OBJECT

public:
    Notifier(QWidget& window, QSettings& settings);

    /// Takes all that stand now. Behind the lock, it says only that there is news.
    void follow(const Workspace& workspace, const std::vector<Alert>& alerts, bool locked);

signals:
    void notified(const QString& text);
    void clicked();

private:
    void notify(const QString& text);

    QWidget& m_window;
    QSettings& m_settings;
    QSystemTrayIcon* m_tray = nullptr;
};

} // namespace recondesk::ui
