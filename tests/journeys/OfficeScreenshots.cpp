// Writes the screens of vouchers, the audit trail, the settings and the lock to the folder that it is given.

#include "Camera.h"
#include "Office.h"

namespace recondesk::journeys {
namespace {

void vouchers(Office& office, const Camera& camera) {
    office.visit("vouchers", "journal");
    office.clickRow("journal", "T-amount");
    camera.shoot(office, "journal");
    office.click("journal.print");
    office.widget("savePdf");
    camera.shoot(office, "print");
    office.press("Esc");
    office.click("voucher.cancel");
    camera.shoot(office, "cancel-voucher");
    office.press("Esc");
    office.click("vouchers.suspense");
    office.clickRow("suspense", "T-extra");
    camera.shoot(office, "suspense");
    office.click("suspense.clear");
    camera.shoot(office, "clear-suspense");
    office.press("Esc");
    office.click("vouchers.outbox");
    office.click("outbox.vouchers");
    office.pickFile(office.path("vouchers.csv"));
    office.widget("handovers");
    office.post("T-lost");
    office.visit("vouchers", "outbox");
    camera.shoot(office, "outbox");
}

void audit(Office& office, const Camera& camera) {
    office.visit("audit");
    office.click("audit.verify");
    office.widget("verdict");
    office.clickRow("trail", "T-amount");
    camera.shoot(office, "audit");
}

void settings(Office& office, const Camera& camera) {
    office.visit("settings");
    for (const QString section :
         {"users", "feeds", "statuses", "accounts", "posting", "outbox", "causes", "limits", "deadlines"}) {
        office.click("settings." + section);
        camera.shoot(office, "settings-" + section);
    }
    office.click("weekday6");
    office.click("settings.accounts");
    office.click("accounts.edit");
    office.type("name", "WeChat Pay balance");
    camera.shoot(office, "edit-account");
    office.click("submit");
    camera.shoot(office, "settings-unsaved");
    office.click("settings.save");
    office.type("reason", "As in our ledger");
    camera.shoot(office, "review-settings");
    office.click("submit");
    office.widget("settings.pending");
    office.click("settings.users");
    office.click("users.edit");
    camera.shoot(office, "user-access");
    office.press("Esc");
}

void lock(Office& office, const Camera& camera) {
    office.press("Ctrl+Shift+P");
    camera.shoot(office, "change-password");
    office.press("Esc");
    office.press("Ctrl+L");
    for (int attempt = 0; attempt < 6; ++attempt) {
        office.click("unlock");
    }
    office.widget("unlock");
    camera.shoot(office, "locked");
}

} // namespace
} // namespace recondesk::journeys

int main(int argc, char** argv) {
    using namespace recondesk;
    using namespace recondesk::journeys;
    return takeScreenshots(argc, argv, [](const Camera& camera) {
        Office office;
        camera.setLanguage(office);
        office.visit("vouchers");
        camera.shoot(office, "journal-empty");
        office.reconcileDay();
        office.post("T-amount");
        office.post("T-extra");
        office.post("T-twice", "Charged twice", {.kind = ProposalKind::Correction});
        vouchers(office, camera);
        audit(office, camera);
        settings(office, camera);
        lock(office, camera);
    });
}
