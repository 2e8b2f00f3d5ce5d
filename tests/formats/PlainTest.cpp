#include "Reading.h"

namespace recondesk::test {
namespace {

Result<std::vector<Record>> oneRow(const std::string& id, const std::string& amount,
                                   const std::string& time = "2026-09-14 10:00:00") {
    return read("trade_no,amount,time\n" + id + ',' + amount + ',' + time + '\n');
}

constexpr auto clean = "trade_no,refund_no,amount,fee,status,time,memo\n"
                       "订单1,,1234.50,7.41,paid,2026-09-14 09:15:00,会员充值\n"
                       "B,R1,12.00,,SUCCESS,2026-09-14 23:00:00,\"退款, \"\"全额\"\"\"\n";

} // namespace

TEST(Plain, FillsInAbsentColumns) {
    EXPECT_EQ(shown(read(clean)), (Lines{"订单1|||1234.50|CNY|741|PAID|2026-09-14 09:15:00",
                                         "B|R1||-12.00|CNY||REFUNDED|2026-09-14 23:00:00"}));
    EXPECT_EQ(shown(read("time,amount,trade_no,status,currency,fee\n2026-09-14,-5,A,,jpy,0.5\n")),
              Lines{"A|||-5|JPY|1|UNMAPPED|2026-09-14 00:00:00"});
}

TEST(Plain, ReadsAFileAsPeopleSaveItLikeTheCleanOne) {
    const std::string text = clean;
    const std::string tabs = replaced(replaced(text, ",", "\t"), "退款\t", "退款,");
    const Lines saved{
        "\xEF\xBB\xBF" + text,
        replaced(text, "\n", "\r\n"),
        replaced(text, "\n", "\r"),
        text.substr(0, text.size() - 1),
        encoded(text, "GB18030"),
        encoded(tabs, "UTF-16"),
        encoded(replaced(tabs, "2026-09-14 09:15:00", "2026/9/14 9:15"), "GB18030"),
        gzipped(text),
        gzipped(text.substr(0, 60)) + gzipped(text.substr(60)),
        "九月账务\n# exported, twice\n\n" + replaced(text, "\nB", "\n\n,,,,,,\nB") + "\n\n",
        replaced(text, "trade_no,refund_no,amount", " Trade No ,\"REFUND_NO\",Amount"),
        replaced(replaced(replaced(replaced(text, ",", ";"), "1234.50", "1.234,50"), "7.41", "7,41"), "12.00", "12"),
        text + "合计,,\"1,246.50\",7.41,,,\n",
        text + "Total,1222.50\nExported on Monday\n",
    };
    for (const std::string& file : saved) {
        EXPECT_EQ(shown(read(file)), shown(read(text))) << file;
    }
}

TEST(Plain, ReadsAmountsAsTheyAreWritten) {
    const std::vector<std::pair<const char*, std::int64_t>> amounts{{"\"1,234.50\"", 123450},
                                                                    {"\"¥1,234.50\"", 123450},
                                                                    {"(12.00)", -1200},
                                                                    {"12.00-", -1200},
                                                                    {"-¥12", -1200},
                                                                    {"￥１２.５元", 1250},
                                                                    {"+.5", 50},
                                                                    {"12.3000000000000", 1230},
                                                                    {"\"1 234,50\"", 123450},
                                                                    {"\"1,234\"", 123400},
                                                                    {"CNY 7", 700},
                                                                    {"1.25E7", 1250000000},
                                                                    {"-1.234500E+03", -123450},
                                                                    {"1.230", 123},
                                                                    {"92233720368547758.07", INT64_MAX}};
    for (const auto& [text, minor] : amounts) {
        EXPECT_EQ(must(oneRow("A", text)).at(0).signedMinor(), minor) << text;
    }
    const std::vector<std::pair<const char*, ErrorCode>> refused{{"", ErrorCode::BadAmount},
                                                                 {"1e3", ErrorCode::BadAmount},
                                                                 {"1.25E+04", ErrorCode::BadAmount},
                                                                 {"9.9E99", ErrorCode::BadAmount},
                                                                 {"--1", ErrorCode::BadAmount},
                                                                 {"1.2.3", ErrorCode::BadAmount},
                                                                 {"1 2", ErrorCode::BadAmount},
                                                                 {"-", ErrorCode::BadAmount},
                                                                 {"1.005", ErrorCode::TooManyDecimals},
                                                                 {"1.0000000000001", ErrorCode::TooManyDecimals},
                                                                 {"$12", ErrorCode::OtherCurrency},
                                                                 {"92233720368547758.08", ErrorCode::Overflow}};
    for (const auto& [text, code] : refused) {
        EXPECT_EQ(errorOf(oneRow("A", text)).code, code) << text;
    }
}

TEST(Plain, SettlesMarksAndDateOrderFromTheWholeFileOrAsks) {
    const std::string header = "trade_no;amount;time\n";
    EXPECT_EQ(errorOf(read(header + "A;1.000;2026-09-14\n")).code, ErrorCode::AmbiguousAmount);
    EXPECT_EQ(must(read(header + "A;1.000;2026-09-14\nB;2,5;2026-09-14\n")).at(0).amountMinor, 100000);
    EXPECT_EQ(errorOf(read(header + "A;1;03/04/2026\n")).code, ErrorCode::AmbiguousDate);
    EXPECT_EQ(shown(read(header + "A;1;03/04/2026\nB;1;13/04/2026\n")).at(0), "A|||1.00|CNY||PAID|2026-04-03 00:00:00");
    EXPECT_EQ(errorOf(read(header + "A;1;04/13/2026\nB;1;13/04/2026\n")).code, ErrorCode::BadTime);
}

TEST(Plain, ReadsTimesAsTheyAreWritten) {
    const Instant expected = must(oneRow("A", "1", "2026-09-15 00:30:00")).at(0).time;
    for (const char* text :
         {"2026-09-14T16:30:00Z", "2026-09-14 12:30:00.250-04:00", "2026/9/15 0:30", "20260915003000",
          "2026年9月15日 上午12:30", "9/15/2026 12:30 AM", "2026-09-15 00：30：00", "1789403400", "46280.0208333",
          "15-Sep-2026 00:30", "2026-09-15 00:30:00 CST", "2026-09-14 09:30:00 PDT"}) {
        EXPECT_EQ(must(oneRow("A", "1", text)).at(0).time, expected) << text;
    }
    for (const char* text :
         {"", "2026-02-30 10:00:00", "2026-09-14 24:00:00", "2026-09-14 10:00:00 IST", "462.5", "2026091410"}) {
        EXPECT_EQ(errorOf(oneRow("A", "1", text)).code, ErrorCode::BadTime) << text;
    }
}

TEST(Plain, GivesTheBareIdAndRefusesADamagedOne) {
    for (const char* text :
         {" 0123\t", "=\"0123\"", "\"=\"\"0123\"\"\"", "`0123", "'0123", "\"0123 \"", "\u00A00123\u3000"}) {
        EXPECT_EQ(must(oneRow(text, "1")).at(0).tradeNo, "0123") << text;
    }
    EXPECT_EQ(must(oneRow("4E27", "1")).at(0).tradeNo, "4E27");
    for (const char* text : {"4.2E+27", "4E+27", "\"4,2e+27\""}) {
        EXPECT_EQ(errorOf(oneRow(text, "1")).code, ErrorCode::DamagedId) << text;
    }
    EXPECT_EQ(errorOf(oneRow(encoded("甲-1", "GB18030"), "1")).code, ErrorCode::UncertainEncoding);
}

TEST(Plain, ReadsEvenOneCharacterOfUtf8AsUtf8) {
    for (const char* id : {"é", "😀", "A 👨‍🎨 ✅", "甲-1"}) {
        EXPECT_EQ(must(oneRow(id, "1")).at(0).tradeNo, id);
    }
}

TEST(Plain, NamesEachBadRowWithItsLineAndColumn) {
    const Error error = errorOf(read("title\ntrade_no,amount,time,name\nA,1,2026-09-14,\"two\nlines\"\n"
                                     "B,x,2026-09-14,n\nC,1,2026-09-14,Smith, John\n"));
    EXPECT_NE(message(error).find("file.csv: line 5: column amount: \"x\" is not an amount."), std::string::npos);
    ASSERT_EQ(error.more.size(), 1U);
    EXPECT_EQ(error.more[0].code, ErrorCode::CellCount);
    EXPECT_EQ(error.more[0].line, 6);
}

TEST(Plain, NeverLosesARowToAQuotationMark) {
    const std::string header = "trade_no,amount,time,memo\n";
    EXPECT_EQ(must(read(header + "A,1,2026-09-14,5\" screen\nB,1,2026-09-14,7\" screen\n")).size(), 2U);
    for (const char* second : {"plain", "\"also open"}) {
        const Error error = errorOf(read(header + "A,1,2026-09-14,\"open\nB,1,2026-09-14," + second + '\n'));
        EXPECT_EQ(error.code, ErrorCode::UnclosedQuote);
        EXPECT_EQ(error.line, 2);
    }
}

TEST(Plain, TellsApartTheWaysOfHavingNothing) {
    EXPECT_TRUE(must(read("trade_no,amount,time")).empty());
    EXPECT_EQ(errorOf(read("")).code, ErrorCode::FileEmpty);
    EXPECT_EQ(errorOf(read("<xml><return_msg>No Bill Exist</return_msg></xml>")).code, ErrorCode::ErrorReply);
    EXPECT_EQ(errorOf(readPath("no/such/file.csv")).code, ErrorCode::FileMissing);
    EXPECT_EQ(errorOf(read("a,b\n1,2\n")).code, ErrorCode::UnknownFormat);
    EXPECT_EQ(errorOf(read("trade_no,time\n")).details.at(0), "amount");
    EXPECT_EQ(errorOf(read("trade_no,amount,Amount,time\n")).code, ErrorCode::RepeatedColumn);
}

TEST(Plain, ChecksARowOfTotals) {
    EXPECT_EQ(errorOf(read(std::string(clean) + "合计,,1246.51,,,,\n")).details,
              (Lines{"合计 amount", "1246.51", "1246.50", "0.01"}));
    EXPECT_EQ(must(oneRow("Total", "1")).size(), 1U);
}

TEST(Plain, RefusesPastItsLimits) {
    const std::string header = "trade_no,amount,time";
    const auto withMemo = [&](std::size_t bytes) {
        return header + ",memo\nA,1,2026-09-14," + std::string(bytes, 'x');
    };
    EXPECT_EQ(must(read(withMemo(1'000'000))).size(), 1U);
    EXPECT_EQ(errorOf(read(withMemo(1'100'000))).code, ErrorCode::RowTooLong);
    EXPECT_TRUE(read(header + std::string(997, ',')));
    EXPECT_EQ(errorOf(read(header + std::string(998, ','))).code, ErrorCode::TooManyColumns);
    EXPECT_TRUE(oneRow(std::string(250, 'A'), "1"));
    EXPECT_EQ(errorOf(oneRow(std::string(251, 'A'), "1")).code, ErrorCode::IdTooLong);
    EXPECT_EQ(errorOf(read(gzipped(withMemo(70'000'000)))).code, ErrorCode::UnpacksTooLarge);
    EXPECT_EQ(errorOf(read(gzipped(clean).substr(0, 100))).code, ErrorCode::ArchiveDamaged);
    EXPECT_EQ(errorOf(oneRow(std::string("A\0B", 3), "1")).code, ErrorCode::BadBytes);
}

TEST(Profile, DescribesAnyTable) {
    const Folder folder;
    const std::string profile = R"({"name": "bank", "encoding": "windows-1252", "decimal_mark": ",",
        "date_order": "day_first", "columns": {"trade_no": "Ref", "amount": "Betrag", "time": "Tag", "status": "Stand"},
        "statuses": {"gebucht": "PAID"}})";
    const std::string file = folder.write("f", "Ref;Betrag;Tag;Stand\nM\xFCller;1.000;03.04.2026;Gebucht\n");
    EXPECT_EQ(shown(readPath(file, folder.write("p.json", profile))),
              Lines{"Müller|||1000.00|CNY||PAID|2026-04-03 00:00:00"});
    EXPECT_EQ(errorOf(readPath(file, folder.write("p.json", replaced(profile, "statuses", "status")))).code,
              ErrorCode::BadProfile);
    EXPECT_EQ(errorOf(readPath(file, "plain")).code, ErrorCode::MissingColumns);
    EXPECT_EQ(errorOf(readPath(file, "plane")).code, ErrorCode::UnknownProfile);
}

} // namespace recondesk::test
