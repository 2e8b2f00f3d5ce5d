#include "reporting/ReportText.h"

#include "domain/Settings.h"
#include "reporting/AuditText.h"
#include "reporting/ValueText.h"

#include <QLocale>

namespace recondesk::reporting {

template <typename Enum>
void ReportText::addValues(const char* vocabulary) {
    for (const std::string_view code : Codes<Enum>::all) {
        const Enum value = *fromCode<Enum>(code);
        m_words[ReportCell::term(vocabulary, value).text] = describe(value);
    }
}

ReportText::ReportText() {
    addTitles();
    addColumns();
    addLines();
    addValues<Source>("source");
    addValues<ProofItem>("proof");
    addValues<Reason>("reason");
    addValues<DiffStatus>("status");
    addValues<AuditAction>("action");
    for (const std::string_view cause : builtInCauses) {
        m_words["cause." + std::string(cause)] = describeCause(cause);
    }
    for (const std::string_view type : Codes<DiffType>::all) {
        m_words[std::string(type)] = QString::fromUtf8(type);
        m_words["ticket." + std::string(type)] = tr("%1 tickets").arg(QString::fromUtf8(type));
    }
}

QString ReportText::word(const std::string& code) const {
    const auto found = m_words.find(code);
    return found != m_words.end() ? found->second : QString::fromUtf8(ReportCell::term(code).code());
}

QString ReportText::heading(const ReportTable& table) const {
    QStringList parts{QString::fromStdString(table.feed), QString::fromStdString(table.currency), name(table)};
    parts.removeAll(QString());
    return parts.join(" · ");
}

QString ReportText::text(const ReportCell& cell) const {
    using enum ReportCell::Kind;
    switch (cell.kind) {
    case Term:
        return word(cell.text);
    case Date:
        return QString::fromStdString(cell.day().text());
    case Count:
        return QLocale(QLocale::English).toString(static_cast<qlonglong>(cell.number));
    case Share:
        return QString::fromStdString(decimalText(cell.number, 1)) + u'%';
    case Amount:
        return describe(cell.money());
    default:
        return QString::fromStdString(cell.text);
    }
}

void ReportText::addTitles() {
    m_words.insert({
        {"report.proof", tr("Proof of totals")},
        {"report.balances", tr("Balance reconciliation")},
        {"report.ageing", tr("Open diffs by age")},
        {"report.causes", tr("Root causes")},
        {"report.deadlines", tr("Deadlines met")},
        {"report.journal", tr("Voucher journal")},
        {"report.sign-offs", tr("Sign-offs")},
        {"table.summary", tr("Summary", "of a report")},
        {"table.unreconciled", tr("Not reconciled, and so missing from these figures")},
        {"table.proof", tr("From the ledger to the channel")},
        {"table.attribution", tr("By the period that trades belong to")},
        {"table.items", tr("Items")},
        {"table.days", tr("By day")},
        {"table.shifts", tr("Cross-day trades")},
        {"table.runs", tr("Runs")},
        {"table.balances", tr("From the book balance to the statement balance")},
        {"table.ageing", tr("By age")},
        {"table.open_diffs", tr("Open diffs")},
        {"table.causes", tr("By root cause")},
        {"table.deadlines", tr("By task")},
        {"table.missed", tr("Missed deadlines")},
        {"table.accounts", tr("By account")},
        {"table.entries", tr("Entries")},
        {"table.sign_offs", tr("Sign-offs")},
        {"no_opening", tr("No opening balances apply, so both balances count from 0 at the feed's first run.")},
        {"no_rows", tr("There is nothing to report.")},
        {"long_amounts",
         tr("Amounts of more than 15 digits are written as text, which a spreadsheet's sums leave out.")},
        {"as_of", tr("As of")},
        {"period", tr("Period")},
        {"all_feeds", tr("All feeds")},
        {"made_by", tr("Made by")},
        {"made_at", tr("Made at")},
        {"time_zone", tr("Time zone")},
        {"standing", tr("Sign-off")},
        {"unsigned", tr("Not a signed version")},
        {"signed", tr("Signed off")},
        {"reopened", tr("Reopened")},
        {"signed_by", tr("Signed by")},
        {"signed_at", tr("Signed at")},
        {"signed_note", tr("Signer's note")},
        {"head", tr("Audit chain's head")},
        {"reopened_by", tr("Reopened by")},
        {"reopened_at", tr("Reopened at")},
        {"reopened_note", tr("Reason for reopening")},
    });
}

void ReportText::addColumns() {
    m_words.insert({
        {"account", tr("Account code")},
        {"account_name", tr("Account name")},
        {"action", tr("What")},
        {"age", tr("Age in days")},
        {"age_band", tr("Age")},
        {"amount", tr("Amount")},
        {"approver", tr("Approver")},
        {"at_stake", tr("At stake")},
        {"belongs_to", tr("Belongs to")},
        {"cause", tr("Root cause")},
        {"changes", tr("Changes")},
        {"channel", tr("Channel")},
        {"closed_at", tr("Closed at")},
        {"colour", tr("Entry")},
        {"count", tr("Count")},
        {"credit", tr("Credit")},
        {"currency", tr("Currency")},
        {"date", tr("Date")},
        {"debit", tr("Debit")},
        {"diff", tr("Diff")},
        {"difference", tr("Difference")},
        {"diffs", tr("Diffs")},
        {"done_at", tr("Done at")},
        {"due", tr("Due")},
        {"feed", tr("Feed")},
        {"file", tr("File")},
        {"filed_on", tr("In the files of")},
        {"from", tr("From")},
        {"hash", tr("Hash")},
        {"holder", tr("Holder")},
        {"id", tr("Id")},
        {"in_transit", tr("In transit")},
        {"items", tr("Items", "their count")},
        {"label", tr("Trade or name")},
        {"ledger", tr("Ledger")},
        {"line", tr("Line")},
        {"long", tr("Long")},
        {"matched", tr("Matched")},
        {"met", tr("Met")},
        {"missed", tr("Missed")},
        {"month_start", tr("At the month's start")},
        {"note", tr("Note")},
        {"object", tr("About")},
        {"open_diffs", tr("Open diffs")},
        {"other", tr("Other")},
        {"path", tr("In this pack")},
        {"preparer", tr("Preparer")},
        {"reason", tr("Type")},
        {"refund_no", tr("Refund number")},
        {"run", tr("Run")},
        {"running", tr("Still running")},
        {"share", tr("Share")},
        {"share_met", tr("Share met")},
        {"short", tr("Short")},
        {"since", tr("Since")},
        {"source", tr("Source")},
        {"state", tr("State")},
        {"status", tr("Status")},
        {"summary", tr("Summary")},
        {"task", tr("Task")},
        {"time", tr("When")},
        {"to", tr("To")},
        {"trade_no", tr("Trade number")},
        {"trades", tr("Trades")},
        {"user", tr("Who")},
        {"voucher", tr("Voucher")},
    });
}

void ReportText::addLines() {
    m_words.insert({
        {"total", tr("Total")},
        {"ledger_total", tr("The ledger's total")},
        {"channel_total", tr("The channel's total")},
        {"as_filed", tr("In the period's files")},
        {"moved_out", tr("Belongs to another period")},
        {"moved_in", tr("In another period's files")},
        {"attributed", tr("The period's total")},
        {"book_balance", tr("Book balance")},
        {"balance.received_not_booked", tr("Received at the channel, not booked")},
        {"balance.paid_not_booked", tr("Paid at the channel, not booked")},
        {"balance.booked_not_received", tr("Booked as received, not at the channel")},
        {"balance.booked_not_paid", tr("Booked as paid, not at the channel")},
        {"balance.opening", tr("Opening items that are still open")},
        {"balance.fees", tr("Channel fees not booked")},
        {"balance.payouts", tr("Payouts and other rows that are no trades")},
        {"balance.vouchers", tr("Vouchers not yet delivered")},
        {"balance.misentered", tr("Vouchers that the ledger entered otherwise")},
        {"adjusted_balance", tr("Adjusted book balance")},
        {"statement_balance", tr("Statement balance")},
        {"unexplained", tr("Unexplained")},
        {"restated", tr("Memo: moved between feeds since the last month was signed")},
        {"delivered", tr("Memo: delivered vouchers in the book balance")},
        {"age_0", tr("0 to 1 days")},
        {"age_2", tr("2 to 7 days")},
        {"age_8", tr("8 to 30 days")},
        {"age_31", tr("31 to 90 days")},
        {"age_91", tr("Over 90 days")},
        {"still_open", tr("Still open")},
        {"no_cause", tr("No cause given")},
        {"approvals", tr("Approvals")},
        {"colour.red", tr("Red")},
        {"colour.blue", tr("Blue")},
        {"gap.held", tr("Held")},
        {"gap.no_data", tr("No run")},
        {"gap.waiting", tr("Waits for the feeds that share its ledger")},
        {"run.reconciled", tr("Reconciled")},
        {"run.held", tr("Held")},
        {"run.accepted", tr("Accepted after a hold")},
        {"run.no_trade", tr("No trade")},
        {"run.opening", tr("Opening items")},
        {"replaced", tr("Replaced")},
    });
}

} // namespace recondesk::reporting
