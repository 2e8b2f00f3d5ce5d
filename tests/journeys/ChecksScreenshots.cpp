// Writes the Runs page, the sample, the totals and the archives to the folder that it is given.

#include "Camera.h"
#include "CheckSteps.h"

namespace recondesk::journeys {
namespace {

void sharedLedger(const Camera& camera) {
    Office office;
    camera.setLanguage(office);
    shareALedger(office, 30);
    camera.shoot(office, "run-waiting");
    office.clickRow("calendar", "2026-09-13");
    camera.shoot(office, "run-shifts");
    office.clickRow("calendar", "2026-09-11");
    camera.shoot(office, "run-opening");
}

void opening(const Camera& camera) {
    Office office;
    camera.setLanguage(office);
    fillInOpening(office);
    camera.shoot(office, "opening");
}

void checks(const Camera& camera) {
    Office office;
    camera.setLanguage(office);
    office.reconcile(matchingDay(office, "2026-08-31", 12));
    office.reconcile(matchingDay(office, "2026-09-01", 12));
    closeAugust(office);
    office.visit("runs");
    office.click("runs.sample");
    office.click("sample.right");
    office.click("sample.wrong");
    office.type("note", "The serial is another customer's");
    office.click("submit");
    camera.shoot(office, "sample");
    office.press("Esc");
    camera.shoot(office, "run-sample");

    office.drop(
        {matchingDay(office, "2026-09-02", 1200).front(),
         office.write("summary.csv", "date,hour,count,amount\n2026-09-02,10,1198,5990\n2026-09-02,11,3,18.50\n")});
    office.widget("import.totals");
    camera.shoot(office, "import-totals");
    office.click("import.totals");
    camera.shoot(office, "totals");
    office.press("Esc");

    office.switchTo(Office::supervisor);
    office.click("go.runs");
    office.click("archives");
    office.click("archives.create");
    office.pickFile(office.path("books-2026-08.recondesk-archive"));
    office.widget("archives.restore");
    camera.shoot(office, "archives");
}

} // namespace
} // namespace recondesk::journeys

int main(int argc, char** argv) {
    using namespace recondesk::journeys;
    return takeScreenshots(argc, argv, [](const Camera& camera) {
        sharedLedger(camera);
        opening(camera);
        checks(camera);
    });
}
