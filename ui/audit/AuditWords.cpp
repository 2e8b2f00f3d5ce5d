#include "audit/AuditWords.h"

#include "domain/Proposal.h"
#include "reporting/AuditText.h"
#include "settings/SettingWords.h"
#include "text/Words.h"

#include <QDateTime>

namespace recondesk::ui {
namespace {

/// Empty unless `text` is the code of one of the enum's values.
template <typename Enum>
std::optional<QString> wordFor(const std::string& text) {
    const std::optional<Enum> value = fromCode<Enum>(text);
    return value ? std::optional(Words::mark(*value).word) : std::nullopt;
}

} // namespace

QString AuditWords::actor(const AuditRow& row) {
    if (!row.userName.empty()) {
        return qs(row.userName);
    }
    const QHash<QString, QString> rules{{"", tr("Unknown name")},
                                        {"run", tr("A run")},
                                        {"deadline", tr("A deadline")},
                                        {"loop", tr("The loop check")},
                                        {"cross_day", tr("The cross-day handler")},
                                        {"sign_off", tr("A sign-off")}};
    return rules.value(qs(row.rule), qs(row.rule));
}

Mark AuditWords::mark(AuditAction action) {
    using enum AuditAction;
    const QString word = reporting::describe(action);
    switch (action) {
    case SignInFailed:
    case ApprovalRefused:
    case Rejected:
        return {Icon::CircleAlert, Tone::Danger, word};
    case RunHeld:
    case Escalated:
    case Looped:
        return {Icon::TriangleAlert, Tone::Warning, word};
    case Approved:
    case Posted:
    case Resolved:
    case AutoFixed:
        return {Icon::CircleCheck, Tone::Success, word};
    case Proposed:
        return {Icon::Hourglass, Tone::Warning, word};
    case FalseAlarm:
    case Withdrawn:
    case Voided:
        return {Icon::CircleSlash, Tone::Neutral, word};
    case Superseded:
    case EvidenceChanged:
        return {Icon::Replace, Tone::Neutral, word};
    case UserAdded:
    case AccessChanged:
    case Claimed:
    case Assigned:
    case HandedBack:
        return {Icon::User, Tone::Info, word};
    case RunStored:
    case RunAccepted:
    case NoTrade:
    case OpeningEntered:
        return {Icon::CalendarDays, Tone::Neutral, word};
    case Noted:
    case Attached:
        return {Icon::FileText, Tone::Neutral, word};
    case SignedOff:
        return {Icon::Lock, Tone::Success, word};
    case Reopened:
        return {Icon::LockOpen, Tone::Warning, word};
    case HandedOver:
        return {Icon::Download, Tone::Accent, word};
    default:
        return {Icon::CircleDot, Tone::Accent, word};
    }
}

QString AuditWords::name(AuditObject object) {
    return std::array{tr("Workspace"), tr("User"),          tr("Settings"), tr("Run"),   tr("Diff"),
                      tr("Proposal"),  tr("Suspense item"), tr("Handover"), tr("Period")}
        .at(static_cast<std::size_t>(object));
}

QString AuditWords::name(AuditObject object, std::int64_t id) {
    return name(object) + u' ' + QString::number(id);
}

QString AuditWords::exactTime(Instant time) {
    const QDateTime local = QDateTime::fromSecsSinceEpoch(time);
    return local.toOffsetFromUtc(local.offsetFromUtc()).toString("yyyy-MM-dd HH:mm:ss t");
}

QString AuditWords::subject(const AuditRow& row) {
    const bool numbered = row.object >= AuditObject::Run && row.objectId != 0;
    return dotted({numbered ? name(row.object, row.objectId) : name(row.object), qs(row.label)});
}

Cells AuditWords::sheetHeader() {
    return {{tr("Row")},           {tr("When")}, {tr("Who")},    {tr("What")},  {tr("About")}, {tr("Id")},
            {tr("Trade or name")}, {tr("Why")},  {tr("Before")}, {tr("After")}, {tr("Hash")}};
}

Cells AuditWords::sheetRow(const AuditRow& row, const std::vector<Feed>& feeds) {
    QStringList before;
    QStringList after;
    for (const FieldChange& change : row.changes) {
        const WordedChange words = word(change, feeds);
        for (const auto& [list, text] : {std::pair{&before, words.before}, {&after, words.after}}) {
            if (!text.isEmpty()) {
                *list += words.field + ": " + text;
            }
        }
    }
    return {Cell::number(QString::number(row.id)),
            {exactTime(row.time)},
            {actor(row)},
            {mark(row.action).word},
            {name(row.object)},
            Cell::number(row.objectId == 0 ? QString() : QString::number(row.objectId)),
            Cell::id(qs(row.label)),
            {qs(row.why)},
            {before.join("; ")},
            {after.join("; ")},
            Cell::id(qs(row.hash))};
}

WordedChange AuditWords::word(const FieldChange& change, const std::vector<Feed>& feeds) {
    const QString path = qs(change.field);
    if (const QString title = SettingWords::title(path, feeds); !title.isEmpty()) {
        return {title, SettingWords::value(path, qs(change.before)), SettingWords::value(path, qs(change.after))};
    }
    return {fieldName(change.field), value(change.field, change.before), value(change.field, change.after)};
}

QString AuditWords::fieldName(const std::string& field) {
    const QString text = qs(field);
    const QString number = text.section(u' ', 1);
    if (text.startsWith("line ")) {
        return tr("Line %1").arg(number);
    }
    if (const auto source = fromCode<Source>(text.section(u' ', 0, 0).toStdString())) {
        return tr("%1 file %2").arg(Words::name(*source), number);
    }
    const QHash<QString, QString> names{{"status", tr("Status")},
                                        {"version", tr("Version")},
                                        {"stake", tr("At stake")},
                                        {"assignee", tr("Holder")},
                                        {"priority", tr("Priority")},
                                        {"root_cause", tr("Root cause")},
                                        {"proposal", tr("Proposal")},
                                        {"superseded_by", tr("Superseded by")},
                                        {"evidence", tr("Evidence fingerprint")},
                                        {"file", tr("File")},
                                        {"size", tr("Size, in bytes")},
                                        {"sha256", "SHA-256"},
                                        {"count", tr("Count")},
                                        {"run", tr("Run")},
                                        {"digest", tr("Digest")},
                                        {"kind", tr("Kind")},
                                        {"approvals", tr("Approvals")},
                                        {"number", tr("Voucher number")},
                                        {"date", tr("Date")},
                                        {"cancels", tr("Cancels")},
                                        {"reason", tr("Refused because")},
                                        {"roles", tr("Roles")},
                                        {"disabled", tr("Disabled")},
                                        {"feed", tr("Feed")},
                                        {"settings_version", tr("Settings version")},
                                        {"guards", tr("Held for")},
                                        {"replaces", tr("Replaces")},
                                        {"entries", tr("Entries")},
                                        {"period", tr("Belongs to")},
                                        {"book", tr("Balance in the books")},
                                        {"statement", tr("Balance at the channel")},
                                        {"archive", tr("Archive's SHA-256")},
                                        {"item", tr("Item of the sample")},
                                        {"verdict", tr("Verdict")}};
    return names.value(text, text);
}

QString AuditWords::value(const std::string& field, const std::string& text) {
    if (text.empty()) {
        return {};
    }
    if (field == "status") {
        return wordFor<DiffStatus>(text).value_or(wordFor<ProposalStatus>(text).value_or(qs(text)));
    }
    if (field == "kind") {
        return wordFor<ProposalKind>(text).value_or(qs(text));
    }
    if (field == "priority") {
        return wordFor<Priority>(text).value_or(qs(text));
    }
    if (const auto exposure = fromCode<Exposure>(text.substr(0, text.find(' '))); exposure && field == "stake") {
        return Words::name(*exposure) + u' ' + qs(text).section(u' ', 1);
    }
    if (field == "reason") {
        return refusal(qs(text));
    }
    if (field == "root_cause") {
        return Words::rootCause(text);
    }
    if (field == "roles") {
        Roles roles;
        for (const QString& code : qs(text).split(u',')) {
            if (const auto role = fromCode<Role>(code.toStdString())) {
                roles.insert(*role);
            }
        }
        return Words::name(roles);
    }
    if (field == "guards") {
        QStringList names;
        for (const QString& code : qs(text).split(u',')) {
            const auto guard = fromCode<Guard>(code.toStdString());
            names += guard ? SettingWords::name(*guard) : code;
        }
        return dotted(names);
    }
    if (field == "verdict") {
        return text == "wrong" ? tr("Wrong") : tr("Right");
    }
    if (field == "disabled") {
        return text == "no" ? tr("no") : tr("yes");
    }
    return field.starts_with("line ") ? voucherLine(qs(text)) : qs(text);
}

QString AuditWords::refusal(const QString& code) {
    const QHash<QString, QString> reasons{{"role", tr("Not a supervisor")},
                                          {"own_proposal", tr("Their own proposal")},
                                          {"already_approved", tr("They had already approved it")},
                                          {"already_decided", tr("It had already been decided")},
                                          {"invalid", tr("It could no longer be carried out")}};
    return reasons.value(code, code);
}

QString AuditWords::voucherLine(const QString& text) {
    const QHash<QString, QString> starts{{"red debit", tr("Red debit")},
                                         {"red credit", tr("Red credit")},
                                         {"blue debit", tr("Blue debit")},
                                         {"blue credit", tr("Blue credit")}};
    const QString start = text.section(u' ', 0, 1);
    return starts.value(start, start) + text.mid(start.size());
}

} // namespace recondesk::ui
