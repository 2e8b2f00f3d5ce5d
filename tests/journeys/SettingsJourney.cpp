#include "FormSteps.h"
#include "Office.h"

#include "shell/Page.h"
#include "workflow/Setup.h"
#include "workflow/Users.h"

#include <QTest>

namespace recondesk::journeys {

/// Changing settings, with and without approval.
class SettingsJourney : public QObject {
    Q_OBJECT

private slots:
    void aNewFeedIsSetUpWithoutApproval() {
        Office office;
        office.reconcileDay();
        office.visit("settings", "feeds");
        office.click("feeds.add");
        office.type("name", "Tokyo shop");
        office.click("submit");
        office.clickRow("feeds", "Tokyo shop");
        office.click("feeds.edit");
        office.type("currency", "jpy");
        office.click("submit");
        office.click("settings.posting");
        office.choose("postingFeed", "Tokyo shop");
        office.clickRow("posting", "Losses");
        office.press("Return");
        office.choose("postTo", "1901 待处理财产损溢");
        office.click("submit");
        saveSettings(office);
        QVERIFY(office.shows("Applied."));
        QVERIFY(office.shows("Losses | 1901"));
        office.click("settings.feeds");
        QVERIFY(office.shows("Tokyo shop | Asia/Shanghai | JPY"));
    }

    void afterTheFirstRunAChangeWaitsForApproval() {
        Office office;
        office.reconcileDay();
        office.visit("settings", "deadlines");
        setNumber(office, "deadlineE1", 45);
        office.click("weekday6");
        office.choose("workEnds", "17:30");
        office.click("settings.statuses");
        office.click("statuses.add");
        office.type("word", "cleared");
        office.click("submit");
        office.click("settings.causes");
        office.click("rootCauses.add");
        office.type("name", "<i>Coupon</i>");
        office.click("submit");
        QVERIFY(office.shows("5 changes are not saved yet"));

        office.click("settings.save");
        QVERIFY(office.shows("30 min\n45 min"));
        QVERIFY(office.shows("Work ends at\n18:00\n17:30"));
        QVERIFY(office.shows("Channel status “CLEARED”\n—\npaid"));
        submitWithReason(office, "Saturday shifts");
        QVERIFY(office.shows("Sent for approval"));
        QVERIFY(office.shows("1 proposal awaits approval"));
        QVERIFY(office.lacks("Coupon"));

        office.approveAll();
        office.press("F5");
        QVERIFY(office.shows("<i>Coupon</i> | Your own"));
        QVERIFY(office.lacks("awaits approval"));
        office.click("settings.history");
        QVERIFY(office.shows("Work ends at\n18:00\n17:30"));
    }

    void anAccountsNewCodeReachesTheVouchers() {
        Office office;
        office.reconcileDay();
        office.visit("settings", "accounts");
        office.clickRow("accounts", "主营业务收入");
        office.click("accounts.remove");
        saveSettings(office);
        QVERIFY(office.shows("The account 600101 is in a posting template"));
        office.press("Esc");
        office.click("settings.discard");

        office.clickRow("accounts", "主营业务收入");
        office.click("accounts.edit");
        office.type("code", "");
        office.click("submit");
        QVERIFY(office.shows("A name needs"));
        office.type("code", "6001.07");
        office.click("submit");
        office.click("settings.posting");
        QVERIFY(office.shows("Sales | 6001.07 | 主营业务收入 | Not saved"));
        saveSettings(office);
        QVERIFY(office.shows("Sent for approval"));
        office.approveAll();
        office.post("T-amount");
        office.visit("vouchers");
        QVERIFY(office.shows("6001.07"));
    }

    void aLimitNeedsAnAmountAndEnoughSupervisors() {
        Office office;
        office.visit("settings", "limits");
        office.click("limits.add");
        office.type("amount", "5,00");
        office.click("submit");
        QVERIFY(office.shows("\"5,00\" is not an amount."));
        office.type("amount", "5,000");
        office.click("submit");
        QVERIFY(office.shows("CNY | 5,000.00 |  | Not saved"));
        saveSettings(office);
        QVERIFY(office.shows("too few supervisors"));

        QVERIFY(workflow::addUser(office.sessionOf(Office::admin), "Chen Jie", Desk::password, {Role::Supervisor}));
        office.click("submit");
        QVERIFY(office.shows("Applied."));
        QVERIFY(office.lacks("Not saved"));
        QVERIFY(office.shows("CNY | 5,000.00"));
    }

    void editsOutlastSomeoneElsesChangeAndAnotherLanguage() {
        Office office;
        office.visit("settings", "deadlines");
        setNumber(office, "approvalMinutes", 60);
        QVERIFY(workflow::changeSettings(office.sessionOf(Office::admin), {{"deadline.approval", "120", "240"}}));
        saveSettings(office);
        QVERIFY(office.shows("Someone has just changed the settings (“Deadline for approvals”)"));
        office.press("Esc");
        office.press("Ctrl+Shift+H");
        QVERIFY(office.lacks("Diff pool"));
        office.press("Ctrl+Shift+E");
        QVERIFY(office.shows("1 change is not saved yet"));
        office.click("settings.save");
        QVERIFY(office.shows("Deadline for approvals\n4 h\n1 h"));
    }

    void anAuditorReadsTheSettingsAndBooksButChangesNothing() {
        Office office;
        office.reconcileDay();
        office.post("T-extra");
        office.switchTo(Office::auditor);
        office.visit("settings", "feeds");
        QVERIFY(office.shows("Main channel | Asia/Shanghai | CNY | 1 min | 4 h"));
        office.visit("vouchers", "suspense");
        QVERIFY(office.shows("T-extra"));
        for (const char* id :
             {"users.add", "feeds.edit", "accounts.remove", "suspense.clear", "voucher.cancel", "outbox.vouchers"}) {
            QVERIFY2(office.window().commands().find(id) == nullptr, id);
        }
    }

    void everySectionFitsASmallScreenAtDoubleScale() {
        // What the rail and the top bar leave of 960 by 540.
        constexpr QSize room(795, 490);
        Office office;
        office.reconcileDay();
        office.post("T-extra");
        for (const auto& [page, section, text] : {std::tuple{"vouchers", "journal", "Prepared by"},
                                                  {"vouchers", "suspense", "1 item"},
                                                  {"vouchers", "outbox", "1 waiting"},
                                                  {"audit", "verify", "Intact"},
                                                  {"settings", "deadlines", "Working hours"}}) {
            office.visit(page, section);
            QVERIFY(office.shows(text));
            for (const QWidget* part : office.window().findChildren<QWidget*>()) {
                if (part->isVisible() && dynamic_cast<const ui::Page*>(part) != nullptr) {
                    QVERIFY2(part->minimumSizeHint().boundedTo(room) == part->minimumSizeHint(), section);
                }
            }
        }
    }
};

} // namespace recondesk::journeys

QTEST_MAIN(recondesk::journeys::SettingsJourney)
#include "SettingsJourney.moc"
