#include "Program.h"
#include "support/Office.h"

namespace recondesk::test {

class ClosingCommands : public Office {
protected:
    void SetUp() override {
        Office::SetUp();
        // The command line reads the computer's clock, and these days are over by any.
        const Day day = *Day::fromDate(2024, 2, 28);
        run(day.number - september(0).number, {"007 10 2024-02-28T10:00"}, {"007 12 2024-02-28T10:00"});
        run(day.number - september(0).number + 1, {"B 5 2024-02-29T10:00"}, {"B 5 2024-02-29T10:00"});
    }
    Finished cli(const QString& arguments) { return Program(folder, location, arguments, password).finish(); }
    std::vector<json> rows(const QString& arguments) {
        const Finished finished = cli(arguments + " --json");
        EXPECT_EQ(finished.status, 0) << finished.err;
        return jsonLines(finished.out);
    }
    QString path(const std::string& name) const { return '"' + QString::fromStdString(folder.path(name)) + '"'; }
};
INSTANTIATE_TEST_SUITE_P(, ClosingCommands, testing::Values(store::Engine::Sqlite), engineName);

TEST_P(ClosingCommands, SignOffAndReopen) {
    EXPECT_EQ(rows("sign-off --month 2024-02 --dry-run").at(0)["trade_no"], "007");
    EXPECT_EQ(rows("sign-offs").size(), 0U);
    EXPECT_EQ(cli("sign-off --date 2024-02-28").status, 3);
    EXPECT_EQ(cli("--user boss sign-off --date 2024-02-29").status, 3);
    EXPECT_EQ(cli("--user boss sign-off --month 2024-13").status, 2);
    EXPECT_EQ(cli("--user boss sign-off").status, 2);
    const auto days = rows("--user boss sign-off --through 2024-02-29");
    ASSERT_EQ(days.size(), 2U);
    EXPECT_EQ(days[1]["head"], rows("verify").at(0)["head"]);
    EXPECT_EQ(rows("--user boss sign-off --month 2024-02").at(0)["period"], "2024-02");

    EXPECT_EQ(cli("--user boss reopen --date 2024-02-29").status, 2);
    EXPECT_EQ(cli("--user boss reopen --date 2024-03-01 --note Why").status, 3);
    EXPECT_EQ(rows("--user boss reopen --date 2024-02-29 --note Why").size(), 2U);
    EXPECT_EQ(cli("sign-offs").err, "The books are locked through 2024-02-28.\n");
    EXPECT_EQ(rows("report proof --date 2024-02-28").at(0)["head"], days[0]["head"]);
    EXPECT_EQ(rows("report proof --date 2024-02-28 --now").at(0)["standing"], "unsigned");
    EXPECT_EQ(rows("report proof --date 2024-02-29 --sign-off 2").at(0)["reopened_note"], "Why");
}

TEST_P(ClosingCommands, PrintAndSaveReports) {
    const json line = rows("report proof --date 2024-02-28").at(2);
    EXPECT_EQ(line, (json{{"table", "proof"},
                          {"feed", feed.name},
                          {"currency", "CNY"},
                          {"line", "amount"},
                          {"trades", 1},
                          {"amount_minor", 200}}));
    EXPECT_NE(cli("report proof --date 2024-02-28").out.find("Amounts that differ"), std::string::npos);
    EXPECT_EQ(cli("report proof --date 2024-02-28 --feed Nobody").status, 2);
    EXPECT_EQ(cli("report proof --date 2024-02-28 --out " + path("proof.doc")).status, 2);
    rows("report ageing --month 2024-02 --out " + path("账龄.pdf"));
    const std::string pdf = contentOf(folder.path("账龄.pdf"));
    EXPECT_TRUE(pdf.starts_with("%PDF") && pdf.contains("%%EOF"));
    // Seven reports in three forms, two days' proofs in two, four inputs of which two are alike, and seven more.
    EXPECT_EQ(rows("pack --month 2024-02 " + path("pack.zip")).at(0)["files"], 21 + 4 + 3 + 7);
}

} // namespace recondesk::test
