#pragma once

#include "domain/Calendar.h"

#include <QDialog>
#include <QPointer>
#include <QTimer>

namespace recondesk::ui {

class Workspace;

/// Locks when nobody has touched the window for as long as the workspace allows. While it is locked it keeps the
/// window's dialogs hidden, with whatever was typed into them.
class IdleLock : public QObject {
    Q_OBJECT

public:
    /// It ends with the workspace.
    IdleLock(QWidget& window, Workspace& workspace);

    bool locked() const { return m_locked; }
    void lock();
    void unlock();

signals:
    void changed();

protected:
    bool eventFilter(QObject* target, QEvent* event) override;

private:
    bool overdue() const;
    void hideDialogs();

    QWidget& m_window;
    Workspace& m_workspace;
    bool m_locked = false;
    Instant m_lastInput;
    QList<QPointer<QDialog>> m_hidden;
    QTimer m_seconds;
};

} // namespace recondesk::ui
