#include "Program.h"
#include "store/Directory.h"
#include "support/Office.h"

#include <filesystem>

namespace recondesk::test {

class CheckCommands : public Office {
protected:
    Finished cli(const std::string& arguments) {
        return Program(folder, location, QString::fromStdString(arguments + " --json"), password).finish();
    }
    json firstRow(const std::string& arguments) { return jsonLines(cli(arguments).out).at(0); }
};
INSTANTIATE_TEST_SUITE_P(, CheckCommands, testing::Values(store::Engine::Sqlite), engineName);

TEST_P(CheckCommands, ASavedProfileReadsAFileUntilItIsRemoved) {
    const std::string read = "read " + folder.write("odd.csv", "Beleg,Summe,Tag\nA,5,2026-09-14\n");
    EXPECT_EQ(cli(read).status, 2);
    const std::string profile =
        R"({"name": "shop/一", "columns": {"trade_no": "Beleg", "amount": "Summe", "time": "Tag"}})";
    EXPECT_EQ(firstRow("profile add " + folder.write("shared.json", profile))["name"], "shop/一");
    EXPECT_EQ(firstRow("profile list")["name"], "shop/一");
    EXPECT_EQ(cli("profile show shop/一").out, profile);
    EXPECT_EQ(firstRow(read)["amount_minor"], 500);
    EXPECT_EQ(cli("profile remove shop/一").status, 0);
    EXPECT_EQ(cli(read).status, 2);
}

TEST_P(CheckCommands, CompareTotals) {
    const std::string command = "totals --ledger " + folder.write("l.csv", plainFile({"A 5 14T10:00"})) + " --channel ";
    const std::string header = "date,hour,count,amount\n";
    const Finished agreed = cli(command + folder.write("same.csv", header + "2026-09-14,10,1,5\n"));
    EXPECT_EQ(std::pair(agreed.status, agreed.out), std::pair(0, std::string()));
    EXPECT_EQ(firstRow(command + folder.path("same.csv") + " --all")["differs"], false);
    const Finished differed = cli(command + folder.write("more.csv", header + "2026-09-14,10,1,5.20\n"));
    EXPECT_EQ(differed.status, 1);
    EXPECT_EQ(jsonLines(differed.out).at(1)["amount_gap_minor"], 20);
    EXPECT_TRUE(differed.err.ends_with("Match in full: 2026-09-14 10:00–11:00\n")) << differed.err;
    const std::string empty = folder.write("empty.csv", header);
    EXPECT_EQ(cli(command + empty).status, 1);
    EXPECT_EQ(cli("totals --ledger " + empty + " --channel " + empty).status, 2);
}

TEST_P(CheckCommands, ReviewASampleAndArchiveItsMonth) {
    run(14, {"A 5 14T10:00"}, {"A 5.0 14T10:00"});
    EXPECT_EQ(firstRow("sample 1")["verdict"], "unchecked");
    EXPECT_EQ(cli("review 1 1 --wrong").status, 2);
    EXPECT_EQ(firstRow("review 1 1 --wrong --note No")["verdict"], "wrong");

    const std::string create = "archive create 2026-09 " + folder.path("a");
    EXPECT_EQ(cli("--user boss " + create).status, 3);
    must(store::saveLock(session->database(), september(30)));
    EXPECT_EQ(cli(create).status, 3);
    EXPECT_EQ(firstRow("--user boss " + create)["month"], "2026-09");
    must(store::saveLock(session->database(), {}));
    std::filesystem::rename(folder.path("a"), folder.path("b"));
    EXPECT_EQ(firstRow("archive list")["at_hand"], false);
    EXPECT_EQ(firstRow("verify")["break"], "archive_missing");
    EXPECT_EQ(cli("find A").status, 2);
    EXPECT_EQ(firstRow("--user boss archive locate " + folder.path("b"))["at_hand"], true);
    EXPECT_EQ(firstRow("find A")["trade_no"], "A");
    EXPECT_EQ(cli("--user boss archive restore 2026-09").status, 0);
    EXPECT_EQ(cli("archive list").out, "");
}

} // namespace recondesk::test
