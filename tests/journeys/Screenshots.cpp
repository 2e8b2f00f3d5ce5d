// Writes the screens of reconciling, tickets and approvals to the folder that it is given.

#include "Camera.h"

#include <QMenu>
#include <QPushButton>

namespace recondesk::journeys {
namespace {

void ownWorkspace(const Camera& camera) {
    Desk desk;
    camera.setLanguage(desk);
    camera.shoot(desk, "start");
    desk.click("start.create");
    camera.shoot(desk, "create");
    desk.click("back");
    desk.createWorkspace();
    camera.shoot(desk, "import-empty");
    desk.click("go.pool");
    camera.shoot(desk, "pool-empty");
    desk.drop(desk.sampleDay() << desk.write("refunds.csv", "trade_no,amount,time\n4.2E+27,1.00,2026-09-14 10:00:00\n"
                                                            "R2,lots,2026-09-14 10:00:00\n"));
    camera.shoot(desk, "import-error");
    desk.click("remove:refunds.csv");
    desk.click("import.newFeed");
    camera.shoot(desk, "new-feed");
    desk.press("Esc");
    desk.click("import.reconcile");
    desk.clickRow("diffs", "T-amount");
    camera.shoot(desk, "pool-result");
    desk.drop(desk.sampleDay());
    camera.shoot(desk, "import-again");
    desk.restart();
    desk.click("submit");
    desk.widget("submit"); // Enabled again once the sign-in has been refused.
    camera.shoot(desk, "sign-in");
}

void demo(const Camera& camera) {
    Desk desk;
    camera.setLanguage(desk);
    desk.click("start.demo");
    desk.widget("first");
    camera.shoot(desk, "demo-users");
    desk.click("first");
    desk.widget("diffs");
    camera.shoot(desk, "pool");
    desk.click("pool.any");
    desk.click("pool.group");
    camera.shoot(desk, "pool-causes");
    desk.press("Ctrl+K");
    camera.shoot(desk, "palette");
    desk.press("Esc");
    desk.press("F1");
    camera.shoot(desk, "shortcuts");
    desk.press("Esc");
    desk.click("go.runs");
    desk.clickRow("calendar", "2026-09-08");
    camera.shoot(desk, "runs");
    desk.clickRow("proof", "−");
    camera.shoot(desk, "proof");
    desk.press("Esc");
    desk.click("go.admin");
    auto* account = qobject_cast<QPushButton*>(desk.widget("account"));
    account->menu()->popup(account->mapToGlobal(account->rect().bottomRight()) -
                           QPoint(account->menu()->sizeHint().width(), 0));
    camera.shoot(desk, "admin");
    account->menu()->close();
    desk.click("admin.addUser");
    camera.shoot(desk, "new-user");
}

} // namespace
} // namespace recondesk::journeys

int main(int argc, char** argv) {
    using namespace recondesk::journeys;
    return takeScreenshots(argc, argv, [](const Camera& camera) {
        ownWorkspace(camera);
        demo(camera);
    });
}
