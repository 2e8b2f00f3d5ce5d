#include "Program.h"

namespace recondesk::test {
namespace {

class CommandLine : public testing::Test {
protected:
    Finished cli(const QString& arguments, const QString& password = "first secret") {
        return Program(folder, folder.path("books"), arguments, password).finish();
    }

    Folder folder;
    const QString files = " --ledger ledger.csv --channel channel.csv --upstream upstream.csv";
    const std::vector<json> expected = jsonLines(contentOf(TEST_DATA "/one-of-each/expected.jsonl"));
};

} // namespace

TEST_F(CommandLine, MatchGivesEachRulesAnswer) {
    const Finished match = cli("match" + files + R"( --until "2026-09-15 00:00:00" --json)");
    EXPECT_EQ(match.status, 1);
    EXPECT_EQ(jsonLines(match.out), expected);
    EXPECT_NE(match.err.find("1 in transit"), std::string::npos);
    EXPECT_NE(cli("match" + files).err.find("until 2026-09-16T00:00:00+08:00"), std::string::npos);
    const QString agreeing = QString::fromStdString(folder.write("a.csv", "trade_no,amount,time\nA,1,2026-09-14\n"));
    EXPECT_EQ(cli("match --ledger " + agreeing + " --channel " + agreeing).status, 0);
}

TEST_F(CommandLine, ReadPrintsRecordsOrOnlyAnError) {
    EXPECT_EQ(jsonLines(cli("read channel.csv --json").out).at(7), json::parse(R"({"trade_no": "new-status-word",
        "refund_no": "", "channel_trade_no": "", "direction": "in", "amount_minor": 10000, "currency": "CNY",
        "fee_minor": null, "status": "PARTIAL_SETTLED", "state": null, "time": "2026-09-14T10:00:00+08:00", "line": 9})"));
    const std::string path = folder.write("off.csv", "trade_no,amount,time\n\"订\"\"单\",1,2026-09-14\nTotal,2,\n");
    const Finished refused = cli("read " + QString::fromStdString(path));
    EXPECT_EQ(refused.status, 2);
    EXPECT_EQ(refused.out, "");
    EXPECT_TRUE(refused.err.starts_with(path + ": line 3: "));
    EXPECT_EQ(jsonLines(cli("read --json --ignore-totals " + QString::fromStdString(path)).out).at(0)["trade_no"],
              "订\"单");
}

TEST_F(CommandLine, RunsADayInAWorkspace) {
    ASSERT_EQ(cli("init").status, 0);
    EXPECT_EQ(cli("init").status, 2);
    EXPECT_EQ(cli("user add --role auditor audit").status, 0);
    EXPECT_EQ(cli("feed add wechat").status, 0);
    const QString run = "run --feed wechat --date 2026-09-14" + files;
    EXPECT_EQ(cli(run, "wrong secret").status, 3);
    EXPECT_EQ(cli("--user audit " + run, "second secret").status, 3);
    EXPECT_EQ(cli("run --feed other --date 2026-09-14" + files).status, 2);
    EXPECT_EQ(cli("run --feed wechat" + files).status, 2);
    EXPECT_EQ(jsonLines(cli(run + " --json").out).at(0)["new"], expected.size());
    EXPECT_EQ(jsonLines(cli(run + " --json").out).at(0)["result"], "unchanged");

    auto diffs = jsonLines(cli("--user audit diffs --json", "second secret").out);
    for (json& diff : diffs) {
        EXPECT_EQ(diff["status"], diff["type"] == "E4" ? "auto_fixed" : "new");
        EXPECT_EQ(diff["date"], "2026-09-14");
        for (const char* extra : {"id", "status", "date", "feed", "assignee", "priority"}) {
            EXPECT_EQ(diff.erase(extra), 1U);
        }
    }
    EXPECT_EQ(diffs, expected);
    const std::string log = contentOf(folder.path("logs/recondesk-cli.log"));
    EXPECT_NE(log.find("19 new diffs"), std::string::npos);
    EXPECT_EQ(log.find("secret"), std::string::npos);
}

TEST_F(CommandLine, AlertsAndTheAutoFixRate) {
    ASSERT_EQ(cli("init").status, 0);
    cli("feed add wechat");
    cli("feed add idle");
    EXPECT_EQ(cli("alerts").err, "Nothing needs attention.\n");
    cli("run --feed wechat --date 2026-09-14" + files);
    const json verdict = jsonLines(cli("convergence --through 2026-09-14 --json").out).at(0);
    EXPECT_EQ(verdict["raised"], 19);
    EXPECT_EQ(verdict["auto_fixed"], 1);
    EXPECT_EQ(verdict["auto_fix_percent"], 5);

    const std::string old = "trade_no,amount,time\nA,1,2020-01-01\n";
    cli(QString::fromStdString("run --feed wechat --date 2020-01-01 --ledger " + folder.write("l.csv", old) +
                               " --channel " + folder.write("c.csv", old + '\n')));
    const json alert = jsonLines(cli("alerts --json").out).at(0);
    EXPECT_EQ(alert["kind"], "no_statement");
    EXPECT_EQ(alert["feed"], "wechat");
    EXPECT_EQ(alert["from"], "2020-01-02");
    EXPECT_EQ(cli("alerts --feed idle --json").out, "");
    EXPECT_EQ(cli("alerts --feed other").status, 2);
}

} // namespace recondesk::test
