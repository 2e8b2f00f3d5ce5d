// Writes the screens of a file's set-up to the folder that it is given.

#include "Camera.h"
#include "ProfileSteps.h"

#include <QTest>

int main(int argc, char** argv) {
    using namespace recondesk::journeys;
    return takeScreenshots(argc, argv, [](const Camera& camera) {
        Desk desk;
        camera.setLanguage(desk);
        desk.createWorkspace();
        desk.drop({oddLedger(desk), desk.sampleDay().at(1)});
        camera.shoot(desk, "import-unknown");
        desk.click("columns:erp-2026-04-03.csv");
        camera.shoot(desk, "set-up");
        chooseOddColumns(desk);
        desk.click("profile.tab2");
        camera.shoot(desk, "set-up-faults");
        QTest::keyClick(desk.widget("profile.date_order"), Qt::Key_Down);
        desk.click("profile.tab1");
        camera.shoot(desk, "set-up-words");
    });
}
