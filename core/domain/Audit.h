#pragma once

#include "domain/Calendar.h"
#include "domain/Codes.h"
#include "domain/EnumSet.h"

#include <array>
#include <map>

namespace recondesk {

/// A value before and after, as text. An empty one is absent.
struct FieldChange {
    std::string field;
    std::string before;
    std::string after;

    bool operator==(const FieldChange&) const = default;
};
using FieldChanges = std::vector<FieldChange>;
using FieldValues = std::map<std::string, std::string>;

FieldChanges changesBetween(const FieldValues& before, const FieldValues& after);

enum class AuditObject : std::uint8_t { Workspace, User, Settings, Run, Diff, Proposal, Suspense, Handover, Period };

enum class AuditAction : std::uint8_t {
    // Workspace, User, Settings
    WorkspaceCreated,
    SignInFailed,
    UserAdded,
    AccessChanged,
    PasswordChanged,
    PasswordReset,
    SettingsChanged,
    // Run
    RunStored,
    // Diff
    DiffsRaised, ///< One row for a run's diffs, whose ids follow on from the row's object.
    EvidenceChanged,
    FalseAlarm,
    Superseded,
    Looped,
    Claimed,
    Assigned,
    HandedBack,
    Prioritised,
    Noted,
    Attached,
    Resolved,
    // Proposal, and each of its diffs
    Proposed,
    Withdrawn,
    Rejected,
    Voided,
    Approved,
    ApprovalRefused,
    Posted,
    // Diff, Proposal, Suspense
    Escalated,
    // Handover
    HandedOver,
    // Run
    RunHeld,
    RunAccepted,
    NoTrade,
    HoldLifted,
    OpeningEntered,
    SampleReviewed,
    // Diff
    AutoFixing,
    AutoFixed,
    // Period
    SignedOff,
    Reopened,
    Archived,
    ArchiveLocated,
    Restored,
};

/// The fields of its changes:
///
///     Diff       status, version, assignee, priority, root_cause, proposal, superseded_by, evidence, stake, file,
///     size, sha256,
///                and for DiffsRaised: count, run, digest
///     Proposal   status, kind, root_cause, approvals, number, date, cancels, reason, and "line N" (see lineChanges)
///     User       roles, disabled
///     Settings   their paths, and version
///     Run        feed, date, settings_version, replaces, guards, and "SOURCE N" for each file
///     Handover   file, sha256, entries
struct AuditRow {
    std::int64_t id = 0; ///< Counts from 1, without gaps.
    Instant time = 0;
    std::string userName; ///< Empty for a rule's act, and for a failed sign-in under an unknown name.
    std::string rule;     ///< What acted, if no person did: such as "run", "deadline" or "loop".
    AuditAction action{};
    AuditObject object{};
    std::int64_t objectId = 0;
    std::string label; ///< The trade's number, or the user's or the feed's name.
    std::string why;
    FieldChanges changes;
    std::string hash;

    /// Empty if the field is not among the changes.
    std::string after(std::string_view field) const;
};

struct AuditFilter {
    std::optional<AuditObject> object;
    std::optional<std::int64_t> objectId;
    std::optional<AuditAction> action;
    std::string userName;
    TimeSpan span = TimeSpan::always();
    std::string text; ///< Part of the label or of the reason.
};

/// The first thing that `verify` finds wrong.
struct Break {
    enum class Kind : std::uint8_t {
        AuditEdited,
        AuditRemoved,
        AuditInserted,
        VoucherEdited,
        VoucherRemoved,
        VoucherInserted,
        VoucherUnbalanced,
        NumberGap,
        DiffEdited,
        DiffRemoved,
        DiffInserted,
        UserEdited,
        SettingEdited,
        InputDamaged,
        SignOffEdited,
        ArchiveMissing,
        HeadMissing, ///< A head that was noted down earlier is not in the chain.
    };
    Kind kind{};
    std::string where;  ///< The audit row's id, the voucher's number, the diff's id, a name, a path or a hash.
    std::string detail; ///< Such as "line 2".
};

struct Verification {
    std::optional<Break> firstBreak;
    std::int64_t auditRows = 0;
    std::int64_t vouchers = 0;
    std::int64_t diffs = 0;
    std::int64_t inputs = 0;
    std::string head; ///< The last audit row's hash.
};

template <>
struct Codes<AuditObject> {
    static constexpr auto all = std::to_array<std::string_view>(
        {"workspace", "user", "settings", "run", "diff", "proposal", "suspense", "handover", "period"});
};
template <>
struct Codes<AuditAction> {
    static constexpr auto all = std::to_array<std::string_view>(
        {"workspace_created", "sign_in_failed",   "user_added",  "access_changed",  "password_changed",
         "password_reset",    "settings_changed", "run_stored",  "diffs_raised",    "evidence_changed",
         "false_alarm",       "superseded",       "looped",      "claimed",         "assigned",
         "handed_back",       "prioritised",      "noted",       "attached",        "resolved",
         "proposed",          "withdrawn",        "rejected",    "voided",          "approved",
         "approval_refused",  "posted",           "escalated",   "handed_over",     "run_held",
         "run_accepted",      "no_trade",         "hold_lifted", "opening_entered", "sample_reviewed",
         "auto_fixing",       "auto_fixed",       "signed_off",  "reopened",        "archived",
         "archive_located",   "restored"});
};
template <>
struct Codes<Break::Kind> {
    static constexpr auto all = std::to_array<std::string_view>(
        {"audit_edited", "audit_removed", "audit_inserted", "voucher_edited", "voucher_removed", "voucher_inserted",
         "voucher_unbalanced", "number_gap", "diff_edited", "diff_removed", "diff_inserted", "user_edited",
         "setting_edited", "input_damaged", "sign_off_edited", "archive_missing", "head_missing"});
};

} // namespace recondesk
