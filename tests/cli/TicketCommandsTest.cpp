#include "Program.h"
#include "support/Office.h"

#include <list>

namespace recondesk::test {

class TicketCommands : public Office {
protected:
    Finished cli(const QString& arguments) { return Program(folder, location, arguments, password).finish(); }
    /// The first row of a command that must succeed.
    json first(const QString& arguments) {
        const Finished finished = cli(arguments + " --json");
        EXPECT_EQ(finished.status, 0) << finished.err;
        return jsonLines(finished.out).at(0);
    }
    QString path(const std::string& name) const { return '"' + QString::fromStdString(folder.path(name)) + '"'; }
};
class Race : public TicketCommands {};
ON_EACH_DATABASE(Race);
INSTANTIATE_TEST_SUITE_P(, TicketCommands, testing::Values(store::Engine::Sqlite), engineName);

TEST_P(Race, EightProcessesApproveOneVoucherOnce) {
    hire("second", {Role::Supervisor});
    run(14, {"A 10 14T10:00"}, {"A 12 14T10:00"});
    const std::int64_t id = proposeFix(diffOf("A").id);
    std::list<Program> racers;
    for (int racer = 0; racer < 8; ++racer) {
        racers.emplace_back(folder, location,
                            QString("--user %1 approve %2").arg(racer % 2 == 0 ? "boss" : "second").arg(id), password);
    }
    std::multiset<int> statuses;
    for (Program& racer : racers) {
        const Finished finished = racer.finish();
        statuses.insert(finished.status);
        EXPECT_EQ(finished.err.contains(" changed this first (Approved"), finished.status == 3) << finished.err;
    }
    EXPECT_EQ(statuses, (std::multiset{0, 3, 3, 3, 3, 3, 3, 3}));
    auto counts = rowCounts();
    EXPECT_EQ(std::tuple(counts["vouchers"], counts["voucher_lines"], counts["approvals"], counts["outbox"]),
              std::tuple(1, 4, 1, 1));
    EXPECT_EQ(must(workflow::auditIds(*session, {.action = AuditAction::ApprovalRefused})).size(), 7U);
}

TEST_P(TicketCommands, TakeADiffToAPostedVoucher) {
    run(14, {"A 100 14T10:00"}, {"A 100.20 14T10:00"});
    const QString propose = "propose 1 --cause program_bug --note \"Rounded down\"";
    EXPECT_EQ(cli(propose).status, 3);
    EXPECT_EQ(first("claim 1")["status"], "in_progress");
    EXPECT_EQ(cli("--user boss claim 1").status, 3);
    EXPECT_EQ(cli("claim 010").err, "diff 10: This is not in the workspace.\n");
    EXPECT_EQ(cli("propose 1 --cause whim --note x").status, 2);
    EXPECT_EQ(first("draft 1 --difference-only")["lines"].size(), 2U);
    EXPECT_EQ(first(propose + " --account 4=1122")["id"], 1);
    EXPECT_EQ(first("vouchers")["status"], "pending");
    EXPECT_EQ(cli("approve 1").status, 3);
    EXPECT_EQ(cli("--user boss reject 1").status, 2);
    EXPECT_EQ(first("--user boss reject 1 --note No")["status"], "rejected");
    EXPECT_EQ(cli("--user boss approve 1").status, 3);
    EXPECT_EQ(first(propose + " --request-id once")["id"], 2);
    EXPECT_EQ(first(propose + " --request-id once")["id"], 2);
    EXPECT_EQ(first("--user boss approve 2")["status"], "posted");

    const json voucher = first("vouchers");
    EXPECT_TRUE(voucher["number"].get<std::string>().ends_with("-0001"));
    json lines;
    for (const json& line : voucher["lines"]) {
        lines.push_back({line["colour"], line["account"], line["debit_minor"], line["credit_minor"]});
    }
    EXPECT_EQ(lines, json::parse(R"([["red", "101201", -10000, 0], ["red", "600101", 0, -10000],
                                     ["blue", "101201", 10020, 0], ["blue", "600101", 0, 10020]])"));
    EXPECT_EQ(first("diffs")["status"], "corrected");
    EXPECT_EQ(first("audit --diff 1 --by boss")["why"], "No");
    EXPECT_EQ(first("outbox export " + path("out.csv"))["entries"], 1);
    EXPECT_EQ(cli("outbox save 1 " + path("out.csv")).status, 2);
    EXPECT_EQ(first("verify")["vouchers"], 1);

    mustVerify = false;
    must(session->database().execute("DROP TRIGGER audit_no_update"));
    must(session->database().execute("UPDATE audit SET why = 'Yes' WHERE id = 9"));
    const Finished broken = cli("verify");
    EXPECT_EQ(std::pair(broken.status, broken.err), std::pair(1, std::string("Audit row 9 was edited.\n")));
}

TEST_P(TicketCommands, HoldARunAcceptItAndShowWhatBlocksConvergence) {
    EXPECT_EQ(first("feed add shop")["id"], 2);
    folder.write("one.csv", plainFile({"A 1 14T10:00"}));
    folder.write("none.csv", plainFile({}));
    const Finished held =
        cli("run --feed shop --date 2026-09-14 --ledger " + path("one.csv") + " --channel " + path("none.csv"));
    EXPECT_EQ(held.status, 4);
    EXPECT_TRUE(held.err.starts_with("2026-09-14 is held: There are no rows in the statement."));
    EXPECT_EQ(first("runs")["guards"], json{"empty_source"});
    EXPECT_EQ(cli("accept 1 --note Outage").status, 3);
    EXPECT_EQ(first("--user boss accept 1 --note Outage")["new"], 1);
    EXPECT_EQ(first("--user boss no-trade --feed shop --date 2026-09-15 --note Closed")["result"], "no_trade");
    EXPECT_EQ(first("convergence --through 2026-09-15"), json::parse(R"({"converged": false, "streak": 0, "needed": 3,
        "raised": 1, "auto_fixed": 0, "auto_fix_percent": 0,
        "days": [{"date": "2026-09-14", "new": 1, "open": 1, "clean": false, "state": "reconciled", "trades": 1},
                 {"date": "2026-09-15", "new": 0, "open": 1, "clean": false, "state": "no_trade", "trades": 0}],
        "blockers": [{"kind": "open", "feed": "shop", "type": "E3", "from": "2026-09-14", "to": "2026-09-15", "count": 1},
                     {"kind": "new", "feed": "shop", "type": "E3", "from": "2026-09-14", "to": "2026-09-14", "count": 1}]})"));
    EXPECT_EQ(first("convergence --through 2026-09-15 --type E1")["streak"], 2);
    const json found = first("find A");
    EXPECT_EQ((json{found["amount_minor"], found["line"], found["source"], found["date"]}),
              (json{100, 2, "ledger", "2026-09-14"}));
}

TEST_P(TicketCommands, ManageUsersSettingsAndSuspense) {
    run(14, {"A 1 14T10:00 Captured"}, {"A 1 14T10:00", "L 5 14T10:00"});
    EXPECT_EQ(first("feed map \"微信 😀\" ledger captured PAID")["status"], "pending");
    EXPECT_EQ(first("settings set deadline.E1=45 cause.weather=yes")["id"], 2);
    EXPECT_EQ(first("proposals")["changes"][0]["field"], "feed.1.status.ledger.CAPTURED");
    EXPECT_EQ(cli("--user boss approve 1 2").status, 0);
    EXPECT_EQ(first("rerun --feed \"微信 😀\" --unmapped")["false_alarms"], 1);

    approved(proposeFix(diffOf("L").id));
    const json item = first("suspense");
    EXPECT_EQ(item["amount_minor"], -500);
    const std::int64_t clearing = first(QString("clear %1 --note Unclaimed").arg(item["id"].get<int>()))["id"];
    EXPECT_EQ(linesOf(approved(clearing).draft.entries), (Lines{"blue 224101 5.00 0.00", "blue 6301 0.00 5.00"}));

    EXPECT_EQ(first("user add clerk --role operator")["disabled"], false);
    EXPECT_EQ(first("user set clerk --disable")["status"], "done");
    EXPECT_TRUE(must(workflow::userNamed(*session, "clerk")).disabled);
    EXPECT_EQ(first("user set clerk --enable --role supervisor")["status"], "pending");
    EXPECT_EQ(first("user reset-password boss")["status"], "pending");
    EXPECT_EQ(first("user change-password")["status"], "done");
    EXPECT_EQ(cli("user list").status, 3);
}

} // namespace recondesk::test
