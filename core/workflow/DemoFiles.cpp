#include "workflow/DemoFiles.h"

#include "domain/Vectors.h"

#include <algorithm>
#include <array>
#include <random>
#include <span>

// A coffee chain takes WeChat Pay and Alipay. In the second week it moves WeChat Pay to a new gateway, which for four
// days writes a new status word into the ledger and delivers the evening's receipts after midnight. The ledger is
// exported again once that is mended, and the team works off the other slips. The last three days, a long weekend, are
// clean.
namespace recondesk::workflow {
namespace {

constexpr int switchDay = 6;
constexpr int mendedDay = 10;
constexpr std::int64_t hour = 3600;

struct Row {
    std::string tradeNo;
    std::string refundNo;
    std::string serial;
    std::int64_t amount = 0;
    std::int64_t fee = 0;
    std::string status;
    Instant time = 0;
    std::string_view product;
};

using Rows = PerSource<std::vector<Row>>;

std::string yuan(std::int64_t minor) {
    return Money{minor, {}}.text();
}

std::string compact(Day day) {
    std::string text = day.text();
    std::erase(text, '-');
    return text;
}

std::string line(std::initializer_list<std::string_view> cells, std::string_view prefix = "") {
    std::string text;
    for (const std::string_view cell : cells) {
        text.append(prefix).append(cell) += ',';
    }
    text.back() = '\n';
    return text;
}

std::string plainFile(const std::vector<Row>& rows, const Calendar& calendar, bool withFees) {
    std::string text = "trade_no,refund_no,channel_trade_no,amount,fee,status,time,product\n";
    for (const Row& row : rows) {
        text += line({row.tradeNo, row.refundNo, withFees ? row.serial : "", yuan(row.amount),
                      withFees ? yuan(row.fee) : "", row.status, calendar.localText(row.time), row.product});
    }
    return text;
}

struct Totals {
    std::array<std::int64_t, 2> count{};
    std::array<std::int64_t, 2> amount{};
    std::int64_t fee = 0;

    /// True for a refund.
    bool add(const Row& row) {
        const std::size_t kind = row.refundNo.empty() ? 0 : 1;
        ++count.at(kind);
        amount.at(kind) += row.amount;
        fee += row.fee;
        return kind == 1;
    }
};

std::string weChatBill(const std::vector<Row>& rows, const Calendar& calendar) {
    std::string text =
        "交易时间,公众账号ID,商户号,特约商户号,设备号,微信订单号,商户订单号,用户标识,交易类型,交易状态,付款银行,"
        "货币种类,"
        "应结订单金额,代金券金额,微信退款单号,商户退款单号,退款金额,充值券退款金额,退款类型,退款状态,商品名称,"
        "商户数据包,手续费,费率,订单金额,申请退款金额,费率备注\n";
    Totals totals;
    for (const Row& row : rows) {
        const bool refund = totals.add(row);
        const std::string paid = yuan(refund ? 0 : row.amount);
        const std::string back = yuan(refund ? row.amount : 0);
        // clang-format off
        text += line({calendar.localText(row.time), "wxdemo000000000001", "1900000001", "0", "", row.serial, row.tradeNo,
                      "oDemoCustomer", "JSAPI", refund ? "REFUND" : "SUCCESS", "OTHERS", "CNY", paid, "0.00",
                      refund ? "503" + row.serial.substr(3) : "0", refund ? row.refundNo : "0", back, "0.00",
                      refund ? "ORIGINAL" : "", refund ? "SUCCESS" : "", row.product, "", yuan(row.fee) + "000", "0.60%",
                      paid, back, ""}, "`");
        // clang-format on
    }
    const std::string paid = yuan(totals.amount[0]);
    const std::string back = yuan(totals.amount[1]);
    return text + "总交易单数,应结订单总金额,退款总金额,充值券退款总金额,手续费总金额,订单总金额,申请退款总金额\n" +
           line({std::to_string(rows.size()), paid, back, "0.00", yuan(totals.fee) + "000", paid, back}, "`");
}

std::string alipayBill(const std::vector<Row>& rows, const Calendar& calendar) {
    std::string text =
        "#支付宝业务明细查询\n#账号：[20880000000000000156]\n#--------业务明细列表--------\n"
        "支付宝交易号,商户订单号,业务类型,商品名称,创建时间,完成时间,门店编号,门店名称,操作员,终端号,对方账户,"
        "订单金额（元）,商家实收（元）,支付宝红包（元）,集分宝（元）,支付宝优惠（元）,商家优惠（元）,券核销金额（元）,"
        "券名称,商家红包消费金额（元）,卡消费金额（元）,退款批次号/请求号,服务费（元）,分润（元）,备注\n";
    Totals totals;
    for (const Row& row : rows) {
        const bool refund = totals.add(row);
        const std::string amount = yuan(refund ? -row.amount : row.amount);
        const std::string time = calendar.localText(row.time);
        // clang-format off
        text += line({row.serial + '\t', row.tradeNo + '\t', refund ? "退款\t" : "交易\t", row.product, time, time, "\t", "\t",
                      "\t", "\t", "\t", amount, amount, "0.00", "0.00", "0.00", "0.00", "0.00", "", "0.00\t", "0.00",
                      row.refundNo + '\t', yuan(-row.fee), "0.00", ""});
        // clang-format on
    }
    return text + "#--------业务明细列表结束--------\n#交易合计：" + std::to_string(totals.count[0]) +
           "笔，商家实收共" + yuan(totals.amount[0]) + "元，商家优惠共0.00元\n#退款合计：" +
           std::to_string(totals.count[1]) + "笔，商家实收退款共" + yuan(-totals.amount[1]) +
           "元，商家优惠退款共0.00元\n";
}

/// One feed's rows, day by day.
class Shop {
public:
    Shop(DemoChannel channel, Day first, const Calendar& calendar)
        : m_channel(channel), m_first(first), m_calendar(calendar), m_random(static_cast<unsigned>(channel) + 1) {
        for (int day = 0; day < demoDays; ++day) {
            trade(day);
        }
    }

