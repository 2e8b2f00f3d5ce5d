#include "Camera.h"

#include <QApplication>
#include <QPainter>
#include <QTest>

#include <utility>

namespace recondesk::journeys {
namespace {

void run(Desk& desk, const QString& command) {
    desk.window().commands().find(command)->trigger();
}

} // namespace

void Camera::setLanguage(Desk& desk) const {
    run(desk, "language." + m_language);
}

void Camera::shoot(Desk& desk, const QString& name) const {
    QString before;
    while (std::exchange(before, desk.screenText()) != before) {
        QTest::qWait(300);
    }
    for (const QString theme : {"dark", "light"}) {
        run(desk, "theme." + theme);
        QCoreApplication::processEvents();
        QPixmap picture = desk.window().grab();
        // A dialog or a menu is a window of its own.
        if (QWidget* popup = QApplication::activePopupWidget()) {
            QPainter(&picture).drawPixmap(desk.window().mapFromGlobal(popup->pos()), popup->grab());
        } else if (QWidget* dialog = QApplication::activeModalWidget()) {
            QPainter painter(&picture);
            painter.fillRect(desk.window().rect(), QColor(0, 0, 0, 90));
            painter.drawPixmap(desk.window().rect().center() - dialog->rect().center(), dialog->grab());
        }
        if (!picture.save(m_folder.filePath(QString("%1-%2-%3.png").arg(name, m_language, theme)))) {
            qFatal("Cannot write to %s", qPrintable(m_folder.path()));
        }
    }
}

int takeScreenshots(int argc, char** argv, const std::function<void(const Camera&)>& tour) {
    const QApplication application(argc, argv);
    const QString folder = QApplication::arguments().value(1);
    if (folder.isEmpty() || !QDir().mkpath(folder)) {
        qWarning("Usage: %s FOLDER [english | chinese]", argv[0]);
        return 2;
    }
    for (const QString language : {"english", "chinese"}) {
        if (QApplication::arguments().value(2, language) == language) {
            tour(Camera(folder, language));
        }
    }
    return 0;
}

} // namespace recondesk::journeys
