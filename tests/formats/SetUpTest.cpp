#include "Reading.h"
#include "workflow/Profiles.h"

namespace recondesk::test {
namespace {

using namespace workflow;

class ProfileSetUp : public testing::Test {
protected:
    ~ProfileSetUp() override { std::ignore = removeProfile("shop"); }

    FilePreview preview(const std::string& text, const std::string& profile = {}) {
        Progress progress;
        return must(must(FileProbe::open(folder.write("file.csv", text))).preview(profile, {}, progress));
    }

    Folder folder;
    std::string file = "Shop "
                       "export\n\nBeleg;订单金额;实付金额;Tag;St;Kunde\nA;10;9;03/04/2026;1;x\nB;10;8;04/04/"
                       "2026;1;y\nC;10;7;05/04/2026;9;z\n";
    std::string draft =
        R"({"name": "shop", "columns": {"trade_no": "Beleg", "amount": "实付金额", "time": "Tag", "status": "St"}, "statuses": {"1": "PAID"}})";
    std::string answered = replaced(draft, R"("shop",)", R"("shop", "date_order": "day_first",)");
};

} // namespace

TEST_F(ProfileSetUp, EachBuiltInFormatIsAValidProfile) {
    for (const ProfileEntry& entry : must(listProfiles())) {
        EXPECT_TRUE(exportProfile(must(profileText(entry.name)), folder.path("copy.json"))) << entry.name;
    }
    EXPECT_EQ(errorOf(saveProfile(replaced(draft, R"("shop",)", R"("shop", "patterns": {"trade_no": "["},)"), {})).code,
              ErrorCode::BadProfile);
}

TEST_F(ProfileSetUp, ProposesCountsAndMarks) {
    const FilePreview first = preview(file);
    EXPECT_EQ(first.candidates[Field::Amount], (Lines{"订单金额", "实付金额"}));
    EXPECT_EQ(first.rows.at(0).line, 4);
    EXPECT_FALSE(first.summary);

    const FilePreview asking = preview(file, draft);
    EXPECT_EQ(asking.statuses, (std::vector<FilePreview::Word>{{"1", 2, "PAID"}, {"9", 1, ""}}));
    ASSERT_EQ(asking.faults.size(), 2U);
    EXPECT_EQ(std::tuple(asking.faults[1].code, asking.faults[1].line, asking.faults[1].column),
              std::tuple(ErrorCode::AmbiguousDate, 6, "Tag"));
    EXPECT_EQ(preview(file, answered).summary.value().totals.at(0).minor, 2400);
}

TEST_F(ProfileSetUp, ASavedProfileIsRecognisedAndSaysWhatChanged) {
    const std::string profile = preview(file, answered).profile;
    must(saveProfile(profile, {}));
    EXPECT_EQ(errorOf(saveProfile(profile, {})).code, ErrorCode::NameTaken);
    EXPECT_EQ(shown(read(file)).at(0), "A|||9.00|CNY||PAID|2026-04-03 00:00:00");
    EXPECT_TRUE(read(replaced(file, "Kunde", "Name")));

    const std::string renamed = replaced(file, ";St;", ";Stand;");
    const Error error = errorOf(read(renamed));
    EXPECT_EQ(std::pair(error.code, error.details), std::pair(ErrorCode::ColumnsChanged, Lines{"St", "shop", "Stand"}));
    EXPECT_EQ(preview(renamed).lost, std::vector{Field::Status});
}

TEST_F(ProfileSetUp, AnAdjustedFormatKeepsToItsOwnFiles) {
    const std::string statement =
        ":20:X\n:25:1\n:60F:C260913EUR0,\n:61:260914C1,NTRFNONREF\n:86:Paid ORD-7\n:62F:C260914EUR1,\n";
    const std::string adjusted =
        replaced(replaced(preview(statement).profile, R"("trade_no": "reference")", R"("trade_no": "remittance")"),
                 R"("name": "mt940")", R"("name": "shop", "patterns": {"trade_no": "ORD-[0-9]+"})");
    must(saveProfile(preview(statement, adjusted).profile, {}));
    EXPECT_EQ(must(read(statement)).at(0).tradeNo, "ORD-7");
    EXPECT_EQ(must(readRecords({{TEST_DATA "/seeds/camt/batch.xml"}}, [](const Record&) {})).format, "camt053");
}

TEST_F(ProfileSetUp, ASavedProfileLeavesOtherFilesAlone) {
    must(saveProfile(
        preview(
            "order_no,amount,time,a,b,c,d\nA,500,2026-09-14,,,,\n",
            R"({"name": "shop", "amount_unit": "minor", "columns": {"trade_no": "order_no", "amount": "amount", "time": "time"}})")
            .profile,
        {}));
    EXPECT_EQ(must(read("order_no,amount,time\nA,500,2026-09-14\n")).at(0).amountMinor, 50000);
}

} // namespace recondesk::test
