#include "store/AuditLog.h"
#include "store/SignOffs.h"
#include "workflow/FrozenReports.h"

namespace recondesk::workflow {
namespace {

const BalanceLine& lineOf(const BalanceProof& proof, BalanceItem item) {
    static const BalanceLine none;
    const auto found = std::ranges::find(proof.lines, item, &BalanceLine::item);
    return found != proof.lines.end() ? *found : none;
}

Result<std::int64_t> adjustedBook(const BalanceProof& proof) {
    WideSum sum = proof.bookMinor;
    for (const BalanceLine& line : proof.lines) {
        sum += line.amountMinor;
    }
    return narrow(sum);
}

/// Adds the lines' items to `items`.
Result<ReportTable> balanceSheet(const Feed& feed, const BalanceProof& start, const BalanceProof& end, Day asOf,
                                 ReportTable& items) {
    using enum ReportCell::Kind;
    const Currency currency = end.currency;
    ReportTable sheet{"balances",
                      {{"line"}, {"items", Count}, {"amount", Amount}, {"month_start", Amount}},
                      feed.name,
                      std::string(currency.code()),
                      end.hasOpening ? "" : "no_opening"};
    const auto cells = [&](ReportCell line, std::int64_t atEnd, std::int64_t atStart, std::int64_t count = 0) {
        return ReportCells{std::move(line), count == 0 ? ReportCell() : count, Money{atEnd, currency},
                           Money{atStart, currency}};
    };
    sheet.addTotal(cells(ReportCell::term("book_balance"), end.bookMinor, start.bookMinor));
    for (const std::string_view code : Codes<BalanceItem>::all) {
        const BalanceItem item = *fromCode<BalanceItem>(code);
        const BalanceLine& line = lineOf(end, item);
        const std::int64_t atStart = lineOf(start, item).amountMinor;
        if (item == BalanceItem::Misentered && line.items.empty() && line.amountMinor == 0 && atStart == 0) {
            continue;
        }
        const ReportCell name = ReportCell::term("balance", item);
        sheet.add(cells(name, line.amountMinor, atStart, std::ssize(line.items)),
                  line.items.empty() ? ReportLink() : ReportLink{ReportLink::To::ListRow, std::ssize(items.rows)});
        for (const OpenItem& open : line.items) {
            items.add({feed.name, name, ReportCell::id(open.subject.tradeNo), ReportCell::id(open.subject.refundNo),
                       open.since, std::int64_t{asOf.number - open.since.number}, Money{open.amountMinor, currency},
                       currency, ReportCell::id(open.voucherNumber)});
        }
    }
    RD_TRY(const std::int64_t adjustedEnd, adjustedBook(end));
    RD_TRY(const std::int64_t adjustedStart, adjustedBook(start));
    sheet.addTotal(cells(ReportCell::term("adjusted_balance"), adjustedEnd, adjustedStart));
    sheet.addTotal(cells(ReportCell::term("statement_balance"), end.statementMinor, start.statementMinor));
    sheet.addTotal(cells(ReportCell::term("unexplained"), end.unexplainedMinor, start.unexplainedMinor));
    if (end.deliveredMinor != 0 || start.deliveredMinor != 0) {
        sheet.add(cells(ReportCell::term("delivered"), end.deliveredMinor, start.deliveredMinor));
    }
    return sheet;
}

/// The sheets that were signed for the month before. None if it is not signed.
Result<std::vector<ReportTable>> signedSheets(const ReportBasis& basis, const Feed& feed, Day lastDay) {
    // Not all the sign-offs, as one that is being made has not yet written its audit row.
    RD_TRY(const auto rows, store::signOffRows(basis.database));
    const auto last = std::ranges::find_if(rows, [&](const store::SignOffRow& row) {
        return row.reopenedIn == 0 && row.days == DayRange::monthOf(lastDay);
    });
    if (last == rows.end()) {
        return {};
    }
    RD_TRY(const auto logged, store::auditRows(basis.database, {&last->signedIn, 1}));
    RD_TRY(auto report,
           frozenReport(basis, {.sha256 = last->sha256, .signing = logged.at(0)}, ReportKind::Balances, feed.id));
    return report ? std::move(report->summaries) : std::vector<ReportTable>();
}

/// A shared ledger's row that names no channel changes feeds when its money turns up at another.
void addRestatement(ReportTable& sheet, std::span<const ReportTable> signedBefore, Currency currency) {
    const auto before = std::ranges::find_if(signedBefore, [&](const ReportTable& each) {
        return each.code == sheet.code && each.currency == sheet.currency;
    });
    const std::int64_t moved = before == signedBefore.end()
                                   ? 0
                                   : sheet.rows.front().cells.at(3).number - before->rows.front().cells.at(2).number;
    if (moved != 0) {
        sheet.add({ReportCell::term("restated"), {}, {}, Money{moved, currency}});
    }
}

} // namespace

Result<> addBalances(const ReportBasis& basis, const ReportScope& scope, Report& report) {
    using enum ReportCell::Kind;
    const Day asOf = basis.asOf(scope.days);
    // clang-format off
    ReportTable items{"items", {{"feed"}, {"line"}, {"trade_no"}, {"refund_no"}, {"since"}, {"age", Count},
                                {"amount", Amount}, {"currency"}, {"voucher"}}};
    // clang-format on
    for (const Feed& feed : scope.feedsOf(basis.settings)) {
        const std::vector<BalanceProof>& starts = basis.balances.at({feed.id, asOf.firstOfMonth() + -1});
        RD_TRY(const auto signedBefore, signedSheets(basis, feed, asOf.firstOfMonth() + -1));
        for (const BalanceProof& end : basis.balances.at({feed.id, asOf})) {
            const BalanceProof nothing;
            const auto start = std::ranges::find(starts, end.currency, &BalanceProof::currency);
            RD_TRY(ReportTable sheet, balanceSheet(feed, start != starts.end() ? *start : nothing, end, asOf, items));
            addRestatement(sheet, signedBefore, end.currency);
            report.summaries.push_back(std::move(sheet));
        }
    }
    report.lists.push_back(std::move(items));
    return {};
}

} // namespace recondesk::workflow
