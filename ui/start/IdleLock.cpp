#include "start/IdleLock.h"

#include "workspace/Workspace.h"

#include <QApplication>
#include <QToolTip>

#include <utility>

namespace recondesk::ui {
namespace {

bool isInput(const QEvent& event) {
    constexpr std::array kinds{
        QEvent::KeyPress, QEvent::ShortcutOverride, QEvent::InputMethod, QEvent::MouseButtonPress,
        QEvent::Wheel,    QEvent::TouchBegin,       QEvent::Drop};
    return std::ranges::contains(kinds, event.type());
}

} // namespace

IdleLock::IdleLock(QWidget& window, Workspace& workspace)
    : QObject(&workspace), m_window(window), m_workspace(workspace), m_lastInput(workspace.now()) {
    QApplication::instance()->installEventFilter(this);
    connect(&m_seconds, &QTimer::timeout, this, [this] {
        if (overdue()) {
            lock();
        }
    });
    m_seconds.start(std::chrono::seconds(1));
}

bool IdleLock::overdue() const {
    const std::int64_t allowed = std::int64_t{m_workspace.settings().policy.idleMinutes} * 60;
    return !m_locked && allowed > 0 && m_workspace.now() - m_lastInput >= allowed;
}

bool IdleLock::eventFilter(QObject* target, QEvent* event) {
    if (m_locked && event->type() == QEvent::Show && qobject_cast<QDialog*>(target) != nullptr) {
        // Work that ends behind the lock may open one. It cannot be hidden in the middle of being shown.
        QMetaObject::invokeMethod(this, &IdleLock::hideDialogs, Qt::QueuedConnection);
    } else if (isInput(*event)) {
        // After the computer has slept, a key can come before the timer does.
        if (overdue()) {
            lock();
            return true;
        }
        m_lastInput = m_workspace.now();
    }
    return false;
}

void IdleLock::lock() {
    m_locked = true;
    QToolTip::hideText();
    for (QWidget* popup : m_window.findChildren<QWidget*>()) {
        if (popup->windowType() == Qt::Popup && popup->isVisible()) {
            popup->close();
        }
    }
    hideDialogs();
    emit changed();
}

void IdleLock::hideDialogs() {
    for (QDialog* dialog : m_window.findChildren<QDialog*>()) {
        if (m_locked && dialog->isVisible()) {
            m_hidden += dialog;
            dialog->hide();
        }
    }
}

void IdleLock::unlock() {
    m_locked = false;
    m_lastInput = m_workspace.now();
    emit changed();
    for (const QPointer<QDialog>& dialog : std::exchange(m_hidden, {})) {
        if (dialog != nullptr) {
            dialog->show();
        }
    }
}

} // namespace recondesk::ui
