#include "Reading.h"

#include <xlsxwriter.h>

namespace recondesk::test {
namespace {

const Lines& expected() {
    static const Lines lines{"007|||1234.50|CNY||PAID|2026-09-14 09:15:00",
                             "订单2|R1||-0.30|CNY||REFUNDED|2026-09-14 23:59:59"};
    return lines;
}

constexpr auto jsonLines =
    R"({"order_no": "007", "amount": 1234.5, "status": "paid", "paid_at": 1789348500, "refund_no": null}
{"refund_no": "R1", "order_no": "订单2", "pay": {"note": "a\nb"}, "amount": 0.30000000000000004, "status": "已退款", "paid_at": 1789401599000}
)";

constexpr auto xml = R"(<?xml version="1.0" encoding="UTF-8"?>
<export><header><made>2026-09-15</made><by>Ops &amp; Co</by><count>2</count></header>
<payments><payment order_no="007"><amount currency="CNY">1234.50</amount><status>PAID</status><time>2026-09-14T09:15:00+08:00</time>
<item><sku>1</sku><name>a</name><price>1</price></item><item><sku>2</sku><name>b</name><price>1</price></item></payment>
<payment order_no="订单2"><refund_no>R1</refund_no><amount>0.30</amount><status><![CDATA[SUCCESS]]></status><time>20260914235959</time></payment>
</payments></export>)";

/// A title, the trades and their total, beside a sheet of notes.
std::string workbook(const Folder& folder, const std::function<void(lxw_workbook*, lxw_worksheet*)>& edit = {}) {
    const std::string path = folder.path("ledger.xlsx");
    lxw_workbook* book = workbook_new(path.c_str());
    worksheet_write_string(workbook_add_worksheet(book, "说明"), 0, 0, "Made on Monday", nullptr);
    lxw_worksheet* sheet = workbook_add_worksheet(book, "九月");
    const auto styled = [book](const char* code) {
        lxw_format* format = workbook_add_format(book);
        format_set_num_format(format, code);
        return format;
    };
    worksheet_write_string(sheet, 0, 0, "九月账务", nullptr);
    for (lxw_col_t column = 0;
         const char* name : {"商户订单号", "退款单号", "交易金额（元）", "状态", "交易时间", "备注"}) {
        worksheet_write_string(sheet, 2, column++, name, nullptr);
    }
    worksheet_write_number(sheet, 3, 0, 7, styled("000"));
    worksheet_write_number(sheet, 3, 2, 1234.5, styled("\"¥\"#,##0.00;[Red]-#,##0.00"));
    worksheet_write_string(sheet, 3, 3, "已支付", nullptr);
    worksheet_write_number(sheet, 3, 4, 46279 + 9.25 / 24, styled("yyyy\"年\"m\"月\"d\"日\" h:mm"));
    worksheet_write_string(sheet, 3, 5, "two\r\nlines, \"quoted\"", nullptr);
    worksheet_write_string(sheet, 5, 0, "订单2", nullptr);
    worksheet_write_string(sheet, 5, 1, "R1", nullptr);
    worksheet_write_formula_num(sheet, 5, 2, "=0.1+0.2", nullptr, 0.1 + 0.2);
    worksheet_write_string(sheet, 5, 3, "退款成功", nullptr);
    worksheet_write_number(sheet, 5, 4, 46280 - 1.0 / 86400, nullptr);
    worksheet_write_string(sheet, 6, 0, "合计", nullptr);
    worksheet_write_formula_num(sheet, 6, 2, "=SUM(C4:C6)", nullptr, 1234.8);
    if (edit) {
        edit(book, sheet);
    }
    workbook_close(book);
    return path;
}

Result<std::vector<Record>> readWith(const std::string& keys, const std::string& text) {
    const Folder folder;
    return readPath(folder.write("file", text), folder.write("p.json", R"({"name": "own", )" + keys + '}'));
}

} // namespace

