#include "vouchers/VoucherSheet.h"

#include "text/Words.h"
#include "vouchers/VoucherWords.h"

namespace recondesk::ui {

Result<std::vector<VoucherSheet>> sheetsOf(const Proposal& voucher, const QString& feed) {
    VoucherSheet blank{qs(voucher.number),
                       voucher.date,
                       feed,
                       qs(voucher.proposed.userName),
                       VoucherWords::approvers(voucher),
                       voucher.attachments,
                       voucher.cancelledBy != 0};
    std::map<Currency, Entries> byCurrency;
    for (const JournalEntry& entry : voucher.draft.entries) {
        byCurrency[entry.currency].push_back(entry);
    }

    std::vector<VoucherSheet> sheets;
    for (const auto& [currency, entries] : byCurrency) {
        blank.currency = currency;
        sheets.push_back(blank);
        int rowsUsed = 0;
        for (const JournalEntry& entry : entries) {
            for (const VoucherLine& posted : entry.lines) {
                VoucherSheet::Line line{qs(entry.summary), qs(posted.account) + u' ' + qs(posted.accountName),
                                        posted.debitMinor, posted.creditMinor, entry.colour == Colour::Red};
                line.rows = rowsFor(line);
                if (rowsUsed + line.rows > VoucherSheet::ruledRows) {
                    sheets.push_back(blank);
                    rowsUsed = 0;
                }
                rowsUsed += line.rows;
                sheets.back().lines.push_back(line);
            }
        }
        RD_TRY(const auto totals, columnTotals(entries));
        sheets.back().total = totals.empty() ? Money{0, currency} : totals.front();
    }
    for (std::size_t index = 0; sheets.size() > 1 && index < sheets.size(); ++index) {
        sheets[index].number += QString("  %1/%2").arg(index + 1).arg(sheets.size());
    }
    return sheets;
}

} // namespace recondesk::ui
