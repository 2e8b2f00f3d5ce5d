#include "Generator.h"

#include "domain/Record.h"

#include <unicode/unistr.h>

#include <algorithm>
#include <fstream>
#include <random>

namespace recondesk::bench {
namespace {

struct Row {
    std::uint64_t number;
    std::int64_t amount;
    std::int64_t fee;
    Instant time;
    bool refund;
    const char* status = "SUCCESS";

    std::string tradeNo() const { return tradeNumbered(number); }
    std::string refundNo() const { return refund ? 'R' + std::to_string(900'000'000'000 + number) : ""; }
    std::string serial() const { return "4200002815202609" + std::to_string(140'000'000'000 + number * 104'729); }
};

std::string yuan(std::int64_t minor) {
    return Money{minor, {}}.text();
}

std::string gbk(const char* text) {
    const auto wide = icu::UnicodeString::fromUTF8(text);
    std::string bytes(static_cast<std::size_t>(wide.length()) * 4, '\0');
    bytes.resize(wide.extract(0, wide.length(), bytes.data(), bytes.size(), "GB18030"));
    return bytes;
}

struct Totals {
    std::array<std::int64_t, 2> rows{};
    std::array<std::int64_t, 2> amounts{};
    std::int64_t fees = 0;

    explicit Totals(const std::vector<Row>& all) {
        for (const Row& row : all) {
            ++rows.at(row.refund ? 1 : 0);
            amounts.at(row.refund ? 1 : 0) += row.amount;
            fees += row.fee;
        }
    }
};

void writePlain(std::ofstream out, const std::vector<Row>& rows, bool withFees, const Calendar& calendar) {
    out << "trade_no,refund_no,channel_trade_no,direction,amount,currency,fee,status,time\n";
    for (const Row& row : rows) {
        out << row.tradeNo() << ',' << row.refundNo() << ',' << row.serial() << (row.refund ? ",out," : ",in,")
            << yuan(row.amount) << ",CNY," << (withFees ? yuan(row.fee) : "") << ',' << row.status << ','
            << calendar.localText(row.time) << '\n';
    }
}

void writeWeChat(std::ofstream out, const std::vector<Row>& rows, const Calendar& calendar) {
    out << "\xEF\xBB\xBF交易时间,公众账号ID,商户号,特约商户号,设备号,微信订单号,商户订单号,用户标识,交易类型,交易状态,"
           "付款银行,"
           "货币种类,应结订单金额,代金券金额,微信退款单号,商户退款单号,退款金额,充值券退款金额,退款类型,退款状态,"
           "商品名称,"
           "商户数据包,手续费,费率,订单金额,申请退款金额,费率备注\r\n";
    for (const Row& row : rows) {
        const std::string paid = yuan(row.refund ? 0 : row.amount);
        const std::string back = yuan(row.refund ? row.amount : 0);
        out << '`' << calendar.localText(row.time) << ",`wx0000000000000001,`1900000001,`0,`,`" << row.serial() << ",`"
            << row.tradeNo() << ",`oAbCdEfGhIjKlMnOpQrStUvWxYz01,`JSAPI,`" << (row.refund ? "REFUND" : "SUCCESS")
            << ",`OTHERS,`CNY,`" << paid << ",`0.00,`0,`" << (row.refund ? row.refundNo() : "0") << ",`" << back
            << ",`0.00,`" << (row.refund ? "ORIGINAL,`SUCCESS" : ",`") << ",`燕麦拿铁（大杯）,`,`" << yuan(row.fee)
            << "000,`0.60%,`" << paid << ",`" << back << ",`\r\n";
    }
    const Totals totals(rows);
    const std::string paid = yuan(totals.amounts[0]);
    const std::string back = yuan(totals.amounts[1]);
    out << "总交易单数,应结订单总金额,退款总金额,充值券退款总金额,手续费总金额,订单总金额,申请退款总金额\r\n`"
        << rows.size() << ",`" << paid << ",`" << back << ",`0.00,`" << yuan(totals.fees) << ",`" << paid << ",`"
        << back << "\r\n";
}

void writeAlipay(std::ofstream out, const std::vector<Row>& rows, const Calendar& calendar) {
    out << gbk(
        "#支付宝业务明细查询\r\n#账号：[20880000000000000156]\r\n#------业务明细列表------\r\n支付宝交易号,商户订单号,"
        "业务类型,"
        "商品名称,创建时间,完成时间,门店编号,门店名称,操作员,终端号,对方账户,订单金额（元）,商家实收（元）,"
        "支付宝红包（元）,"
        "集分宝（元）,支付宝优惠（元）,商家优惠（元）,券核销金额（元）,券名称,商家红包消费金额（元）,卡消费金额（元）,"
        "退款批次号/请求号,服务费（元）,分润（元）,备注\r\n");
    const std::array kinds{gbk("\t,交易\t,燕麦拿铁（大杯）,"), gbk("\t,退款\t,燕麦拿铁（大杯）,")};
    const std::string shop = gbk(",S001\t,人民路店\t,\t,\t,*某(138****0000)\t,");
    for (const Row& row : rows) {
        const std::string amount = yuan(row.refund ? -row.amount : row.amount);
        const std::string time = calendar.localText(row.time);
        out << row.serial() << "\t," << row.tradeNo() << kinds.at(row.refund ? 1 : 0) << time << ',' << time << shop
            << amount << ',' << amount << ",0.00,0.00,0.00,0.00,0.00,,0.00\t,0.00," << row.refundNo() << "\t,"
            << yuan(-row.fee) << ",0.00,\r\n";
    }
    const Totals totals(rows);
    out << gbk("#------业务明细列表结束------\r\n#交易合计：") << totals.rows[0] << gbk("笔，商家实收共")
        << yuan(totals.amounts[0]) << gbk("元，商家优惠共0.00元\r\n#退款合计：") << totals.rows[1]
        << gbk("笔，商家实收退款共") << yuan(-totals.amounts[1]) << gbk("元，商家优惠退款共0.00元\r\n");
}

void plantFault(std::size_t kind, PerSource<std::vector<Row>>& rows) {
    Row& ledger = rows[Source::Ledger].back();
    switch (kind % 8) {
    case 0:
        ledger.amount += 20;
        break;
    case 1:
        ledger.fee += 1;
        break;
    case 2:
        ledger.status = "PENDING";
        break;
    case 3:
        ledger.status = "CAPTURED";
        break;
    case 4:
        ledger.time -= secondsPerDay;
        break;
    case 5:
        rows[Source::Ledger].pop_back();
        break;
    case 6:
        rows[Source::Channel].pop_back();
        break;
    default:
        rows[Source::Channel].push_back(rows[Source::Channel].back());
    }
}

} // namespace

Day dayNumbered(int day) {
    return Day::fromDate(2026, 9, 14).value() + day;
}

std::string tradeNumbered(std::uint64_t number) {
    return "T20260914" + std::to_string(100'000'000'000 + number * 7919);
}

void generateDay(const std::filesystem::path& folder, std::size_t trades, std::size_t faultEvery, int day,
                 Bills bills) {
    const Calendar calendar = Calendar::inZone("Asia/Shanghai").value();
    const Instant midnight = calendar.startOf(dayNumbered(day));
    std::mt19937_64 random(trades + day);
    PerSource<std::vector<Row>> rows;
    std::size_t faults = 0;
    for (std::size_t number = 0; number < trades; ++number) {
        const auto amount = static_cast<std::int64_t>(100 + random() % 200'000);
        const bool refund = random() % 50 == 0;
        const Row row{day * trades + number, amount, amount * (refund ? -6 : 6) / 1000,
                      midnight + static_cast<Instant>(100 + random() % (secondsPerDay - 200)), refund};
        for (std::vector<Row>& source : rows.values) {
            source.push_back(row);
        }
        if (number % faultEvery == 0) {
            plantFault(faults++, rows);
        }
    }
    for (const Source source : allSources) {
        std::ranges::shuffle(rows[source], random);
        writePlain(std::ofstream(folder / (std::string(codeOf(source)) + ".csv")), rows[source],
                   source != Source::Upstream, calendar);
    }
    if (bills == Bills::With) {
        writeWeChat(std::ofstream(folder / "wechat.csv"), rows[Source::Channel], calendar);
        writeAlipay(std::ofstream(folder / "alipay.csv"), rows[Source::Channel], calendar);
    }
}

} // namespace recondesk::bench
