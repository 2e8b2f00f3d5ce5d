#include "Reading.h"

#include <format>

namespace recondesk::test {
namespace {

constexpr auto fundFlow =
    "记账时间,微信支付业务单号,资金流水单号,业务名称,业务类型,收支类型,收支金额(元),账户结余(元),资金变更提交申请人,"
    "备注,业务凭证号\n"
    "`2026-09-14 10:00:00,`42001,`42001,`交易,`交易,`收入,`50.00,`150.00,`system,`会员, 一年,`A1\n"
    "`2026-09-14 10:00:00,`42001,`42001,`扣除交易手续费,`扣除交易手续费,`支出,`0.30,`149.70,`system,`,`A1\n"
    "`2026-09-14 11:00:00,`50301,`42001,`退款,`退款,`支出,`49.70,`100.00,`API,`退款总金额50.00元;含手续费0.30元,`R1\n"
    "资金流水总笔数,收入笔数,收入金额,支出笔数,支出金额\n`3.0,`1.0,`50.00,`2.0,`50.00\n";

constexpr auto accountHead = "#支付宝账务明细查询\n#账号：[20880156]\n#-----账务明细列表-----\n"
                             "账务流水号,业务流水号,商户订单号,商品名称,发生时间,对方账号,收入金额（+元）,支出金额（-"
                             "元）,账户余额（元）,交易渠道,业务类型,备注\n";
constexpr auto accountPaid = "1\t,2026A\t,A1\t,书,2026-09-14 10:00:00,某人\t,100.00,0.00,105.00,支付宝,在线支付,\n";
constexpr auto accountFee = "2\t,2026A\t,A1\t,书,2026-09-14 10:00:01,\t,0.00,-0.60,104.40,支付宝,收费,\n";
constexpr auto accountTail = "#-----账务明细列表结束-----\n#支出合计：1笔，共-0.60元\n#收入合计：1笔，共100.00元\n";

std::string padded(const std::vector<std::pair<std::string, std::size_t>>& fields) {
    std::string line;
    for (const auto& [text, width] : fields) {
        const std::string bytes = encoded(text, "GB18030");
        line += bytes + std::string(width + 1 - bytes.size(), ' ');
    }
    return line + "\r\n";
}

std::string zmRow(const std::string& type, const std::string& time, const std::string& order, const std::string& fee,
                  const std::string& net, const std::string& original = "") {
    return padded({{"S22", 3},
                   {"00049992", 11},
                   {"00049993", 11},
                   {"190624", 6},
                   {time, 10},
                   {"6226****0048", 19},
                   {"000000010000", 12},
                   {"4899", 4},
                   {"07", 2},
                   {"77" + time, 21},
                   {"01", 2},
                   {order, 32},
                   {"01", 2},
                   {"", 6},
                   {"", 10},
                   {fee, 13},
                   {net, 13},
                   {"0001", 4},
                   {"", 15},
                   {type, 2},
                   {"", 92},
                   {"", 15},
                   {"淘书小店", 32},
                   {"", 115},
                   {original, 32},
                   {"", 97}});
}

std::string zmFile() {
    return zmRow("01", "1231233000", "A1", "D000000000060", "C000000009940") +
           zmRow("04", "0101100000", "R1", "C000000000060", "D000000009940", "A0") +
           zmRow("01", "0101110000", "A2", "D000000000060", "C000000009940");
}

std::string report(const char* net) {
    return encoded(
        std::format("      中国银联全渠道商户交易汇总表   \r\n\r\n商户名称:淘书小店     清算日期:20270101\r\n"
                    "交易类型    交易笔数    交易金额    费用    资金清算差额\r\n"
                    "总计      3     100.00     200.00     1.20     0.60     0.00     {}\r\n",
                    net),
        "GB18030");
}

constexpr auto adyen =
    "Psp Reference,Merchant Reference,Creation Date,TimeZone,Type,Modification Reference,Gross Currency,Gross Debit "
    "(GC),"
    "Gross Credit (GC),Net Currency,Net Debit (NC),Net Credit (NC),Commission (NC),Markup (NC),Scheme Fees (NC),"
    "Interchange (NC),Modification Merchant Reference\n"
    "P1,A1,2026-03-28 12:00:00,CET,Settled,M1,EUR,,52,EUR,,51.5,,.11,0.09,0.3,\n"
    "P2,A2,2026-03-30 12:00:00,CEST,Settled,M2,GBP,,10,EUR,,11.4,0.2,,,,\n"
    "P1,A1,2026-03-30 13:00:00,CEST,Refunded,M3,EUR,2,,EUR,2,,,,,,R1\n"
    ",,2026-03-30 14:00:00,CEST,MerchantPayout,\"TX1XT batch 2, Shop\",USD,,,EUR,60.9,,,,,,\n";

constexpr auto activity =
    "Date,Time,TimeZone,Type,Status,Currency,Gross,Fee,Net,Transaction ID,Invoice Number,Balance\n"
    "09/13/2026,19:00:00,PDT,Express Checkout Payment,Completed,USD,\"1,000.00\",-30.00,970.00,T1,A1,975.00\n"
    "09/13/2026,19:00:00,PDT,Shopping Cart Item,Completed,USD,\"1,000.00\",,,T1,A1,...\n"
    "09/13/2026,20:00:00,PDT,Payment Refund,Completed,USD,-10.00,0.30,-9.70,T2,A1,965.30\n"
    "09/13/2026,21:00:00,PDT,General Withdrawal,Pending,USD,-900.00,0.00,-900.00,T3,,65.30\n";

constexpr auto settlement =
    "\"RH\",2026/09/14 04:00:00 -0700,\"A\",\"X1\",009\n\"FH\",01\n\"SH\",2026/09/13 00:00:00 -0700,\"X1\"\n"
    "\"CH\",\"Transaction ID\",\"Invoice ID\",\"Transaction Event Code\",\"Transaction Completion Date\","
    "\"Transaction  Debit or Credit\",\"Gross Transaction Amount\",\"Gross Transaction Currency\",\"Fee Debit or "
    "Credit\",\"Fee Amount\"\n"
    "\"SB\",\"T1\",\"A1\",\"T0006\",2026/09/13 19:00:00 -0700,\"CR\",10000,\"USD\",\"DR\",320\n"
    "\"SB\",\"T2\",\"A1\",\"T1107\",2026/09/13 20:00:00 -0700,\"DR\",1000,\"USD\",\"CR\",29\n"
    "\"SB\",\"T3\",\"A1\",\"T0200\",2026/09/13 21:00:00 -0700,\"CR\",150000,\"JPY\",\"\",\n"
    "\"SF\",\"USD\",10000,1000,29,320,2\n\"SC\",3\n\"RF\",\"USD\",10000,1000,29,320,2\n\"RF\",\"JPY\",150000,0,0,0,"
    "1\n\"RC\",3\n\"FF\",3\n";

} // namespace

TEST(FundFlow, GivesARefundsGrossAmountAndChecksTotalsAndBalances) {
    const auto records = read(fundFlow);
    EXPECT_EQ(shown(records),
              (Lines{"A1||42001|50.00|CNY||PAID|2026-09-14 10:00:00", "A1||42001|-0.30|CNY||PAID|2026-09-14 10:00:00",
                     "R1|R1|50301|-50.00|CNY|-30|REFUNDED|2026-09-14 11:00:00"}));
    EXPECT_EQ(records->at(1).kind, RowKind::Other);
    EXPECT_EQ(errorOf(read(replaced(fundFlow, "`1.0,`50.00", "`1.0,`51.00"))).details,
              (Lines{"收入金额", "51.00", "50.00", "1.00"}));
    const Error broken = errorOf(read(replaced(fundFlow, "`100.00", "`90.00")));
    EXPECT_EQ(broken.details, (Lines{"90.00", "100.00", "10.00"}));
    EXPECT_EQ(broken.line, 4);
}

TEST(AlipayAccount, ReadsEitherOrderAndIsHeldToItsSummary) {
    const std::string text = std::string(accountHead) + accountPaid + accountFee + accountTail;
    const Lines expected{"A1||2026A|100.00|CNY||PAID|2026-09-14 10:00:00",
                         "A1||2026A|-0.60|CNY||PAID|2026-09-14 10:00:01"};
    EXPECT_EQ(shown(read(encoded(text, "GB18030"))), expected);
    EXPECT_EQ(shown(read(std::string(accountHead) + accountFee + accountPaid + accountTail)),
              (Lines{expected[1], expected[0]}));
    const Folder folder;
    const auto zipped = [&](const std::string& income) {
        const std::string summary =
            "#支付宝账务汇总查询\n#-----账务汇总列表-----\n类型,收入笔数,收入金额（+元）,支出笔数,支出金额（-元）\n"
            "在线支付,1,100.00,0,0.00\n合计,1," +
            income + ",1,-0.60\n#-----列表结束-----\n";
        writeZip(folder.path("a.zip"), {{"0.csv", encoded(summary, "GB18030")}, {"1.csv", encoded(text, "GB18030")}});
        return readPath(folder.path("a.zip"));
    };
    EXPECT_EQ(shown(zipped("100.00")), expected);
    EXPECT_EQ(errorOf(zipped("250.00")).details, (Lines{"收入金额（+元）", "250.00", "100.00", "150.00"}));
}

TEST(UnionPay, ReadsFixedWidthsAcrossTheNewYear) {
    const Folder folder;
    const std::string name = "INN27010188ZM_8023";
    const Lines expected{"A1||771231233000|100.00|CNY|60|PAID|2026-12-31 23:30:00",
                         "A0|R1|770101100000|-100.00|CNY|-60|REFUNDED|2027-01-01 10:00:00",
                         "A2||770101110000|100.00|CNY|60|PAID|2027-01-01 11:00:00"};
    EXPECT_EQ(shown(readPath(folder.write(name, zmFile()))), expected);
    const std::string gbkName = encoded("淘书小店", "GB18030");
    EXPECT_EQ(shown(readPath(folder.write(name, "\uFEFF" + replaced(zmFile(), gbkName, "淘书小店")))), expected);
    EXPECT_EQ(errorOf(readPath(folder.write("renamed.txt", zmFile()))).code, ErrorCode::YearUnknown);
    const Error cut = errorOf(readPath(folder.write(name, zmFile().substr(0, zmFile().size() - 420))));
    EXPECT_EQ(std::pair(cut.code, cut.line), std::pair(ErrorCode::Misaligned, std::int64_t{3}));
}

TEST(UnionPay, IsHeldToItsReportLooseOrZipped) {
    const Folder folder;
    const std::string dispute = padded({{"E30", 3},
                                        {"00049992", 11},
                                        {"00049993", 11},
                                        {"190700", 6},
                                        {"0101120000", 10},
                                        {"", 19},
                                        {"000000010000", 12},
                                        {"4899", 4},
                                        {"07", 2},
                                        {"01", 2},
                                        {"190624", 6},
                                        {"1230100000", 10},
                                        {"1230", 4},
                                        {"000000010000", 12},
                                        {"C000000000060", 13},
                                        {"D000000009940", 13},
                                        {"", 184}});
    writeZip(folder.path("a.zip"),
             {{"INN27010188ZM_1", zmFile()}, {"INN27010188ZME_1", dispute}, {"RD201027010101_1", report("99.40")}});
    EXPECT_EQ(shown(readPath(folder.path("a.zip"))).front(), "||190624|-100.00|CNY|-60|PAID|2027-01-01 12:00:00");
    const auto loose = [&](const char* net) {
        return workflow::readRecords({{folder.write("RD2010", report(net)), folder.write("INN27010188ZM_1", zmFile())}},
                                     [](const Record&) {});
    };
    EXPECT_TRUE(must(loose("99.40")).totalsChecked);
    EXPECT_EQ(errorOf(loose("198.80")).details, (Lines{"总计 资金清算差额", "198.80", "99.40", "99.40"}));
    EXPECT_EQ(errorOf(readPath(folder.path("RD2010"))).code, ErrorCode::ArchiveWithoutTable);
}

TEST(Stripe, TakesSignsAsTheyAreAndChecksEachNet) {
    const std::string text = "balance_transaction_id,created_utc,currency,gross,fee,net,reporting_category,source_id,"
                             "payment_metadata[order_id]\n"
                             "t1,2026-09-14 02:00:00,usd,12.00,0.65,11.35,charge,ch_1,A1\nt2,2026-09-14 "
                             "03:00:00,usd,-2.00,0.00,-2.00,refund,re_1,A1\n"
                             "t3,2026-09-14 04:00:00,jpy,500,0,500,dispute_reversal,du_1,A0\n";
    EXPECT_EQ(shown(read(text)), (Lines{"A1||t1|12.00|USD|65|PAID|2026-09-14 10:00:00",
                                        "A1|re_1|t2|-2.00|USD|0|REFUNDED|2026-09-14 11:00:00",
                                        "A0|du_1|t3|500|JPY|0|REFUNDED|2026-09-14 12:00:00"}));
    EXPECT_EQ(errorOf(read(replaced(text, "11.35", "11.00"))).code, ErrorCode::NetMismatch);
    EXPECT_EQ(shown(read("id,Type,Source,Amount,Fee,Net,Currency,Created "
                         "(UTC)\nt1,charge,ch_1,\"12,00\",\"0,65\",\"11,35\",eur,2026-09-14 02:00\n")),
              Lines{"ch_1||t1|12.00|EUR|65|PAID|2026-09-14 10:00:00"});
}

TEST(Adyen, SettlesInTheNetCurrencyAndMustComeToZero) {
    EXPECT_EQ(shown(read(adyen)),
              (Lines{"A1||P1|52.00|EUR|50|PAID|2026-03-28 19:00:00", "A2||P2|11.60|EUR|20|PAID|2026-03-30 18:00:00",
                     "A1|R1|M3|-2.00|EUR|0|REFUNDED|2026-03-30 19:00:00", "|||-60.90|EUR|0|PAID|2026-03-30 20:00:00"}));
    EXPECT_EQ(errorOf(read(replaced(adyen, "60.9", "70.9"))).details, (Lines{"net EUR", "0", "-10.00", "10.00"}));
    const Error changed = errorOf(read(replaced(adyen, "Net Debit (NC)", "Net Debit")));
    EXPECT_EQ(std::pair(changed.code, changed.details.at(0)),
              std::pair(ErrorCode::MissingColumns, std::string("Net Debit (NC)")));
}

TEST(PayPal, CountsWhatMovedTheBalance) {
    EXPECT_EQ(
        shown(read(activity)),
        (Lines{"A1||T1|1000.00|USD|3000|PAID|2026-09-14 10:00:00", "A1||T1|1000.00|USD||PENDING|2026-09-14 10:00:00",
               "A1|T2|T2|-10.00|USD|-30|REFUNDED|2026-09-14 11:00:00", "||T3|-900.00|USD|0|PAID|2026-09-14 12:00:00"}));
    EXPECT_EQ(errorOf(read(replaced(activity, ",65.30", ",55.30"))).code, ErrorCode::BalanceBroken);
    EXPECT_EQ(errorOf(read(replaced(activity, "PDT", "IST"))).code, ErrorCode::UnknownZone);
    EXPECT_EQ(shown(read(encoded("Datum,Uhrzeit,Zeitzone,Beschreibung,Währung,Brutto,Entgelt,Netto,Guthaben,"
                                 "Transaktionscode,Rechnungsnummer\n"
                                 "03.04.2026,12:00:00,Europe/"
                                 "Berlin,Handyzahlung,EUR,\"1.200,50\",\"-0,50\",\"1.200,00\",\"1.300,00\",T1,A1\n",
                                 "UTF-8"))),
              Lines{"A1||T1|1200.50|EUR|50|PAID|2026-04-03 18:00:00"});
}

TEST(PayPal, KnowsItsFrenchWords) {
    EXPECT_EQ(shown(read("Date,Heure,Fuseau horaire,Type,État,Devise,Avant commission,Commission,Net,Numéro de "
                         "transaction,Numéro de facture,Impact sur le solde\n"
                         "14/09/2026,04:00:00,CEST,Remboursement de paiement,Terminé,EUR,\"-1 200,50\",\"0,50\",\"-1 "
                         "200,00\",T1,A1,Débit\n")),
              Lines{"A1|T1|T1|-1200.50|EUR|-50|REFUNDED|2026-09-14 10:00:00"});
}

TEST(PayPal, NamesTheRowAfterAGapWhicheverWayALongFileRuns) {
    Lines rows;
    for (int number = 1; number <= 9; ++number) {
        rows.push_back(std::format("09/13/2026,19:00:00,PDT,Payment,Completed,USD,{0},0,{0},T{0},A{0},{1}\n", number,
                                   number * (number + 1) / 2));
    }
    const auto inOrder = [&](std::initializer_list<int> numbers) {
        std::string text(activity, std::string_view(activity).find('\n') + 1);
        for (const int number : numbers) {
            text += rows.at(number - 1);
        }
        return read(text);
    };
    EXPECT_TRUE(inOrder({9, 8, 7, 6, 5, 4, 3, 2, 1}));
    EXPECT_TRUE(inOrder({1, 2, 3, 4, 5, 7, 6, 8, 9}));
    EXPECT_EQ(errorOf(inOrder({1, 2, 3, 4, 5, 7, 8, 9})).details, (Lines{"28.00", "22.00", "6.00"}));
    EXPECT_EQ(errorOf(inOrder({9, 8, 7, 6, 5, 3, 2, 1})).details, (Lines{"15.00", "11.00", "4.00"}));
}

TEST(PayPalSettlement, ReadsHundredthsAndChecksItsFooters) {
    EXPECT_EQ(shown(read(settlement)), (Lines{"A1||T1|100.00|USD|320|PAID|2026-09-14 10:00:00",
                                              "A1|T2|T2|-10.00|USD|-29|REFUNDED|2026-09-14 11:00:00",
                                              "A1||T3|1500|JPY||PAID|2026-09-14 12:00:00"}));
    EXPECT_EQ(errorOf(read(replaced(settlement, "\"DR\",1000", "\"DR\",1100"))).details,
              (Lines{"Gross debits USD", "10.00", "11.00", "1.00"}));
    const std::string whole = settlement;
    EXPECT_EQ(errorOf(read(whole.substr(0, whole.find("\"SF\"")))).code, ErrorCode::TrailerMissing);
}

} // namespace recondesk::test
