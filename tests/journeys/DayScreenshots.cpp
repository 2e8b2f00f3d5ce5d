// Writes the Overview and the screens of held runs to the folder that it is given.

#include "Camera.h"

namespace recondesk::journeys {
namespace {

void demo(const Camera& camera) {
    Desk desk;
    camera.setLanguage(desk);
    desk.click("start.demo");
    desk.click("first");
    desk.widget("overview.grace");
    camera.shoot(desk, "overview");
    desk.click("guide.next");
    desk.click("pool.claim");
    camera.shoot(desk, "guide");
    desk.click("pool.propose");
    desk.widget("cause")->setProperty("currentIndex", 3);
    desk.type("note", "Booked in fen instead of yuan.");
    desk.click("submit");
    camera.shoot(desk, "guide-switch");
    desk.click("guide.next");
    desk.widget("convergence");
    desk.click("guide.next");
    desk.click("approvals.approve");
    desk.click("submit");
    camera.shoot(desk, "guide-done");
    desk.click("guide.next");
    camera.shoot(desk, "overview-converged");
}

void alerts(const Camera& camera) {
    Desk desk;
    camera.setLanguage(desk);
    desk.enterDemo();
    desk.advance(40 * secondsPerDay);
    desk.click("unlock");
    desk.widget("account");
    desk.press("F5");
    desk.click("go.overview");
    camera.shoot(desk, "overview-busy");
    desk.click("alerts");
    camera.shoot(desk, "alerts");
    desk.click("alert.late_tickets");
    camera.shoot(desk, "pool-late");
}

void ownWorkspace(const Camera& camera) {
    Desk desk;
    camera.setLanguage(desk);
    desk.createWorkspace();
    const auto files = [&desk](const QByteArray& day, const QByteArray& settled) {
        const QByteArray header = "trade_no,amount,time\n";
        const QByteArray row = "T" + day + ",%," + day + " 10:00:00\n";
        return QStringList{
            desk.write("ledger.csv", header + QByteArray(row).replace("%", "5")),
            desk.write("channel.csv", header + (settled.isEmpty() ? "" : QByteArray(row).replace("%", settled)))};
    };
    desk.reconcile(files("2026-09-10", "5.00"));
    desk.drop(files("2026-09-12", ""));
    desk.click("import.reconcile");
    desk.widget("openHeld");
    camera.shoot(desk, "import-held");
    desk.click("openHeld");
    camera.shoot(desk, "run-held");
    desk.reconcile(files("2026-09-13", "5.00"));
    desk.reconcile(files("2026-09-14", "5.00"));
    desk.click("go.overview");
    desk.widget("convergence");
    camera.shoot(desk, "overview-gaps");
    desk.advance(40 * secondsPerDay);
    desk.press("F5");
    desk.unlock();
    desk.click("go.overview");
    desk.window().resize(960, 540);
    camera.shoot(desk, "overview-small");
    desk.window().resize(1366, 768);
    desk.press("Ctrl+K");
    desk.type("paletteInput", "T2026-09-13");
    desk.press("Return");
    desk.widget("columns");
    camera.shoot(desk, "trade");
    desk.press("Esc");
    desk.click("go.settings");
    desk.click("settings.feeds");
    desk.click("feeds.add");
    camera.shoot(desk, "feed-days");
}

} // namespace
} // namespace recondesk::journeys

int main(int argc, char** argv) {
    using namespace recondesk::journeys;
    return takeScreenshots(argc, argv, [](const Camera& camera) {
        demo(camera);
        alerts(camera);
        ownWorkspace(camera);
    });
}
