#pragma once

#include <cstdint>
#include <expected>
#include <string>
#include <utility>
#include <vector>

namespace recondesk {

/// What went wrong. reporting/ErrorText.cpp words each code, and shows what its details hold.
/// A replayed request stores these numbers, so new codes go at the end.
enum class ErrorCode : std::uint8_t {
    // Files
    FileMissing,
    FileUnreadable,
    FileUnwritable,
    FileEmpty,
    FileChanged,
    ErrorReply,
    Workbook,
    ArchiveDamaged,
    ArchiveWithoutTable,
    UnpacksTooLarge,
    InputTooLarge,
    UnknownFormat,
    MissingColumns,
    RepeatedColumn,
    TooManyColumns,
    UnknownProfile,
    BadProfile,
    UnknownEncoding,
    UncertainEncoding,
    // Rows
    BadBytes,
    RowTooLong,
    UnclosedQuote,
    CellCount,
    BadAmount,
    AmbiguousAmount,
    TooManyDecimals,
    OtherCurrency,
    BadTime,
    AmbiguousDate,
    BadCurrency,
    BadDirection,
    DamagedId,
    IdTooLong,
    TrailerMissing,
    TrailerUnreadable,
    TotalMismatch,
    // Money
    Overflow,
    ProofBroken,
    // Workspace
    WorkspaceMissing,
    WorkspaceExists,
    NotAWorkspace,
    WorkspaceTooNew,
    WorkspaceOnNetworkShare,
    RemoteServer,
    Database,
    StoredDataDamaged,
    Conflict,
    // People and requests
    SignInFailed,
    RoleNeeded,
    BadName,
    NameTaken,
    PasswordTooShort,
    UnknownFeed,
    NotFound,
    BadTimeZone,
    BadDay,
    BadRange,
    BadSetting,
    SourceMissing,
    NoRowsInRange,
    Cancelled,
    SignInDelayed,
    UserDisabled,
    UnknownUser,
    LastAdmin,
    TooFewSupervisors,
    NotAnOperator,
    RequestReused,
    // Tickets and proposals
    Overtaken,
    NotClaimed,
    HeldByOther,
    AwaitsApproval,
    OwnProposal,
    NotProposer,
    AlreadyApproved,
    NoteNeeded,
    NoteTooLong,
    UnknownCause,
    AttachmentTooLarge,
    // Vouchers
    NothingAtStake,
    StatusUnmapped,
    TooManyRecords,
    FixNotOffered,
    UnknownAccount,
    AccountFixed,
    NoSuchLine,
    NotPosted,
    AlreadyCancelled,
    CancelsOnly,
    TakenOverByLedger,
    ItemSettled,
    TooManyItems,
    VoucherBroken,
    OutboxEmpty,
    // Settings
    BadSettingValue,
    SettingFixed,
    AccountInUse,
    AccountUnsuited,
    NothingChanged,
    SettingOvertaken,
    DiffClosed,
    // Days
    NotHeld,
    DayHasTrades,
    DayToCome,
    BeforeOpening,
    OpeningTooLate,
    OpeningUnexplained,
    NotTotals,
    TotalsOverlap,
    // Periods
    BadMonth,
    PeriodLocked,
    PeriodNotOver,
    SignOffOutOfOrder,
    DayUnreconciled,
    NothingToSign,
    NotSignedOff,
    PeriodArchived,
    ArchiveMissing,
    NotTheArchive,
    FileExists,
    ReportTooLarge,
    UnknownFileType,
    // Statements
    BadXml,
    BadJson,
    BadField,
    OtherReport,
    AmbiguousColumn,
    ColumnsChanged,
    Misaligned,
    BalanceBroken,
    NetMismatch,
    YearUnknown,
    UnknownZone,
    CellError,
};

struct Error {
    ErrorCode code{};
    std::vector<std::string> details;
    std::string file;
    std::int64_t line = 0; ///< Counts from 1; 0 where there is none.
    std::string column;
    std::vector<Error> more; ///< Further faults of the same file.
};

template <typename T = void>
using Result = std::expected<T, Error>;
using Failure = std::unexpected<Error>;

Failure fail(ErrorCode code, std::vector<std::string> details = {});
Failure failIn(std::string file, ErrorCode code, std::vector<std::string> details = {});

/// For Result::transform, which cannot take a bare pointer to a member.
template <typename Whole, typename Part>
auto partOf(Part Whole::* member) {
    return [member]<typename Given>(Given&& whole) -> Part { return std::forward<Given>(whole).*member; };
}

} // namespace recondesk

// NOLINTBEGIN(bugprone-macro-parentheses): the target is a declaration.
#define RD_JOIN_TOKENS(left, right) left##right
#define RD_JOIN(left, right) RD_JOIN_TOKENS(left, right)

/// Returns the error of a failed Result from the enclosing function.
#define RD_CHECK(...)                                                                                                  \
    if (auto RD_JOIN(checked, __LINE__) = (__VA_ARGS__); !RD_JOIN(checked, __LINE__)) [[unlikely]]                     \
    return ::recondesk::Failure(std::move(RD_JOIN(checked, __LINE__).error()))

/// As RD_CHECK, and otherwise moves the value into `target`: RD_TRY(const auto day, Day::parse(text));
#define RD_TRY(target, ...)                                                                                            \
    auto RD_JOIN(tried, __LINE__) = (__VA_ARGS__);                                                                     \
    if (!RD_JOIN(tried, __LINE__)) [[unlikely]]                                                                        \
        return ::recondesk::Failure(std::move(RD_JOIN(tried, __LINE__).error()));                                      \
    target = std::move(*RD_JOIN(tried, __LINE__))
// NOLINTEND(bugprone-macro-parentheses)