TEST(CommonNames, RecogniseMostLedgersWithoutAProfile) {
    for (const char* text : {
             "商户订单号,退款单号,交易金额（元）,状态,交易时间\n007,,1234.50,支付成功,2026-09-14 "
             "09:15:00\n订单2,R1,0.30,成功,2026-09-14 23:59:59\n",
             "Order No|Refund ID|amount_cents|Date|Time\n007|NULL|123450|14-Sep-26|9:15 AM\n订单2|R1|30|Sep 14, "
             "2026|235959\n",
             "订单号;退款单号;收入;支出;paid_at_utc\n007;0;1.234,50;-;2026-09-14 01:15:00\n订单2;R1;;0,30;9/14/26 "
             "15:59:59\n",
             "订单号,退款单号,收入,支出,时间\n007,,1234.50,0,46279.385416667\n订单号,退款单号,收入,支出,时间\n订单2,R1,"
             "0,-0.30,1789401599\n",
         }) {
        EXPECT_EQ(shown(read(text)), expected()) << text;
    }
    EXPECT_EQ(shown(read("order_id,type,Amount (USD),date\nA,Refund,5,2026-09-14\n")),
              Lines{"A|A||-5.00|USD||REFUNDED|2026-09-14 00:00:00"});
    EXPECT_EQ(shown(read("订单号,收入,支出,日期\nA,,5,2026-09-14\nB,,-2,2026-09-14\n")).at(1),
              "B|||2.00|CNY||PAID|2026-09-14 00:00:00");
}

TEST(CommonNames, AskWhereTwoColumnsCouldBeOneField) {
    const Error error = errorOf(read("订单号,订单金额,实付金额,支付时间\nA,10,9,2026-09-14\n"));
    EXPECT_EQ(std::pair(error.code, error.details),
              std::pair(ErrorCode::AmbiguousColumn, Lines{"amount", "订单金额, 实付金额"}));
    EXPECT_EQ(must(read("trade_no,order_no,amount,total,time\nA,B,1,2,2026-09-14\n")).at(0).tradeNo, "A");
    EXPECT_EQ(errorOf(read("订单号,金额(万元),日期\nA,1,2026-09-14\n")).code, ErrorCode::MissingColumns);
    EXPECT_EQ(errorOf(read("订单号,方向,金额,日期\nA,借,1,2026-09-14\n")).code, ErrorCode::BadDirection);
    EXPECT_EQ(errorOf(read("订单号,金额,日期\nA,1,26/09/14\n")).code, ErrorCode::AmbiguousDate);
    EXPECT_EQ(must(read("商户订单号,微信订单号,订单金额,交易状态,交易时间\nA,42,1,SUCCESS,2026-09-14\n")).size(), 1U);
}

TEST(Workbook, ReadsWhatItsCellsShow) {
    const Folder folder;
    const auto records = readPath(workbook(folder));
    EXPECT_EQ(shown(records), expected());
    EXPECT_EQ(records->at(1).origin.line, 6);
    writeZip(folder.path("a.zip"), {{"ledger.xlsx", contentOf(folder.path("ledger.xlsx"))}});
    EXPECT_EQ(shown(readPath(folder.path("a.zip"))), expected());
    EXPECT_EQ(shown(readPath(TEST_DATA "/seeds/xls/ledger.xls")), expected());
    EXPECT_EQ(shown(readPath(TEST_DATA "/seeds/xml/sheet.xml")), expected());
}

TEST(Workbook, RefusesWhatASpreadsheetHasLost) {
    const Folder folder;
    const auto refusal = [&](const std::function<void(lxw_workbook*, lxw_worksheet*)>& edit) {
        return errorOf(readPath(workbook(folder, edit))).code;
    };
    EXPECT_EQ(refusal([](auto*, auto* sheet) { worksheet_write_number(sheet, 3, 0, 4200000920202101197.0, nullptr); }),
              ErrorCode::DamagedId);
    EXPECT_EQ(refusal([](auto*, auto* sheet) { worksheet_write_string(sheet, 3, 0, "#N/A", nullptr); }),
              ErrorCode::CellError);
    EXPECT_EQ(refusal([](auto*, auto* sheet) { worksheet_write_number(sheet, 6, 2, 99, nullptr); }),
              ErrorCode::TotalMismatch);
    EXPECT_EQ(refusal([](auto* book, auto*) {
                  worksheet_write_string(workbook_add_worksheet(book, "More rows"), 0, 5, "x", nullptr);
              }),
              ErrorCode::UnknownFormat);
    EXPECT_EQ(errorOf(read("\xD0\xCF\x11\xE0 with a password")).code, ErrorCode::Workbook);
}

TEST(Records, ReadAsPeopleSaveThemLikeTheCleanFile) {
    const std::string array = "{\"code\": 0, \"data\": [\n" + replaced(jsonLines, "}\n{", "},\n{") + "]}";
    for (const std::string& text : {std::string(jsonLines), array, std::string(xml)}) {
        for (const std::string& saved : {text, "\uFEFF" + text, "\n" + replaced(text, "\n", "\r\n\r\n"),
                                         replaced(text, "\n", "\r"), encoded(text, "UTF-16"), gzipped(text)}) {
            EXPECT_EQ(shown(read(saved)), expected()) << saved;
        }
    }
    EXPECT_EQ(shown(read(encoded(replaced(xml, "UTF-8", "GB2312"), "GB18030"))), expected());
    EXPECT_EQ(shown(read(replaced(xml, "UTF-8", "GBK"))), expected());
    EXPECT_EQ(must(read(xml)).at(1).origin.line, 5);
    EXPECT_EQ(must(read(R"({"order_no": 42000009202021011979643, "amount": 1, "date": "2026-09-14"})")).at(0).tradeNo,
              "42000009202021011979643");
}