    Rows& on(int day) { return m_days.at(day); }

    /// A payment in the middle of the day's rows, which no other slip has.
    Row& pick(int day, Source source, std::size_t which) { return on(day)[source].at(100 + 37 * which); }
    void drop(int day, Source source, std::size_t which) { pick(day, source, which).tradeNo.clear(); }

    DemoRun run(int day, int runOn, int days = 1) const {
        Rows rows;
        for (const Rows& ofDay : std::span(m_days).subspan(day, days)) {
            for (const Source source : allSources) {
                append(rows[source], ofDay[source]);
            }
        }
        for (std::vector<Row>& source : rows.values) {
            std::erase_if(source, [](const Row& row) { return row.tradeNo.empty(); });
            std::ranges::stable_sort(source, {}, &Row::time);
        }
        const DayRange range{m_first + day, m_first + day + (days - 1)};
        const std::string date = compact(range.from) + (days > 1 ? '_' + compact(range.to) : "");
        const bool weChat = m_channel == DemoChannel::WeChat;
        const std::string ending =
            (weChat ? "-wechat-" : "-alipay-") + date + (runOn > day + days ? "-v2.csv" : ".csv");
        const DemoFile bill =
            weChat ? DemoFile{"1900000001_ALL_" + date + ".csv", weChatBill(rows[Source::Channel], m_calendar)}
                   : DemoFile{"20880000000000000156_" + date + "_业务明细.csv",
                              alipayBill(rows[Source::Channel], m_calendar)};
        return {m_channel,
                range,
                m_first + runOn,
                {{DemoFile{"ledger" + ending, plainFile(rows[Source::Ledger], m_calendar, true)}, bill,
                  DemoFile{"orders" + ending, plainFile(rows[Source::Upstream], m_calendar, false)}}}};
    }

private:
    std::int64_t below(std::int64_t limit) { return static_cast<std::int64_t>(m_random() % limit); }

