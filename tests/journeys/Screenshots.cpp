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
}

void busyDemo(const Camera& camera) {
    Desk desk;
    camera.setLanguage(desk);
    desk.enterDemo();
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
    auto* account = qobject_cast<QPushButton*>(desk.widget("account"));
    account->menu()->popup(account->mapToGlobal(account->rect().bottomRight()) -
                           QPoint(account->menu()->sizeHint().width(), 0));
    camera.shoot(desk, "account");
    account->menu()->close();
}

void submitWithCause(Desk& desk, const QString& note) {
    desk.widget("cause")->setFocus();
    for (int cause = 0; cause < 3; ++cause) {
        desk.press("Down");
    }
    desk.type("note", note);
    desk.click("submit");
}

void tickets(const Camera& camera) {
    Desk desk;
    camera.setLanguage(desk);
    desk.enterDemo();
    desk.clickRow("diffs", "5,148.00");
    desk.click("pool.propose");
    camera.shoot(desk, "propose");
    desk.click("otherAccounts");
    desk.click("differenceOnly");
    camera.shoot(desk, "propose-edited");
    desk.click("differenceOnly");
    submitWithCause(desk, "Booked in fen instead of yuan.");
    desk.clickRow("diffs", "+98.00");
    desk.click("pool.propose");
    camera.shoot(desk, "propose-choices");
    desk.press("Esc");
    desk.press("Shift+Up");
    desk.press("Shift+Up");
    desk.click("pool.close");
    camera.shoot(desk, "bulk");
    submitWithCause(desk, "Agreed with the channel.");
    desk.widget("outcomes");
    camera.shoot(desk, "outcomes");
    desk.click("close");

    desk.press("Ctrl+D, 2");
    desk.widget("pool.allTypes");
    desk.click("go.approvals");
    desk.clickRow("proposals", "5,148.00");
    camera.shoot(desk, "approvals");
    desk.click("approvals.reject");
    desk.type("note", "Book only the difference, please.");
    camera.shoot(desk, "reject");
    desk.click("submit");
    camera.shoot(desk, "approvals-next");

    desk.press("Ctrl+D, 1");
    desk.widget("pool.allTypes");
    desk.click("go.mine");
    desk.clickRow("diffs", "5,148.00");
    desk.click("mine.history");
    camera.shoot(desk, "my-tickets");
    desk.click("mine.propose");
    camera.shoot(desk, "amend");
}

void mapping(const Camera& camera) {
    Desk desk;
    camera.setLanguage(desk);
    desk.enterDemo();
    desk.click("pool.group");
    desk.clickRow("causes", "CAPTURED");
    desk.click("pool.map");
    camera.shoot(desk, "map");
    desk.type("note", "The ledger's new word for paid.");
    desk.click("submit");
    desk.widget("pool.proposal");
    camera.shoot(desk, "map-waiting");
    desk.click("pool.proposal");
    camera.shoot(desk, "approvals-settings");
}

} // namespace
} // namespace recondesk::journeys

int main(int argc, char** argv) {
    using namespace recondesk::journeys;
    return takeScreenshots(argc, argv, [](const Camera& camera) {
        ownWorkspace(camera);
        demo(camera);
        busyDemo(camera);
        tickets(camera);
        mapping(camera);
    });
}
