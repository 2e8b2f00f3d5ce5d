#include "Statements.h"

#include <xlsxwriter.h>

#include <format>
#include <fstream>

namespace recondesk::bench {
namespace {

std::string major(std::int64_t minor) {
    return std::format("{}{}.{:02}", minor < 0 ? "-" : "", std::abs(minor) / 100, std::abs(minor) % 100);
}

/// The trade of that number, with the sums up to it.
struct Trade {
    int number = -1;
    std::int64_t gross = 0;
    std::int64_t fee = 0;
    std::int64_t allGross = 0;
    std::int64_t allNet = 0;

    void advance() {
        gross = 100 + std::int64_t{++number} * 7919 % 150'000;
        fee = gross * 6 / 1000;
        allGross += gross;
        allNet += net();
    }
    std::int64_t net() const { return gross - fee; }
    int count() const { return number + 1; }
    std::string order() const { return std::format("T20260914{:010}", std::int64_t{number} * 48'271 % 2'147'483'647); }
    std::string serial() const { return std::format("42000020260914{:014}", std::int64_t{number} * 16'807); }
    int second() const { return number % 86'400; }
    std::string clock() const {
        return std::format("{:02}:{:02}:{:02}", second() / 3600, second() / 60 % 60, second() % 60);
    }
    std::string time() const { return "2026-09-14 " + clock(); }
};

using Text = std::function<std::string(const Trade&)>;

Statement text(std::string name, std::string file, const std::string& head, const Text& row, const Text& tail = {},
               bool isText = true) {
    return {std::move(name), std::move(file), isText, [=](const std::string& path, int rows) {
                std::ofstream out(path, std::ios::binary);
                out << head;
                Trade trade;
                while (trade.count() < rows) {
                    trade.advance();
                    out << row(trade);
                }
                out << (tail ? tail(trade) : "");
            }};
}

void writeWorkbook(const std::string& path, int rows) {
    lxw_workbook* book = workbook_new(path.c_str());
    lxw_worksheet* sheet = workbook_add_worksheet(book, nullptr);
    lxw_format* asTime = workbook_add_format(book);
    format_set_num_format(asTime, "yyyy-mm-dd hh:mm:ss");
    for (lxw_col_t column = 0; const char* name : {"商户订单号", "渠道流水号", "交易金额（元）", "手续费", "币种",
                                                   "状态", "交易时间", "备注"}) {
        worksheet_write_string(sheet, 0, column++, name, nullptr);
    }
    for (Trade trade; trade.count() < rows;) {
        trade.advance();
        const auto row = static_cast<lxw_row_t>(trade.count());
        worksheet_write_string(sheet, row, 0, trade.order().c_str(), nullptr);
        worksheet_write_string(sheet, row, 1, trade.serial().c_str(), nullptr);
        worksheet_write_number(sheet, row, 2, static_cast<double>(trade.gross) / 100, nullptr);
        worksheet_write_number(sheet, row, 3, static_cast<double>(trade.fee) / 100, nullptr);
        worksheet_write_string(sheet, row, 4, "CNY", nullptr);
        worksheet_write_string(sheet, row, 5, "已支付", nullptr);
        worksheet_write_number(sheet, row, 6, 46'279 + trade.second() / 86'400.0, asTime);
        worksheet_write_string(sheet, row, 7, "会员充值", nullptr);
    }
    workbook_close(book);
}

std::vector<Statement> chineseBills() {
    return {
        text(
            "WeChat Pay trade bill", "wechat.csv",
            "交易时间,公众账号ID,商户号,特约商户号,设备号,微信订单号,商户订单号,用户标识,交易类型,交易状态,付款银行,"
            "货币种类,应结订单金额,代金券金额,商品名称,商户数据包,手续费,费率,订单金额,费率备注\r\n",
            [](const Trade& t) {
                return std::format("`{},`wx2421b1c4370ec43b,`10000100,`0,`,`{},`{},`oUpF8uMuAJO_M2pxb1Q9zNjWeS6o,`"
                                   "JSAPI,`SUCCESS,`CMB_CREDIT,`CNY,`{},`0.00,`会员充值,`,`{}000,`0.60%,`{},`\r\n",
                                   t.time(), t.serial(), t.order(), major(t.gross), major(t.fee), major(t.gross));
            },
            [](const Trade& t) {
                return std::format("总交易单数,应结订单总金额,手续费总金额,订单总金额\r\n`{0},`{1},`{2},`{1}\r\n",
                                   t.count(), major(t.allGross), major(t.allGross - t.allNet));
            }),
        text(
            "WeChat Pay fund flow", "fund.csv",
            "记账时间,微信支付业务单号,资金流水单号,业务名称,业务类型,收支类型,收支金额(元),账户结余(元),"
            "资金变更提交申请人,备注,业务凭证号\r\n",
            [](const Trade& t) {
                return std::format("`{0},`{1},`{1},`交易,`交易,`收入,`{2},`{3},`system,`,`{4}\r\n", t.time(),
                                   t.serial(), major(t.gross), major(t.allGross), t.order());
            },
            [](const Trade& t) {
                return std::format("资金流水总笔数,收入笔数,收入金额,支出笔数,支出金额\r\n`{0},`{0},`{1},`0,`0.00\r\n",
                                   t.count(), major(t.allGross));
            }),
        text(
            "Alipay 账务明细", "account.csv",
            "#支付宝账务明细查询\r\n账务流水号,业务流水号,商户订单号,商品名称,发生时间,对方账号,收入金额（+元）,"
            "支出金额（-元）,账户余额（元）,交易渠道,业务类型,备注\r\n",
            [](const Trade& t) {
                return std::format("{:015}\t,{}\t,{}\t,会员充值,{},**明(138****0000)\t,{},0.00,{},支付宝,在线支付,\r\n",
                                   t.number, t.serial(), t.order(), t.time(), major(t.gross), major(t.allGross));
            },
            [](const Trade& t) {
                return std::format("#列表结束\r\n#支出合计：0笔，共0.00元\r\n#收入合计：{}笔，共{}元\r\n", t.count(),
                                   major(t.allGross));
            }),
        text("UnionPay ZM", "INN26091488ZM_1", "",
             [](const Trade& t) {
                 std::string clock = t.clock();
                 std::erase(clock, ':');
                 return std::format("S22 {:11} {:11} 190624 0914{} {:19} {:012} 4899 07 {:.21} 01 {:32} 01 {:17} "
                                    "D{:012} C{:012} 0001 {:15} 01 {:389}\r\n",
                                    "00049992", "00049993", clock, "6226****0048", t.gross, t.serial(), t.order(), "",
                                    t.fee, t.net(), "", "");
             }),
    };
}

std::vector<Statement> internationalReports() {
    return {
        text("Stripe", "stripe.csv",
             "\"balance_transaction_id\",\"created_utc\",\"available_on_utc\",\"currency\",\"gross\",\"fee\",\"net\","
             "\"reporting_category\",\"description\",\"payment_metadata[order_id]\"\n",
             [](const Trade& t) {
                 return std::format(
                     R"("txn_{}","{}","2026-09-16 00:00:00","usd","{}","{}","{}","charge","Membership","{}")"
                     "\n",
                     t.serial(), t.time(), major(t.gross), major(t.fee), major(t.net()), t.order());
             }),
        text(
            "Adyen", "adyen.csv",
            "Company Account,Merchant Account,Psp Reference,Merchant Reference,Payment Method,Creation "
            "Date,TimeZone,Type,Modification Reference,Gross Currency,"
            "Gross Debit (GC),Gross Credit (GC),Exchange Rate,Net Currency,Net Debit (NC),Net Credit (NC),Commission "
            "(NC),Payment Method Variant,Batch Number\n",
            [](const Trade& t) {
                return std::format("Company,CompanyCOM,{0:016},{1},visa,{2},CEST,Settled,{0:016},EUR,,{3},1,EUR,,{4},{"
                                   "5},visadebit,238\n",
                                   t.number, t.order(), t.time(), major(t.gross), major(t.net()), major(t.fee));
            },
            [](const Trade& t) {
                return std::format("Company,CompanyCOM,,,,{},CEST,MerchantPayout,TX1XT,,,,,EUR,{},,,,238\n", t.time(),
                                   major(t.allNet));
            }),
        text(
            "PayPal activity", "paypal.csv",
            R"("Date","Time","TimeZone","Name","Type","Status","Currency","Gross","Fee","Net","From Email Address","Transaction ID","Invoice Number","Balance")"
            "\n",
            [](const Trade& t) {
                const auto grouped = [](std::int64_t minor) {
                    std::string text = major(minor);
                    for (auto at = std::ssize(text) - 6; at > 0; at -= 3) {
                        text.insert(at, 1, ',');
                    }
                    return text;
                };
                return std::format(
                    R"("09/14/2026","{}","PDT","A Customer","Express Checkout Payment","Completed","USD","{}","{}","{}","customer@example.com","{:017}","{}","{}")"
                    "\n",
                    t.clock(), grouped(t.gross), major(-t.fee), grouped(t.net()), t.number, t.order(),
                    grouped(t.allNet));
            }),
        text(
            "PayPal STL", "stl.csv",
            R"("CH","Transaction ID","Invoice ID","Transaction Event Code","Transaction Initiation Date","Transaction Completion Date","Transaction Debit or Credit",)"
            R"("Gross Transaction Amount","Gross Transaction Currency","Fee Debit or Credit","Fee Amount","Fee Currency","Consumer ID")"
            "\n",
            [](const Trade& t) {
                return std::format(
                    R"("SB","{0:017}","{1}","T0006",2026/09/14 {2} -0700,2026/09/14 {2} -0700,"CR",{3},"USD","DR",{4},"USD","customer@example.com")"
                    "\n",
                    t.number, t.order(), t.clock(), t.gross, t.fee);
            },
            [](const Trade& t) {
                return std::format("\"RF\",\"USD\",{},0,0,{},{}\n\"RC\",{}\n", t.allGross, t.allGross - t.allNet,
                                   t.count(), t.count());
            }),
        text(
            "camt.053", "camt.xml",
            "<Document><BkToCstmrStmt><Stmt><Bal><Tp><CdOrPrtry><Cd>OPBD</Cd></CdOrPrtry></Tp><Amt "
            "Ccy='EUR'>0</Amt><CdtDbtInd>CRDT</CdtDbtInd></Bal>\n",
            [](const Trade& t) {
                return std::format("<Ntry><Amt "
                                   "Ccy='EUR'>{}</Amt><CdtDbtInd>CRDT</CdtDbtInd><Sts>BOOK</"
                                   "Sts><BookgDt><Dt>2026-09-14</Dt></BookgDt><AcctSvcrRef>{}</AcctSvcrRef>"
                                   "<NtryDtls><TxDtls><Refs><EndToEndId>{}</EndToEndId></"
                                   "Refs><RmtInf><Ustrd>Membership</Ustrd></RmtInf></TxDtls></NtryDtls></Ntry>\n",
                                   major(t.gross), t.serial(), t.order());
            },
            [](const Trade& t) {
                return std::format(
                    "<Bal><Tp><CdOrPrtry><Cd>CLBD</Cd></CdOrPrtry></Tp><Amt "
                    "Ccy='EUR'>{}</Amt><CdtDbtInd>CRDT</CdtDbtInd></Bal></Stmt></BkToCstmrStmt></Document>",
                    major(t.allGross));
            },
            false),
        text(
            "MT940", "bank.sta", ":20:X\r\n:25:100/200\r\n:28C:1\r\n:60F:C260913EUR0,\r\n",
            [](const Trade& t) {
                return std::format(
                    ":61:2609140914C{},{:02}NTRFNONREF//{:016}\r\n:86:166?00GUTSCHRIFT?20EREF+{}?21SVWZ+Beitrag\r\n",
                    t.gross / 100, t.gross % 100, t.number, t.order());
            },
            [](const Trade& t) {
                return std::format(":62F:C260914EUR{},{:02}\r\n", t.allGross / 100, t.allGross % 100);
            },
            false),
    };
}

} // namespace

std::vector<Statement> statements() {
    std::vector<Statement> all{
        text("Plain layout", "plain.csv",
             "trade_no,refund_no,channel_trade_no,direction,amount,currency,fee,status,time\n",
             [](const Trade& t) {
                 return std::format("{},,{},in,{},CNY,{},PAID,{}\n", t.order(), t.serial(), major(t.gross),
                                    major(t.fee), t.time());
             }),
        text("CSV from Excel", "excel.csv", "商户订单号,渠道流水号,交易金额（元）,手续费,状态,交易时间\r\n",
             [](const Trade& t) {
                 return std::format("{},{},{},{},已支付,2026/9/14 {:.5}\r\n", t.order(), t.serial(), major(t.gross),
                                    major(t.fee), t.clock());
             }),
        text("Fixed width", "fixed.txt",
             std::format("{:20}{:30}{:12}{:8}{:19}\n", "ref", "serial", "sum", "status", "time"),
             [](const Trade& t) {
                 return std::format("{:20}{:30}{:>12}{:8}{}\n", t.order(), t.serial(), major(t.gross), "PAID",
                                    t.time());
             }),
    };
    all.append_range(chineseBills());
    all.append_range(internationalReports());
    all.push_back(text(
        "JSON Lines", "ledger.jsonl", "",
        [](const Trade& t) {
            return std::format(R"({{"order_no":"{}","txn_id":"{}","amount":{},"status":"PAID","paid_at":"{}"}})"
                               "\n",
                               t.order(), t.serial(), major(t.gross), t.time());
        },
        {}, false));
    all.push_back(text(
        "XML records", "ledger.xml", "<orders>\n",
        [](const Trade& t) {
            return std::format("<order><order_no>{}</order_no><txn_id>{}</txn_id><amount>{}</amount><status>PAID</"
                               "status><time>{}</time></order>\n",
                               t.order(), t.serial(), major(t.gross), t.time());
        },
        [](const Trade&) { return "</orders>\n"; }, false));
    all.push_back({"XLSX", "ledger.xlsx", false, writeWorkbook});
    return all;
}

} // namespace recondesk::bench
