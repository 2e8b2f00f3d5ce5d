#include "workflow/OutboxFile.h"

#include "domain/Vectors.h"
#include "formats/Encoding.h"
#include "workflow/Outbox.h"
#include "workflow/SheetText.h"

namespace recondesk::workflow {
namespace {

using Row = std::vector<std::string>;

std::string approversOf(const Proposal& proposal) {
    std::string names;
    for (const Decision& approval : proposal.approvals) {
        names += (names.empty() ? "" : "、") + approval.userName;
    }
    return names;
}

std::string feedName(const Settings& settings, std::int64_t feedId) {
    const Feed* feed = settings.feed(feedId);
    return feed != nullptr ? feed->name : "";
}

struct ExportedLine {
    const Proposal& voucher;
    const JournalEntry& entry;
    const VoucherLine& line;
    int number;
};

std::string cellOf(const Settings& settings, const ExportColumn& column, const ExportedLine& at) {
    const auto& [voucher, entry, line, number] = at;
    const Correction& part = voucher.draft.corrections.at(entry.part);
    const auto amount = [&](std::int64_t minor) { return minor == 0 ? "" : Money{minor, at.entry.currency}.text(); };
    using Field = ExportField;
    switch (column.field) {
        // clang-format off
    case Field::Text: return column.text;
    case Field::Date: return voucher.date.text();
    case Field::Period: return periodOf(voucher.date);
    case Field::Number: return voucher.number;
    case Field::Sequence: return voucher.posted() ? voucher.number.substr(voucher.number.find_first_not_of("-0", voucher.number.find('-'))) : "";
    case Field::Line: return std::to_string(number);
    case Field::Summary: return entry.summary;
    case Field::Account: return line.account;
    case Field::AccountName: return line.accountName;
    case Field::Debit: return amount(line.debitMinor);
    case Field::Credit: return amount(line.creditMinor);
    case Field::Currency: return std::string(entry.currency.code());
    case Field::Colour: return std::string(codeOf(entry.colour));
    case Field::TradeNo: return part.subject.tradeNo;
    case Field::RefundNo: return part.subject.refundNo;
    case Field::Feed: return feedName(settings, part.feedId);
    case Field::Attachments: return std::to_string(voucher.attachments);
    case Field::Preparer: return voucher.proposed.userName;
    case Field::Approver: return approversOf(voucher);
    case Field::Key: return voucher.deliveryKey;
        // clang-format on
    }
    return {};
}

/// `isAmount` marks the columns whose minus sign starts no formula.
std::string csvOf(const ExportTemplate& form, const Row& header, const std::vector<Row>& rows,
                  const std::vector<bool>& isAmount) {
    std::string text;
    const auto write = [&](const Row& row) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            QString cell = QString::fromStdString(row[column]);
            cell = isAmount[column] && &row != &header ? cell : inertText(cell);
            const bool quoted = cell.contains(u',') || cell.contains(u'"') || cell.contains(u';');
            text += (column == 0 ? "" : ",") + (quoted ? u'"' + cell.replace(u'"', "\"\"") + u'"' : cell).toStdString();
        }
        text += "\r\n";
    };
    if (form.header) {
        write(header);
    }
    std::ranges::for_each(rows, write);
    return form.gbk ? formats::encode(text, "GB18030") : "\uFEFF" + text;
}

} // namespace

std::vector<Row> exportRows(const Settings& settings, std::span<const Proposal> vouchers) {
    std::vector<Row> rows;
    for (const Proposal& voucher : vouchers) {
        for (int number = 0; const JournalEntry& entry : voucher.draft.entries) {
            for (const VoucherLine& line : entry.lines) {
                const ExportedLine at{voucher, entry, line, ++number};
                rows.push_back(
                    eachOf(settings.outbox.columns, [&](const auto& column) { return cellOf(settings, column, at); }));
            }
        }
    }
    return rows;
}

std::string voucherFile(const Settings& settings, std::span<const Proposal> vouchers) {
    const ExportTemplate& form = settings.outbox;
    return csvOf(form, eachOf(form.columns, &ExportColumn::header), exportRows(settings, vouchers),
                 eachOf(form.columns, [](const ExportColumn& column) {
                     return column.field == ExportField::Debit || column.field == ExportField::Credit;
                 }));
}

std::string requestFile(const Settings& settings, std::span<const Proposal> requests) {
    const Row header{"key",      "kind",  "feed", "trade_no", "refund_no", "amount",
                     "currency", "cause", "note", "proposer", "approver"};
    std::vector<Row> rows;
    for (const Proposal& request : requests) {
        const Draft& draft = request.draft;
        for (const Money stake : draft.stakes) {
            rows.push_back({request.deliveryKey, std::string(codeOf(draft.kind)), feedName(settings, draft.feedId),
                            draft.subject.tradeNo, draft.subject.refundNo, stake.text(),
                            std::string(stake.currency.code()), request.rootCause, request.proposed.note,
                            request.proposed.userName, approversOf(request)});
        }
    }
    return csvOf({.gbk = settings.outbox.gbk}, header, rows,
                 eachOf(header, [](const auto& name) { return name == "amount"; }));
}

} // namespace recondesk::workflow
