#include "reporting/ErrorText.h"

#include "domain/User.h"
#include "reporting/AuditText.h"

#include <QCoreApplication>

namespace recondesk::reporting {
namespace {

class ErrorText {
    Q_DECLARE_TR_FUNCTIONS(ErrorText)

public:
    static QString place(const Error& error);
    static QString pattern(ErrorCode code);
    static std::vector<std::string> details(const Error& error);
};

QString ErrorText::place(const Error& error) {
    QString text;
    if (!error.file.empty()) {
        text += QString::fromStdString(error.file) + QStringLiteral(": ");
    }
    if (error.line > 0) {
        text += tr("line %1: ").arg(error.line);
    }
    if (!error.column.empty()) {
        text += tr("column %1: ").arg(QString::fromStdString(error.column));
    }
    return text;
}

QString ErrorText::pattern(ErrorCode code) {
    using enum ErrorCode;
    switch (code) {
    case FileMissing:
        return tr("There is no such file. Check its name and folder.");
    case FileUnreadable:
        return tr("The file cannot be read (%1). Check that it is a file, and that you may open it.");
    case FileUnwritable:
        return tr("The file cannot be written (%1). Check the folder's permissions and the free space.");
    case FileEmpty:
        return tr("The file is empty, without even a header. Download or export it again.");
    case FileChanged:
        return tr("The file changed while it was being read. Wait until it is complete, then try again.");
    case ErrorReply:
        return tr("This is a saved web page or service reply, not a table. It begins \"%1\". Download the file again; "
                  "or if Excel shows a table, save it as .xlsx.");
    case Workbook:
        return tr("This workbook is damaged, has a password, or is of a kind that is not read. Save it as .xlsx, "
                  "without a password.");
    case ArchiveDamaged:
        return tr("The archive cannot be unpacked (%1). Download it again.");
    case ArchiveWithoutTable:
        return tr("There are no trade details here, at most a summary. Use the file that lists each trade.");
    case UnpacksTooLarge:
        return tr("The archive unpacks to more than the limit of %1 MB for its size. Unpack it first.");
    case InputTooLarge:
        return tr("The files come to more than the limit of %1 GB together. Reconcile fewer days at a time.");
    case UnknownFormat:
        return tr("No header names a trade number, an amount and a time in a known way. Set up the file's columns.");
    case MissingColumns:
        return tr("The header lacks %1, which the format \"%2\" needs. Rename the columns, or set them up.");
    case RepeatedColumn:
        return tr("The header has this column twice. Remove or rename one.");
    case TooManyColumns:
        return tr("The header has more than %1 columns. Export fewer.");
    case UnknownProfile:
        return tr("\"%1\" is neither a profile's file nor a known format (%2).");
    case BadProfile:
        return tr("This profile is not valid: %1");
    case UnknownEncoding:
        return tr("The text's encoding (%1) cannot be read. Save the file as UTF-8.");
    case UncertainEncoding:
        return tr("This id has non-English letters, and the file does not show which encoding they are in. Save it as "
                  "UTF-8.");
    case BadBytes:
        return tr("This line has bytes that are not %1 text. Export the file again, as UTF-8 if you can.");
    case RowTooLong:
        return tr("This row is longer than the limit of %1 KB. Look for a quotation mark that is never closed.");
    case UnclosedQuote:
        return tr("A quotation mark opens a cell here and never closes it. Close it, or export the file again.");
    case CellCount:
        return tr("This row has %1 cells where the header has %2. Put quotation marks around any text that contains "
                  "the separator, or export the file again.");
    case BadAmount:
        return tr("\"%1\" is not an amount. Write it like 1234.50.");
    case AmbiguousAmount:
        return tr("Nothing in the file shows whether the mark in \"%1\" is for decimals or for thousands. Say which in "
                  "its set-up, or export amounts like 1234.50.");
    case TooManyDecimals:
        return tr("\"%1\" has more decimals than %2, which has %3. Correct the amount or the currency.");
    case OtherCurrency:
        return tr("\"%1\" is marked with another currency than this row's, %2. Give the row's currency in a currency "
                  "column.");
    case BadTime:
        return tr("\"%1\" is not a time between 1971 and 2099. Write it like 2026-09-14 10:30:00.");
    case AmbiguousDate:
        return tr("Nothing in the file shows whether \"%1\" has the day or the month first. Say which in its set-up, "
                  "or export dates like 2026-09-14.");
    case BadCurrency:
        return tr("\"%1\" is not a currency code. Use one like CNY or USD.");
    case BadDirection:
        return tr("\"%1\" is not a direction. Use \"in\" or \"out\", or map the word in the file's set-up.");
    case DamagedId:
        return tr("The id \"%1\" is damaged: a spreadsheet turned it into a number and lost its digits. Export the "
                  "file again, and do not save it from a spreadsheet.");
    case IdTooLong:
        return tr("This id is longer than the limit of %1 bytes. Check that the column holds ids.");
    case TrailerMissing:
        return tr("The totals that end this kind of bill are missing, so it may be cut short. Download it again.");
    case TrailerUnreadable:
        return tr("The total \"%1\" is missing or is not a number. Download or export the file again.");
    case TotalMismatch:
        return tr("The total \"%1\" says %2, but the rows come to %3: off by %4. The file was cut or edited; download "
                  "or export it again.");
    case BadXml:
        return tr("The XML cannot be read (%1). Download or export the file again.");
    case BadJson:
        return tr("This is not a whole JSON record (%1). Export the file again.");
    case BadField:
        return tr("The field %1 is missing or cannot be read: \"%2\". Download the statement again.");
    case OtherReport:
        return tr("This is a %1 report, which is not a closed statement. Ask the bank for its %2.");
    case AmbiguousColumn:
        return tr("More than one column could be the %1: %2. Set up the file's columns to choose.");
    case ColumnsChanged:
        return tr("This looks like \"%2\", but its columns have changed. Gone: %1. New: %3. Set up the file's columns "
                  "again.");
    case Misaligned:
        return tr("This row's fields are not where the format has them. The file was edited or saved in another "
                  "encoding; download it again.");
    case BalanceBroken:
        return tr("The balance is %1, but the one before it and this row come to %2: off by %3. Rows were removed or "
                  "edited; download the file again, unfiltered.");
    case NetMismatch:
        return tr("The net amount is %1, but the amount less the fee is %2. The row was edited; download the file "
                  "again.");
    case YearUnknown:
        return tr("The time \"%1\" has no year, and the file's name has no date. Give the file its original name.");
    case UnknownZone:
        return tr(
            "The time zone \"%1\" is unknown, or is the name of several. Export times with an offset, or in UTC.");
    case CellError:
        return tr("This cell holds the spreadsheet error %1, or a formula without a saved value. Open the workbook, "
                  "correct any error, and save it.");
    case Overflow:
        return tr("An amount or a sum is too large to hold exactly. Check the amounts' column and unit.");
    case ProofBroken:
        return tr("The day's proof does not balance (%1), so nothing was stored. This is a fault in Recondesk; please "
                  "report it.");
    case WorkspaceMissing:
        return tr("There is no workspace here. Check the place, or create one.");
    case WorkspaceExists:
        return tr("Something is already stored here. Open it, or choose another name.");
    case NotAWorkspace:
        return tr("This is not a Recondesk workspace. Choose another file.");
    case WorkspaceTooNew:
        return tr("A newer Recondesk made this workspace. Update Recondesk to open it.");
    case WorkspaceOnNetworkShare:
        return tr("A workspace file cannot be kept on a network share, where it could be corrupted. Choose a folder "
                  "on this computer.");
    case RemoteServer:
        return tr("Only a database server on this computer can hold a workspace, not %1.");
    case Database:
        return tr("The workspace's database reported: %1");
    case StoredDataDamaged:
        return tr("Data stored in the workspace is damaged (%1). Restore it from a backup.");
    case Conflict:
        return tr("Someone else changed this at the same moment, so nothing was stored. Try again.");
    case SignInFailed:
        return tr("The name or the password is wrong.");
    case RoleNeeded:
        return tr("This needs the %1 role. Ask the workspace's admin.");
    case BadName:
        return tr("A name needs 1 to %1 characters, on one line.");
    case NameTaken:
        return tr("The name \"%1\" is taken. Choose another.");
    case PasswordTooShort:
        return tr("A password needs at least %1 characters.");
    case UnknownFeed:
        return tr("There is no feed named \"%1\". Check the name, or add the feed first.");
    case NotFound:
        return tr("This is not in the workspace.");
    case BadTimeZone:
        return tr("\"%1\" is not a time zone. Use a name like Asia/Shanghai.");
    case BadDay:
        return tr("\"%1\" is not a day. Write it like 2026-09-14.");
    case BadRange:
        return tr("The last day must not be before the first, nor more than %1 days after it.");
    case BadSetting:
        return tr("The grace and the delay window must each lie between 0 and %1 days.");
    case SourceMissing:
        return tr("Both a ledger and a channel statement are needed.");
    case NoRowsInRange:
        return tr("The files have no rows from %1 to %2; theirs run from %3 to %4. Choose those days, or other files.");
    case Cancelled:
        return tr("Cancelled. Nothing was stored.");
    case SignInDelayed:
        return tr("The password was wrong too many times. Try again in %1 seconds.");
    case UserDisabled:
        return tr("This user is disabled. Ask the workspace's admin.");
    case UnknownUser:
        return tr("There is no user named \"%1\".");
    case LastAdmin:
        return tr("The workspace would have no admin left. Make someone else an admin first.");
    case TooFewSupervisors:
        return tr("There would be too few supervisors to approve: %1 needed, besides whoever proposes. Add a "
                  "supervisor first.");
    case NotAnOperator:
        return tr("%1 cannot work tickets. Choose an operator or a supervisor.");
    case RequestReused:
        return tr("The request id \"%1\" was already used for something else. Give each request its own.");
    case Overtaken:
        return tr("%1 changed this first (%2, %3), so nothing was done. Look at it again.");
    case NotClaimed:
        return tr("Nobody holds this diff. Claim it first.");
    case HeldByOther:
        return tr("%1 holds diff %2. Ask them or a supervisor to pass it on.");
    case AwaitsApproval:
        return tr("A proposal for this is waiting for approval. It must be decided or withdrawn first.");
    case OwnProposal:
        return tr("You cannot decide your own proposal. Another supervisor must.");
    case NotProposer:
        return tr("Only %1, who proposed this, can withdraw it.");
    case AlreadyApproved:
        return tr("You have already approved this. It waits for a second supervisor.");
    case NoteNeeded:
        return tr("Write a note that says why.");
    case NoteTooLong:
        return tr("A note can have up to %1 characters. Attach a file for more.");
    case UnknownCause:
        return tr("\"%1\" is not a root cause. Use one of: %2.");
    case AttachmentTooLarge:
        return tr("An attachment can have up to %1 MB.");
    case NothingAtStake:
        return tr("No money is at stake here, so there is no voucher to draft. Close the diff with a note.");
    case StatusUnmapped:
        return tr("Nothing is drafted while the status \"%1\" is unmapped. Map it, then run the day again.");
    case TooManyRecords:
        return tr("This trade has too many records for one voucher. Correct the export and run the day again, or close "
                  "the diff.");
    case FixNotOffered:
        return tr("That kind of fix does not suit this diff.");
    case UnknownAccount:
        return tr("The chart of accounts has no account \"%1\".");
    case AccountFixed:
        return tr("The account %1 cannot be swapped here: a channel's cash, and lines that undo earlier ones, stay as "
                  "drafted.");
    case NoSuchLine:
        return tr("The draft has no line %1.");
    case NotPosted:
        return tr("This is not a posted voucher.");
    case AlreadyCancelled:
        return tr("This voucher has already been cancelled, by %1.");
    case CancelsOnly:
        return tr("A cancellation cannot be cancelled. Propose a new fix for the trade.");
    case TakenOverByLedger:
        return tr("The ledger has made this correction in its own records. Change it there, and run the day again.");
    case ItemSettled:
        return tr("The suspense item of voucher %1 is already settled.");
    case TooManyItems:
        return tr("One voucher can clear 1 to %1 suspense items.");
    case VoucherBroken:
        return tr("The voucher would not balance (%1), so it was refused. This is a fault in Recondesk; please report "
                  "it.");
    case OutboxEmpty:
        return tr("Nothing is waiting in the outbox.");
    case BadSettingValue:
        return tr("The setting %1 cannot be \"%2\".");
    case SettingFixed:
        return tr("The time zone, cut-off and currency of \"%1\" are fixed by its first run. Add a new feed.");
    case AccountInUse:
        return tr("The account %1 is in a posting template or on a voucher, so it must stay as it is.");
    case AccountUnsuited:
        return tr("The account %1 does not suit its use. Suspense needs a suspense account, and a channel's cash an "
                  "ordinary one that is used for nothing else.");
    case NothingChanged:
        return tr("This would change nothing.");
    case NotHeld:
        return tr("This run is not held, or someone has already dealt with it.");
    case DayHasTrades:
        return tr("%1 has been reconciled with trades, so it cannot be a day without trade.");
    case DayToCome:
        return tr("%1 has not begun yet.");
    case BeforeOpening:
        return tr("The opening balances of \"%1\" are as of %2, so only later days can be run.");
    case OpeningTooLate:
        return tr("The opening balances must be as of a day before the feed's first run, %1.");
    case OpeningUnexplained:
        return tr("The open items come to %1, but the statement's balance less the book's is %2. Add the missing "
                  "items; one without a trade number can stand for what nobody can explain.");
    case NotTotals:
        return tr("A table of totals needs the columns date, count (a whole number) and amount, and may have hour "
                  "(such as 9 or 09:00) and currency.");
    case TotalsOverlap:
        return tr("%1 has totals more than once.");
    case BadMonth:
        return tr("\"%1\" is not a month like 2026-09.");
    case PeriodLocked:
        return tr("%1 is locked: the books are signed off through %2. A supervisor can reopen it.");
    case PeriodNotOver:
        return tr("%1 is not over yet, so it cannot be signed off.");
    case SignOffOutOfOrder:
        return tr("Days and months are signed off in date order, and %1 comes first.");
    case DayUnreconciled:
        return tr("\"%1\" is not reconciled for %2. Run that day, or settle its hold, before signing off.");
    case NothingToSign:
        return tr("No feed has been run for %1 or before.");
    case NotSignedOff:
        return tr("%1 has not been signed off.");
    case PeriodArchived:
        return tr("%1 is in an archive. Restore it first.");
    case ArchiveMissing:
        return tr("This needs the archive of %1, which is no longer here. Put the file back, or say where it is now.");
    case NotTheArchive:
        return tr("This is not one of this workspace's archives.");
    case FileExists:
        return tr("There is already a file of this name.");
    case ReportTooLarge:
        return tr("The report has %1 rows, and this kind of file takes %2. Save it as CSV, or choose less.");
    case UnknownFileType:
        return tr("The file's name must end in %1.");
    case DiffClosed:
        return tr("This diff is closed, so there is nothing to fix.");
    case SettingOvertaken:
        return tr("Someone has just changed the settings (%1), so nothing was stored. Try again.");
    }
    return {};
}

std::vector<std::string> ErrorText::details(const Error& error) {
    std::vector<std::string> details = error.details;
    if (error.code == ErrorCode::Overtaken && details.size() > 1) {
        details[0] = details[0].empty() ? tr("A run").toStdString() : details[0];
        const auto action = fromCode<AuditAction>(details[1]);
        details[1] = action ? describe(*action).toStdString() : details[1];
    }
    if (const auto role = fromCode<Role>(details.empty() ? "" : details[0]);
        role && error.code == ErrorCode::RoleNeeded) {
        const std::array names{tr("operator"), tr("supervisor"), tr("auditor"), tr("admin")};
        details[0] = names.at(static_cast<std::size_t>(*role)).toStdString();
    }
    return details;
}

/// In one pass, so that a "%2" in a user's text stays as it is.
QString filled(const QString& pattern, const std::vector<std::string>& details) {
    QString text;
    for (qsizetype at = 0; at < pattern.size(); ++at) {
        const int number = pattern[at] == u'%' && at + 1 < pattern.size() ? pattern[at + 1].digitValue() : 0;
        if (number < 1 || static_cast<std::size_t>(number) > details.size()) {
            text += pattern[at];
            continue;
        }
        constexpr qsizetype longest = 300;
        QString detail = QString::fromStdString(details[number - 1]);
        for (QChar& character : detail) {
            character = character.category() == QChar::Other_Control ? QChar(u' ') : character;
        }
        text += detail.size() > longest ? detail.left(longest) + u'…' : detail;
        ++at;
    }
    return text;
}

} // namespace

QString describe(const Error& error) {
    QString text = ErrorText::place(error) + filled(ErrorText::pattern(error.code), ErrorText::details(error));
    for (const Error& other : error.more) {
        text += u'\n' + describe(other);
    }
    return text;
}

} // namespace recondesk::reporting
