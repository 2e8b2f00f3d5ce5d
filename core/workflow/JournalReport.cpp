#include "store/Proposals.h"
#include "workflow/ReportBasis.h"

namespace recondesk::workflow {
namespace {

struct Turnover {
    WideSum debit = 0;
    WideSum credit = 0;

    Result<ReportCells> cells(ReportCell account, ReportCell name, Currency currency) const {
        RD_TRY(const std::int64_t debits, narrow(debit));
        RD_TRY(const std::int64_t credits, narrow(credit));
        return ReportCells{std::move(account), std::move(name), Money{debits, currency}, Money{credits, currency}};
    }
};

struct Turnovers {
    std::map<std::pair<std::string, std::string>, Turnover> byAccount; ///< By code and name.
    Turnover all;
};

void addLines(const Proposal& voucher, ReportTable& list, std::map<Currency, Turnovers>& sums) {
    std::string approvers;
    for (const Decision& approval : voucher.approvals) {
        approvers += (approvers.empty() ? "" : ", ") + approval.userName;
    }
    for (const JournalEntry& entry : voucher.draft.entries) {
        const auto amount = [&](std::int64_t minor) {
            return minor == 0 ? ReportCell() : Money{minor, entry.currency};
        };
        Turnovers& turnovers = sums[entry.currency];
        for (const VoucherLine& line : entry.lines) {
            list.add({voucher.date, ReportCell::id(voucher.number), ReportCell::term("colour", entry.colour),
                      ReportCell::id(line.account), line.accountName, amount(line.debitMinor), amount(line.creditMinor),
                      entry.currency, ReportCell::id(voucher.label), entry.summary, voucher.proposed.userName,
                      approvers},
                     {ReportLink::To::Voucher, voucher.id});
            for (Turnover* turnover : {&turnovers.byAccount[{line.account, line.accountName}], &turnovers.all}) {
                turnover->debit += line.debitMinor;
                turnover->credit += line.creditMinor;
            }
        }
    }
}

} // namespace

Result<> addJournal(const ReportBasis& basis, const ReportScope& scope, Report& report) {
    using enum ReportCell::Kind;
    // clang-format off
    ReportTable list{"entries", {{"date"}, {"voucher"}, {"colour"}, {"account"}, {"account_name"}, {"debit", Amount},
                                 {"credit", Amount}, {"currency"}, {"trade_no"}, {"summary"}, {"preparer"}, {"approver"}}};
    // clang-format on
    std::map<Currency, Turnovers> sums;
    RD_TRY(const auto ids, store::vouchersDated(basis.database, scope.days));
    RD_CHECK(inPages(ids, [&](std::span<const std::int64_t> page) -> Result<> {
        RD_TRY(const auto vouchers, store::proposalsById(basis.database, page));
        for (const Proposal& voucher : vouchers) {
            if (scope.covers(voucher.draft.feedId)) {
                addLines(voucher, list, sums);
            }
        }
        return {};
    }));
    for (const auto& [currency, turnovers] : sums) {
        ReportTable table{"accounts",
                          {{"account"}, {"account_name"}, {"debit", Amount}, {"credit", Amount}},
                          "",
                          std::string(currency.code())};
        for (const auto& [account, turnover] : turnovers.byAccount) {
            RD_TRY(ReportCells cells, turnover.cells(ReportCell::id(account.first), account.second, currency));
            table.add(std::move(cells));
        }
        RD_TRY(ReportCells cells, turnovers.all.cells(ReportCell::term("total"), {}, currency));
        table.addTotal(std::move(cells));
        report.summaries.push_back(std::move(table));
    }
    report.lists.push_back(std::move(list));
    return {};
}

} // namespace recondesk::workflow
