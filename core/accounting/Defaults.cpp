#include "accounting/Defaults.h"

#include <algorithm>

namespace recondesk::accounting {
namespace {

struct DefaultAccount {
    const char* code;
    const char* name;
    std::optional<AccountRole> role;
};

constexpr auto defaultAccounts = std::to_array<DefaultAccount>({
    {"101299", "其他货币资金-在途资金", AccountRole::InTransit},
    {"1122", "应收账款"},
    {"122101", "其他应收款-暂付款", AccountRole::SuspenseOut},
    {"1901", "待处理财产损溢"},
    {"224101", "其他应付款-暂收款", AccountRole::SuspenseIn},
    {"600101", "主营业务收入", AccountRole::Sales},
    {"600102", "主营业务收入-销售退回", AccountRole::Refunds},
    {"6301", "营业外收入", AccountRole::Gain},
    {"6602", "管理费用", AccountRole::Loss},
    {"660301", "财务费用-手续费", AccountRole::Fees},
    {"6901", "以前年度损益调整", AccountRole::PriorYear},
});

} // namespace

Settings defaultSettings() {
    Settings settings;
    for (const auto& [code, name, role] : defaultAccounts) {
        settings.chart[code] = {name, role ? isSuspense(*role) : std::string_view(code) == "1901"};
    }
    using Field = ExportField;
    settings.outbox.columns = {
        {"日期", Field::Date},
        {"凭证字", Field::Text, "记"},
        {"凭证号", Field::Number},
        {"附单据数", Field::Attachments},
        {"摘要", Field::Summary},
        {"科目代码", Field::Account},
        {"科目名称", Field::AccountName},
        {"借方金额", Field::Debit},
        {"贷方金额", Field::Credit},
        {"币别", Field::Currency},
        {"制单人", Field::Preparer},
        {"审核人", Field::Approver},
        {"订单号", Field::TradeNo},
        {"退款单号", Field::RefundNo},
        {"幂等键", Field::Key},
    };
    return settings;
}

PostingTemplate openAccounts(const std::string& feedName, Settings& settings) {
    Chart& chart = settings.chart;
    PostingTemplate posting;
    if (!settings.feeds.empty()) {
        posting = std::ranges::max(settings.feeds, {}, &Feed::id).posting;
    }
    for (const auto& [code, name, role] : defaultAccounts) {
        if (role && settings.feeds.empty()) {
            chart.try_emplace(code, Account{name}).first->second.suspense = isSuspense(*role);
            posting[*role] = code;
        }
    }
    std::string& cash = posting[AccountRole::Cash];
    cash.clear();
    for (int number = 1; cash.empty() || chart.contains(cash); ++number) {
        cash = (number < 10 ? "10120" : "1012") + std::to_string(number);
    }
    chart[cash] = {"其他货币资金-" + feedName};
    return posting;
}

} // namespace recondesk::accounting
