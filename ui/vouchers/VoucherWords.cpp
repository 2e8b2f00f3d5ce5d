#include "vouchers/VoucherWords.h"

#include "text/Words.h"

namespace recondesk::ui {

Mark VoucherWords::delivery(const Proposal& voucher) {
    if (voucher.cancelledBy != 0) {
        return {Icon::Ban, Tone::Neutral, tr("Cancelled")};
    }
    if (voucher.seenInLedger) {
        return {Icon::CircleCheck, Tone::Success, tr("Seen in the ledger")};
    }
    return voucher.handoverId != 0 ? Mark{Icon::Send, Tone::Info, tr("Handed over")}
                                   : Mark{Icon::Clock, Tone::Warning, tr("In the outbox")};
}

QString VoucherWords::approvers(const Proposal& voucher) {
    QStringList names;
    for (const Decision& approval : voucher.approvals) {
        names += qs(approval.userName);
    }
    return names.join(tr(", "));
}

QString VoucherWords::vouchers(std::int64_t count) {
    return count == 1 ? tr("1 voucher") : tr("%1 vouchers").arg(Words::count(count));
}

QString VoucherWords::requests(std::int64_t count) {
    return count == 1 ? tr("1 request") : tr("%1 requests").arg(Words::count(count));
}

QString VoucherWords::period(const std::string& period) {
    return qs(period).insert(4, u'-');
}

Cells VoucherWords::sheetHeader() {
    return {{tr("Voucher number")}, {tr("Date")},         {tr("Kind")},  {tr("Trade")},  {tr("Summary")},
            {tr("Account code")},   {tr("Account name")}, {tr("Debit")}, {tr("Credit")}, {tr("Currency")},
            {tr("Preparer")},       {tr("Approver")},     {tr("Status")}};
}

std::vector<Cells> VoucherWords::sheetRows(const Proposal& voucher) {
    std::vector<Cells> rows;
    for (const JournalEntry& entry : voucher.draft.entries) {
        const auto amount = [&entry](std::int64_t minor) {
            return Cell::number(minor == 0 ? QString() : Words::amount({minor, entry.currency}));
        };
        for (const VoucherLine& line : entry.lines) {
            rows.push_back({{qs(voucher.number)},
                            {qs(voucher.date.text())},
                            {Words::mark(voucher.draft.kind).word},
                            Cell::id(qs(voucher.label)),
                            {qs(entry.summary)},
                            Cell::id(qs(line.account)),
                            {qs(line.accountName)},
                            amount(line.debitMinor),
                            amount(line.creditMinor),
                            {qs(entry.currency.code())},
                            {qs(voucher.proposed.userName)},
                            {approvers(voucher)},
                            {delivery(voucher).word}});
        }
    }
    return rows;
}

} // namespace recondesk::ui