    Row payment(int day, std::int64_t number, Instant second) {
        constexpr auto products = std::to_array<std::pair<std::string_view, std::int64_t>>({{"拿铁", 3200},
                                                                                            {"美式咖啡", 2600},
                                                                                            {"燕麦澳白", 3600},
                                                                                            {"手冲咖啡豆 250g", 9800},
                                                                                            {"挂耳礼盒", 15900},
                                                                                            {"早餐套餐", 4250},
                                                                                            {"会员充值", 30000}});
        const auto& [product, price] = products.at(below(std::ssize(products)));
        const std::int64_t amount = price * (1 + below(3));
        const bool weChat = m_channel == DemoChannel::WeChat;
        const std::string date = compact(m_first + day);
        return {.tradeNo = (weChat ? "W" : "A") + date + std::to_string(10'000 + number),
                .serial = (weChat ? "4200002815" + date : date + "2200141688") +
                          std::to_string(1'000'000'000 + below(1 << 30)),
                .amount = amount,
                .fee = (amount * 6 + 500) / 1000,
                .status = "PAID",
                .time = m_calendar.startOf(m_first + day) + second,
                .product = product};
    }

    void addEverywhere(int day, const Row& row) {
        for (std::vector<Row>& source : on(day).values) {
            source.push_back(row);
        }
    }

    void trade(int day) {
        const bool weChat = m_channel == DemoChannel::WeChat;
        const std::int64_t payments = (weChat ? 1400 : 800) + below(300);
        for (std::int64_t number = 0; number < payments; ++number) {
            addEverywhere(day, payment(day, number, 7 * hour + number * 15 * hour / payments));
        }
        for (std::size_t index = 3; index < 90; index += 7) {
            Row refund = on(day)[Source::Ledger].at(index);
            refund.refundNo = "R" + refund.tradeNo.substr(1);
            refund.fee = -refund.fee;
            refund.status = "REFUNDED";
            refund.time += hour;
            addEverywhere(day, refund);
        }
        // The new gateway's receipts lag: the channel dates these in the next day's bill.
        const std::int64_t late = weChat && day >= switchDay && day < mendedDay - 1 ? 3 + below(3) : 0;
        for (std::int64_t number = 0; number < late; ++number) {
            Row row = payment(day, payments + number, 23 * hour + 1800 + below(1500));
            on(day)[Source::Ledger].push_back(row);
            on(day)[Source::Upstream].push_back(row);
            row.time = m_calendar.startOf(m_first + day + 1) + 120 + below(900);
            m_lateReceipts.emplace_back(day + 1, row);
        }
        for (const auto& [billDay, row] : m_lateReceipts) {
            if (billDay == day) {
                on(day)[Source::Channel].push_back(row);
            }
        }
    }

    DemoChannel m_channel;
    Day m_first;
    const Calendar& m_calendar;
    std::mt19937 m_random;
    std::array<Rows, demoDays> m_days;
    std::vector<std::pair<int, Row>> m_lateReceipts;
};

void plantSlips(Shop& weChat, Shop& alipay) {
    using enum Source;
    weChat.pick(switchDay + 1, Ledger, 0).amount -= 20;
    weChat.pick(switchDay + 1, Ledger, 1).fee += 5;
    weChat.drop(switchDay + 2, Ledger, 2);
    weChat.drop(switchDay + 2, Channel, 3);
    weChat.pick(switchDay + 3, Ledger, 4).status = "PENDING";
    weChat.pick(switchDay + 3, Ledger, 5).status = "PENDING";
    weChat.pick(switchDay + 3, Ledger, 6).amount *= 100;
    Row secondCharge = weChat.pick(switchDay + 3, Channel, 7);
    secondCharge.serial.back() = secondCharge.serial.back() == '0' ? '1' : '0';
    secondCharge.time += 40;
    weChat.on(switchDay + 3)[Channel].push_back(secondCharge);

    alipay.pick(2, Ledger, 0).amount += 900;
    alipay.drop(switchDay + 2, Ledger, 1);
    alipay.pick(switchDay + 3, Upstream, 2).amount -= 500;
    const Row bookedTwice = alipay.pick(switchDay + 3, Ledger, 3);
    alipay.on(switchDay + 3)[Ledger].push_back(bookedTwice);
}

/// The gateway's own word for a paid order, on some of the day's payments.
Shop withNewStatusWord(Shop shop) {
    for (int day = switchDay; day < mendedDay; ++day) {
        std::vector<Row>& ledger = shop.on(day)[Source::Ledger];
        for (std::size_t index = 500; index < 1400; index += 61 + day) {
            ledger.at(index).status = "CAPTURED";
        }
    }
    return shop;
}

/// The statement's download broke off.
Shop withStatementCutShort(Shop shop, int day) {
    shop.on(day)[Source::Channel].resize(120);
    return shop;
}

} // namespace

DemoStory demoStory(Day first, const Calendar& calendar) {
    Shop weChat(DemoChannel::WeChat, first, calendar);
    Shop alipay(DemoChannel::Alipay, first, calendar);
    const Shop alipayAsItShouldBe = alipay;
    plantSlips(weChat, alipay);
    const Shop afterSwitch = withNewStatusWord(weChat);

    std::vector<DemoRun> story;
    for (int day = 0; day < demoBusyDays; ++day) {
        story.push_back(afterSwitch.run(day, day + 1));
        if (day == mendedDay + 1) {
            story.push_back(withStatementCutShort(alipay, day).run(day, day + 1));
        }
        story.push_back(alipay.run(day, day + 1));
        if (day == 3) {
            story.push_back(alipayAsItShouldBe.run(2, day + 1));
        }
        // The corrected exports come one a day, and the last is still to come.
        if (const int corrected = day - mendedDay - 1 + switchDay; corrected >= switchDay) {
            story.push_back(weChat.run(corrected, day + 1));
        }
    }
    // Days that are run in one step close together, so one fix cleans them all.
    constexpr int weekend = demoDays - demoBusyDays;
    return {std::move(story),
            weChat.run(mendedDay - 1, demoBusyDays),
            {weChat.run(demoBusyDays, demoDays, weekend), alipay.run(demoBusyDays, demoDays, weekend)}};
}

} // namespace recondesk::workflow
