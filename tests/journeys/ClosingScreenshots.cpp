// Writes the reports and the screens of a sign-off to the folder that it is given.

#include "Camera.h"
#include "FormSteps.h"
#include "Office.h"

int main(int argc, char** argv) {
    using namespace recondesk::journeys;
    return takeScreenshots(argc, argv, [](const Camera& camera) {
        Office office;
        office.reconcileDay();
        office.post("T-amount");
        office.switchTo(Office::supervisor);
        camera.setLanguage(office);
        for (const QString kind : {"proof", "balances", "ageing", "causes", "deadlines", "journal"}) {
            office.visit("reports", kind);
            camera.shoot(office, "report-" + kind);
        }
        office.click("reports.tab1");
        camera.shoot(office, "report-entries");
        office.click("reports.balances");
        office.widget("report.balances");
        office.click("reports.signOff");
        office.widget("reason");
        camera.shoot(office, "sign-off");
        submitWithReason(office, "Checked with the bank");
        office.widget("reports.reopen");
        camera.shoot(office, "signed");
        office.click("reports.reopen");
        camera.shoot(office, "reopen");
        submitWithReason(office, "A late statement");
        office.click("reports.sign-offs");
        camera.shoot(office, "sign-offs");
    });
}