TEST(Records, NeverLoseOneThatIsListedApart) {
    const std::string fields =
        "<field name='order_no'>A</field><field name='amount'>-1</field><field name='date'>2026-09-14</field>";
    EXPECT_EQ(must(read("<a><paid><row>" + fields + "</row><row>" + fields + "</row></paid><refunds><back>" + fields +
                        "</back></refunds></a>"))
                  .size(),
              3U);
    EXPECT_EQ(must(read("<a><row>" + fields + "</row></a>")).size(), 1U);
    const Error error = errorOf(read(std::string(jsonLines) + "{\"order_no\": \"C\",\n\nnonsense\n"));
    EXPECT_EQ(std::tuple(error.code, error.line, error.more.at(0).line), std::tuple(ErrorCode::BadJson, 3, 5));
    EXPECT_EQ(errorOf(read(R"({"code": "NO_STATEMENT_EXIST", "message": "none", "detail": 1})")).code,
              ErrorCode::ErrorReply);
}

TEST(Records, RefuseBombs) {
    EXPECT_EQ(errorOf(read("<!DOCTYPE a [<!ENTITY b 'bb'><!ENTITY c '&b;&b;'>]><a>&c;</a>")).code, ErrorCode::BadXml);
    EXPECT_EQ(errorOf(read("<a b='" + std::string(5 << 20, 'x'))).code, ErrorCode::RowTooLong);
    EXPECT_EQ(errorOf(read("{\"a\": \"" + std::string(5 << 20, 'x'))).code, ErrorCode::RowTooLong);
    EXPECT_EQ(errorOf(read("[{\"a\":" + std::string(100'000, '['))).code, ErrorCode::BadJson);
    const Folder folder;
    writeZip(folder.path("a.zip"), {{"a.csv", std::string(70 << 20, 'x')}});
    EXPECT_EQ(errorOf(readPath(folder.path("a.zip"))).code, ErrorCode::UnpacksTooLarge);
}

TEST(Profile, CutsReferencesFiltersRowsAndReadsCodes) {
    const std::string keys =
        R"json("columns": {"trade_no": "memo", "amount": "fen", "status": "st", "direction": "dc", "time": "at"},
        "patterns": {"trade_no": "ORD-(\\d+)"}, "amount_unit": "minor", "statuses": {"1": "PAID"}, "directions": {"借": "in"},
        "time_zone": "UTC", "filters": [{"column": "shop", "skip": ["test"]}])json";
    const std::string text =
        "shop,memo,fen,st,dc,at\nA,Paid for "
        "ORD-007.,1250,1,借,202609140115\nTEST,x,?,1,借,\nA,Interest,3,2,借,20260914\n合计,,1253,,,\n";
    EXPECT_EQ(shown(readWith(keys, text)),
              (Lines{"007|||12.50|CNY||PAID|2026-09-14 09:15:00", "|||0.03|CNY||UNMAPPED|2026-09-14 08:00:00"}));
    EXPECT_EQ(errorOf(readWith(keys, replaced(text, "1250", "12.5"))).code, ErrorCode::TooManyDecimals);
    EXPECT_EQ(errorOf(readWith(keys, replaced(text, "A,Interest", "A,TEST,Interest"))).code, ErrorCode::CellCount);
}

TEST(Profile, ReadsFixedWidthsWithOrWithoutAHeader) {
    const std::string keys = R"("widths": [6, 8, 10], "columns": {"trade_no": "ref", "amount": "sum", "time": "day"})";
    const std::string rows = "A\"1      12.502026-09-14\n\nB,2   00000003 2026/9/15\n";
    const Lines lines{"A\"1|||12.50|CNY||PAID|2026-09-14 00:00:00", "B,2|||3.00|CNY||PAID|2026-09-15 00:00:00"};
    EXPECT_EQ(shown(readWith(keys, "ref        sum       day\n" + rows)), lines);
    EXPECT_EQ(shown(readWith(keys + R"(, "names": ["ref", "sum", "day"])", rows)), lines);
}

} // namespace recondesk::test
