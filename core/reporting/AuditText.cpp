#include "reporting/AuditText.h"

#include <QCoreApplication>

namespace recondesk::reporting {
namespace {

class AuditText {
    Q_DECLARE_TR_FUNCTIONS(AuditText)

public:
    static QString word(AuditAction action);
    static QString sentence(const Break& broken);
};

QString AuditText::word(AuditAction action) {
    const std::array words{tr("Workspace created"),
                           tr("Sign-in failed"),
                           tr("User added"),
                           tr("Access changed"),
                           tr("Password changed"),
                           tr("Password reset"),
                           tr("Settings changed"),
                           tr("Run stored"),
                           tr("Diffs raised"),
                           tr("Evidence changed"),
                           tr("False alarm"),
                           tr("Superseded"),
                           tr("Came back after a fix"),
                           tr("Claimed"),
                           tr("Assigned"),
                           tr("Handed back"),
                           tr("Priority changed"),
                           tr("Note added"),
                           tr("File attached"),
                           tr("Resolved"),
                           tr("Proposed"),
                           tr("Withdrawn"),
                           tr("Rejected"),
                           tr("Voided"),
                           tr("Approved"),
                           tr("Approval refused"),
                           tr("Posted"),
                           tr("Escalated"),
                           tr("Handed over"),
                           tr("Run held"),
                           tr("Held run accepted"),
                           tr("Day without trade"),
                           tr("Hold lifted"),
                           tr("Opening balances entered"),
                           tr("Sample reviewed"),
                           tr("Taken by a handler"),
                           tr("Fixed automatically"),
                           tr("Signed off"),
                           tr("Reopened"),
                           tr("Archived"),
                           tr("Archive located"),
                           tr("Archive restored")};
    static_assert(std::tuple_size_v<decltype(words)> == Codes<AuditAction>::all.size());
    return words.at(static_cast<std::size_t>(action));
}

QString AuditText::sentence(const Break& broken) {
    const QString where = QString::fromStdString(broken.where);
    using enum Break::Kind;
    switch (broken.kind) {
    case AuditEdited:
        return tr("Audit row %1 was edited.").arg(where);
    case AuditRemoved:
        return tr("Audit row %1 was removed.").arg(where);
    case AuditInserted:
        return tr("Audit row %1 was inserted.").arg(where);
    case VoucherEdited:
        return tr("Voucher %1 was edited after it was posted (%2).").arg(where, QString::fromStdString(broken.detail));
    case VoucherRemoved:
        return tr("Voucher %1 was removed from the journal.").arg(where);
    case VoucherInserted:
        return tr("Voucher %1 is in the journal, but was never posted.").arg(where);
    case VoucherUnbalanced:
        return tr("Voucher %1 does not balance.").arg(where);
    case NumberGap:
        return tr("The journal's numbers have a gap at %1.").arg(where);
    case DiffEdited:
        return tr("Diff %1 is not as its audit rows left it.").arg(where);
    case DiffRemoved:
        return tr("Diff %1 was removed.").arg(where);
    case DiffInserted:
        return tr("Diff %1 is in the pool, but no run raised it.").arg(where);
    case UserEdited:
        return tr("The user %1 was changed without an audit row.").arg(where);
    case SettingEdited:
        return tr("The setting %1 was changed without an audit row.").arg(where);
    case InputDamaged:
        if (!broken.detail.empty()) {
            return tr("The archive %1 is damaged: it is no longer the file that was written.")
                .arg(QString::fromStdString(broken.detail));
        }
        return tr("The stored file with SHA-256 %1 is damaged or missing.").arg(where);
    case SignOffEdited:
        return tr("The sign-off of %1 is not as its audit rows left it.").arg(where);
    case ArchiveMissing:
        return tr("The archive %1 is missing.").arg(where);
    case HeadMissing:
        return tr("No audit row has the hash %1. If it was copied rightly, the trail has been rewritten or shortened.")
            .arg(where);
    }
    return {};
}

} // namespace

QString describe(AuditAction action) {
    return AuditText::word(action);
}

QString describe(const Break& broken) {
    return AuditText::sentence(broken);
}

} // namespace recondesk::reporting
