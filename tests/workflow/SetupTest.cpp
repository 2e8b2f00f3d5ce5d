#include "support/Office.h"

namespace recondesk::test {

using namespace workflow;

class SettingUp : public Office {
protected:
    Result<Session> signIn(const std::string& name, const std::string& word) {
        return Session::signIn(location, name, word, [this] { return now; });
    }
};
ON_EACH_DATABASE(SettingUp);

TEST_P(SettingUp, FailedSignInsAreAuditedAndMustWaitLongerEachTime) {
    for (int tries = 0; tries < 5; ++tries) {
        EXPECT_EQ(errorOf(signIn("boss", "wrong")).code, ErrorCode::SignInFailed);
    }
    EXPECT_EQ(errorOf(signIn("boss", password)).details, Lines{"30"});
    now += 30;
    EXPECT_EQ(errorOf(boss->checkPassword("wrong")).code, ErrorCode::SignInFailed);
    EXPECT_EQ(errorOf(signIn("boss", password)).details, Lines{"60"});
    now += 60;
    must(signIn("boss", password));
    EXPECT_EQ(errorOf(signIn("boss", "wrong")).code, ErrorCode::SignInFailed);
    must(signIn("boss", password));

    EXPECT_EQ(errorOf(signIn("my secret", "")).code, ErrorCode::SignInFailed);
    const auto rows = must(auditRows(*session, must(auditIds(*session, {.action = AuditAction::SignInFailed}))));
    EXPECT_EQ(rows.size(), 8U);
    EXPECT_EQ(rows.back().userName + rows.back().label, "");
}

TEST_P(SettingUp, DisablingAUserHandsBackTheirTickets) {
    run(14, {"A 10 14T10:00"}, {"A 12 14T10:00"});
    Session clerk = hire("clerk", {Role::Operator});
    must(changePassword(clerk, password, "a new password"));
    must(only(claim(clerk, one(diffOf("A").id))));
    must(changeAccess(*session, clerk.user().id, {Role::Operator}, true));
    EXPECT_EQ(diffOf("A").status, DiffStatus::Ticket);
    EXPECT_EQ(errorOf(signIn("clerk", "a new password")).code, ErrorCode::UserDisabled);
    EXPECT_EQ(refusalOf(assign(*boss, one(diffOf("A").id), clerk.user().id)), ErrorCode::NotAnOperator);
    must(changeAccess(*session, clerk.user().id, {Role::Operator}, false));
    EXPECT_EQ(must(resetPassword(*session, clerk.user().id, "given by admin")), 0);
    must(signIn("clerk", "given by admin"));
    EXPECT_EQ(errorOf(resetPassword(*boss, clerk.user().id, password)).code, ErrorCode::RoleNeeded);
}

TEST_P(SettingUp, AnAdminCannotBecomeOrPassForASupervisorAlone) {
    run(14, {}, {});
    const std::int64_t bossId = boss->user().id;
    EXPECT_EQ(errorOf(changeAccess(*session, bossId, {Role::Supervisor}, true)).code, ErrorCode::TooFewSupervisors);
    EXPECT_EQ(errorOf(changeAccess(*session, session->user().id, {Role::Operator}, false)).code, ErrorCode::LastAdmin);

    const AddedUser added = must(addUser(*session, "second", password, {Role::Supervisor, Role::Auditor}));
    EXPECT_EQ(must(userNamed(*session, "second")).roles, Roles{Role::Auditor});
    EXPECT_EQ(refusalOf(approve(*session, {&added.proposalId, 1})), ErrorCode::RoleNeeded);
    // Whoever knows the new password is not the person who was proposed.
    must(resetPassword(*session, added.user.id, "known to admin"));
    EXPECT_EQ(refusalOf(approve(*boss, {&added.proposalId, 1})), ErrorCode::Overtaken);

    const std::int64_t reset = must(resetPassword(*session, bossId, "known to admin"));
    EXPECT_EQ(errorOf(signIn("boss", "known to admin")).code, ErrorCode::SignInFailed);
    approved(reset);
    must(signIn("boss", "known to admin"));
    EXPECT_EQ(must(session->database().first("SELECT COUNT(password_hash) FROM proposals", {}, &store::Row::integer)),
              0);
}

TEST_P(SettingUp, ASoleSupervisorWhoIsLockedOutGetsBackInAfterAWait) {
    run(14, {}, {});
    EXPECT_NE(must(resetPassword(*session, boss->user().id, "another word")), 0);
    now += soleSupervisorWaitDays * secondsPerDay - 1;
    EXPECT_EQ(errorOf(resetPassword(*session, boss->user().id, "another word")).code, ErrorCode::AwaitsApproval);
    ++now;
    EXPECT_EQ(must(resetPassword(*session, boss->user().id, "another word")), 0);
    must(signIn("boss", "another word"));
}

TEST_P(SettingUp, SettingsNeedApprovalFromTheFirstRunOn) {
    const std::string grace = feedPath(feed.id) + "grace";
    EXPECT_EQ(must(changeSettings(*session, {{grace, "60", "90"}})), 0);
    EXPECT_EQ(errorOf(changeSettings(*session, {{grace, "60", "30"}})).code, ErrorCode::SettingOvertaken);
    const std::int64_t firstVersion = run(14, {"A 1 14T23:58:00"}, {}).run.settingsVersion;
    EXPECT_EQ(open().size(), 1U);

    const std::int64_t id = must(changeSettings(*session, {{grace, "90", "0300"}}));
    EXPECT_EQ(errorOf(changeSettings(*boss, {{grace, "90", "1"}})).code, ErrorCode::AwaitsApproval);
    EXPECT_TRUE(must(rerun(*session, feed.id, september(1), september(30), progress)).at(0).unchanged);
    EXPECT_EQ(approved(id).draft.changes, (FieldChanges{{grace, "90", "300"}}));
    EXPECT_EQ(must(rerun(*session, feed.id, september(14), september(14), progress)).at(0).run.settingsVersion,
              firstVersion + 1);
    EXPECT_EQ(open(), Lines{});

    const Feed other = must(addFeed(*session, "other"));
    EXPECT_EQ(other.posting[AccountRole::Cash], "101202");
    EXPECT_EQ(must(changeSettings(*session, {{feedPath(other.id) + "currency", "CNY", "USD"}})), 0);
}

TEST_P(SettingUp, BadSettingsAreRefusedWithTheirCause) {
    run(14, {"A 10 14T10:00"}, {"A 12 14T10:00"});
    approved(proposeFix(diffOf("A").id, {.accounts = {{4, "1122"}}}));
    FieldValues values = flatten(must(loadSettings(*session)));
    using enum ErrorCode;
    for (const auto& [path, value, code] : std::vector<std::tuple<std::string, std::string, ErrorCode>>{
             {"feed.1.grace", "-1", BadSettingValue},
             {"feed.1.grace", "", BadSettingValue},
             {"feed.1.name", "", BadSettingValue},
             {"feed.01.grace", "5", BadSettingValue},
             {"feed.2.name", "new", BadSettingValue},
             {"feed.1.currency", "USD", SettingFixed},
             {"feed.1.time_zone", "Mars/Base", BadTimeZone},
             {"feed.1.posting.sales", "9999", UnknownAccount},
             {"feed.1.posting.sales", "101201", AccountUnsuited},
             {"feed.1.posting.suspense_in", "1122", AccountUnsuited},
             {"account.1122.suspense", "yes", AccountInUse},
             {"account.7.suspense", "no", BadSettingValue},
             {"hours.days", "", BadSettingValue},
             {"hours.days", "0", BadSettingValue},
             {"hours.end", "08:00", BadSettingValue},
             {"two_approvers.CNY", "5,00", BadSettingValue},
             {"colour", "red", BadSettingValue},
             {"idle_minutes", "015", NothingChanged}}) {
        EXPECT_EQ(errorOf(changeSettings(*session, {{path, values[path], value}})).code, code) << path << '=' << value;
    }
}

TEST_P(SettingUp, AnApprovedMappingClosesItsWholeGroupOnARerun) {
    RunRequest range =
        request(14, {"A 1 14T10:00 Captured", "B 2 15T10:00", "C 3 16T10:00 captured", "D 4 16T10:00 odd"},
                {"A 1 14T10:00", "B 2 15T10:00", "C 3 16T10:00", "D 4 16T10:00"});
    range.to = september(16);
    must(reconcile(*session, range, progress));
    Session clerk = hire("clerk", {Role::Operator});
    const std::int64_t id = must(mapStatus(clerk, feed.id, Source::Ledger, " captured", State::Paid));
    must(rerunUnmapped(clerk, feed.id, progress));
    EXPECT_EQ(open().size(), 3U);
    approved(id);
    const auto outcomes = must(rerunUnmapped(clerk, feed.id, progress));
    EXPECT_EQ(outcomes.size(), 2U);
    EXPECT_EQ(outcomes.at(1).run.counts.trades, 2);
    EXPECT_EQ(open(), Lines{"D E2 unmapped_status ledger"});
    run(17, {"E 1 17T10:00 CAPTURED"}, {"E 1 17T10:00 CAPTURED"});
    EXPECT_EQ(open().back(), "E E2 unmapped_status channel");
}

} // namespace recondesk::test
