#include "shell/Window.h"
#include "workflow/Log.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFileInfo>
#include <QSettings>
#include <QStandardPaths>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QApplication::setApplicationName("Recondesk");
    QApplication::setApplicationVersion(RECONDESK_VERSION);

    QCommandLineParser arguments;
    arguments.setApplicationDescription("A workbench for payment reconciliation.");
    arguments.addHelpOption();
    arguments.addVersionOption();
    arguments.addPositionalArgument("workspace", "The workspace to sign in to.", "[workspace]");
    arguments.process(application);
    QString location = arguments.positionalArguments().value(0);
    // It is remembered for the next start, which may be from another folder.
    if (QFileInfo::exists(location)) {
        location = QFileInfo(location).absoluteFilePath();
    }

    recondesk::workflow::startLog("recondesk");
    QSettings settings("Recondesk", "recondesk");
    recondesk::ui::Window window({settings, QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)},
                                 location);
    window.show();
    return QApplication::exec();
}
