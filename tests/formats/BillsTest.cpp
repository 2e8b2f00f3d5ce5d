#include "Reading.h"
#include "domain/Vectors.h"

#include <map>

namespace recondesk::test {
namespace {

using Cells = std::map<std::string, std::string>;

/// A WeChat Pay bill with these columns. A cell that is not given is 0.
std::string weChat(const std::string& header, const std::vector<Cells>& rows, const std::string& trailer) {
    std::string text = header + "\r\n";
    for (const Cells& row : rows) {
        std::istringstream columns(header);
        for (std::string column; std::getline(columns, column, ',');) {
            text += '`' + (row.contains(column) ? row.at(column) : "0") + ',';
        }
        text.replace(text.size() - 1, 1, "\r\n");
    }
    return text + trailer;
}

Cells payment() {
    return {{"交易时间", "2026-09-14 10:00:00"},
            {"微信订单号", "42"},
            {"商户订单号", "A"},
            {"交易状态", "SUCCESS"},
            {"货币种类", "CNY"},
            {"应结订单金额", "9.00"},
            {"订单金额", "10.00"},
            {"总金额", "10.00"},
            {"手续费", "0.05500"},
            {"商品名称", R"(5\" 屏\ 黑色)"},
            {"商户数据包", "a,b"}};
}

Cells refund() {
    return {{"交易时间", "2026-09-14 11:00:00"},
            {"退款申请时间", "2026-09-14 11:00:00"},
            {"微信订单号", "42"},
            {"商户订单号", "A"},
            {"商户退款单号", "R"},
            {"交易状态", "REFUND"},
            {"退款状态", "PROCESSING"},
            {"货币种类", "CNY"},
            {"退款金额", "4.00"},
            {"申请退款金额", "4.00"},
            {"手续费", "-0.02000"}};
}

constexpr auto paymentShown = "A||42|10.00|CNY|6|PAID|2026-09-14 10:00:00";
constexpr auto refundShown = "A|R|42|-4.00|CNY|-2|REFUNDED|2026-09-14 11:00:00";
constexpr auto refundColumns = "微信退款单号,商户退款单号,退款金额,充值券退款金额,退款类型,退款状态,";
constexpr auto all27 =
    "交易时间,公众账号ID,商户号,特约商户号,设备号,微信订单号,商户订单号,用户标识,交易类型,交易状态,付款银行,货币种类,"
    "应结订单金额,代金券金额,微信退款单号,商户退款单号,退款金额,充值券退款金额,退款类型,退款状态,商品名称,商户数据包,"
    "手续费,费率,订单金额,申请退款金额,费率备注";
constexpr auto totals =
    "总交易单数,应结订单总金额,退款总金额,充值券退款总金额,手续费总金额,订单总金额,申请退款总金额\r\n";

std::string allBill() {
    return weChat(all27, {payment(), refund()}, std::string(totals) + "`2.0,`9.00,`4.00,`0.0,`0.03500,`10.00,`4.00");
}

std::string oldLayout(const std::string& header) {
    return replaced(replaced(header.substr(0, header.find(",订单金额")), "特约商户号", "子商户号"),
                    "应结订单金额,代金券金额", "总金额,企业红包金额");
}

constexpr auto alipay =
    "#支付宝业务明细查询\n#账号：[20880000000000000156]\n#起始日期：[2026年09月14日 00:00:00]   "
    "终止日期：[2026年09月15日 00:00:00]\n"
    "#-----业务明细列表-----\n支付宝交易号,商户订单号,业务类型,商品名称,创建时间,完成时间,门店编号,门店名称,操作员,"
    "终端号,对方账户,"
    "订单金额（元）,商家实收（元）,支付宝红包（元）,集分宝（元）,支付宝优惠（元）,商家优惠（元）,券核销金额（元）,"
    "券名称,"
    "商家红包消费金额（元）,卡消费金额（元）,退款批次号/请求号,服务费（元）,分润（元）,备注\n"
    // In GBK the second bytes of 乗 and 乣 are a backslash and a backtick.
    "42\t,A\t,交易\t,乗乣𪜃,2026-09-14 09:59:00,2026-09-14 "
    "10:00:00,\t,\t,\t,\t,*某\t,10.00,9.00,0.00,0.00,0.00,1.00,0.00,,"
    "0.00\t,0.00,\t,-0.06,0.00,\n"
    "42\t,A\t,退款\t,咖啡,2026-09-14 09:59:00,2026-09-14 "
    "11:00:00,\t,\t,\t,\t,*某\t,-4.00,-4.00,0.00,0.00,0.00,0.00,0.00,,"
    "0.00\t,0.00,R\t,0.02,0.00,\n"
    "#-----业务明细列表结束-----\n#交易合计：1笔，商家实收共9.00元，商家优惠共1.00元\n"
    "#退款合计：1笔，商家实收退款共-4.00元，商家优惠退款共0.00元\n#导出时间：[2026年09月15日 05:46:49]\n";

} // namespace

TEST(WeChat, ReadsAllSixLayouts) {
    const std::string success20 = replaced(replaced(all27, refundColumns, ""), "申请退款金额,", "");
    const std::string refund29 = replaced(all27, "微信退款单号", "退款申请时间,退款成功时间,微信退款单号");
    const std::string oldTotals = "总交易单数,总交易额,总退款金额,总企业红包退款金额,手续费总金额\r\n";
    Cells oldRefund = refund();
    oldRefund["交易时间"] = "2026-08-01 08:00:00";

    EXPECT_EQ(shown(read(allBill())), (Lines{paymentShown, refundShown}));
    EXPECT_EQ(shown(read(weChat(success20, {payment()},
                                "总交易单数,应结订单总金额,手续费总金额,订单总金额\n`1,`9,`0.055,`10"))),
              Lines{paymentShown});
    EXPECT_EQ(shown(read(weChat(refund29, {refund()}, std::string(totals) + "`1,`0,`4,`0,`-0.02,`0,`4"))),
              Lines{refundShown});
    EXPECT_EQ(shown(read(weChat(oldLayout(all27), {payment(), refund()}, oldTotals + "`2,`10,`4,`0,`0.035"))),
              (Lines{paymentShown, refundShown}));
    EXPECT_EQ(shown(read(weChat(oldLayout(success20), {payment()}, oldTotals + "`1,`10,`0,`0,`0.055"))),
              Lines{paymentShown});
    EXPECT_EQ(shown(read(weChat(oldLayout(refund29), {oldRefund}, oldTotals + "`1,`0,`4,`0,`-0.02"))),
              Lines{refundShown});
}

TEST(WeChat, ItsSuccessAndRefundBillsTogetherGiveTheDiffsOfItsAllBill) {
    const Folder folder;
    const auto diffsWith = [&](const Lines& bills) {
        workflow::MatchRequest request;
        request.paths[Source::Ledger] = {
            folder.write("ledger.csv", "trade_no,refund_no,amount,time\nA,,10,2026-09-14\nA,R,3,2026-09-14\n")};
        for (const std::string& bill : bills) {
            request.paths[Source::Channel].push_back(folder.write(std::to_string(bill.size()), bill));
        }
        Progress progress;
        return eachOf(must(workflow::matchFiles(request, progress)).diffs,
                      [](const Diff& diff) { return diff.subject.refundNo + diff.amount.text(); });
    };
    const std::string success = weChat(replaced(replaced(all27, refundColumns, ""), "申请退款金额,", ""), {payment()},
                                       "总交易单数,应结订单总金额\n`1,`9");
    const std::string refunds = weChat(replaced(all27, "微信退款单号", "退款申请时间,退款成功时间,微信退款单号"),
                                       {refund()}, "总交易单数,应结订单总金额,退款总金额\n`1,`0,`4");
    EXPECT_EQ(diffsWith({allBill()}), Lines{"R-1.00"});
    EXPECT_EQ(diffsWith({success, refunds}), Lines{"R-1.00"});
}

TEST(WeChat, ReadsItGzippedOrSavedAgain) {
    const Lines both{paymentShown, refundShown};
    EXPECT_EQ(shown(read(gzipped("\xEF\xBB\xBF" + allBill()))), both);
    EXPECT_EQ(shown(read(encoded(replaced(replaced(allBill(), "a,b", "ab"), ",", "\t") + "\t\t\t\r\n", "GB18030"))),
              both);
}

TEST(WeChat, RefusesABillThatIsCutOrEdited) {
    const std::string bill = allBill();
    EXPECT_EQ(errorOf(read(bill.substr(0, bill.find("总交易单数")))).code, ErrorCode::TrailerMissing);
    EXPECT_EQ(errorOf(read(bill.substr(0, bill.find("`2.0")))).code, ErrorCode::TrailerUnreadable);
    const Error edited = errorOf(read(replaced(bill, "`0.05500", "`0.05400")));
    EXPECT_EQ(edited.details, (Lines{"手续费总金额", "0.035", "0.034", "0.001"}));
    EXPECT_EQ(edited.line, 5);
    const Error damaged = errorOf(read(replaced(bill, "黑色", "\xE9\xBB")));
    EXPECT_EQ(damaged.code, ErrorCode::BadBytes);
    EXPECT_EQ(damaged.line, 2);
}

TEST(Alipay, ReadsItLooseZippedOrSavedAgain) {
    const Lines both{paymentShown, refundShown};
    const std::string gbk = encoded(alipay, "GB18030");
    const auto records = read(gbk);
    EXPECT_EQ(shown(records), both);
    EXPECT_NE(records->at(0).origin.text.find("乗乣𪜃"), std::string::npos);
    EXPECT_EQ(records->at(1).origin.line, 7);
    EXPECT_EQ(shown(read(alipay)), both);
    EXPECT_EQ(shown(read(replaced(replaced(alipay, "A\t,", "\"A\t\","), "元\n", "元,,,,,\n"))), both);
    EXPECT_EQ(shown(read(replaced(alipay, "退款批次号/请求号", "退款批次号"))), both);

    const Folder folder;
    const std::string summary =
        encoded("#支付宝业务汇总查询\n#账号：[20880000000000000156]\n门店编号,门店名称,交易订单总笔数\n", "GB18030");
    const std::string name = encoded("2088_20260914_业务明细.csv", "GB18030");
    writeZip(folder.path("bill.zip"), {{encoded("2088_20260914_业务明细(汇总).csv", "GB18030"), summary}, {name, gbk}});
    EXPECT_EQ(shown(readPath(folder.path("bill.zip"))), both);
    EXPECT_EQ(errorOf(read(summary)).code, ErrorCode::ArchiveWithoutTable);
    writeZip(folder.path("bill.zip"), {{name, replaced(gbk, "-4.00,-4.00", "-4.00,-3.00")}});
    const Error edited = errorOf(readPath(folder.path("bill.zip")));
    EXPECT_EQ(edited.file, folder.path("bill.zip/2088_20260914_业务明细.csv"));
    EXPECT_EQ(edited.details, (Lines{"退款合计 商家实收", "-4.00", "-3.00", "1.00"}));
}

TEST(Alipay, KeepsARefundWithoutANumberApartFromItsPayment) {
    EXPECT_EQ(must(read(replaced(alipay, "R\t", "\t"))).at(1).refundNo, "A");
}

} // namespace recondesk::test
