#pragma once

#include "domain/Settings.h"
#include "text/Cell.h"

#include <QCoreApplication>

namespace recondesk::ui {

/// A FieldChange in words. An absent value is empty.
struct WordedChange {
    QString field;
    QString before;
    QString after;
};

/// The audit trail in the installed language. Safe on any thread.
class AuditWords {
    Q_DECLARE_TR_FUNCTIONS(AuditWords)

public:
    /// The person's name, or the rule that acted.
    static QString actor(const AuditRow& row);
    static Mark mark(AuditAction action);
    static QString name(AuditObject object);
    /// Such as "Diff 12".
    static QString name(AuditObject object, std::int64_t id);
    /// To the second, in this computer's zone, which it names.
    static QString exactTime(Instant time);
    /// What the row is about, such as "Diff 12  ·  T2026".
    static QString subject(const AuditRow& row);
    /// For a row's field or a setting's path. `feeds` give their names to the paths.
    static WordedChange word(const FieldChange& change, const std::vector<Feed>& feeds);

    static Cells sheetHeader();
    static Cells sheetRow(const AuditRow& row, const std::vector<Feed>& feeds);

private:
    static QString fieldName(const std::string& field);
    static QString value(const std::string& field, const std::string& text);
    static QString refusal(const QString& code);
    static QString voucherLine(const QString& text);
};

} // namespace recondesk::ui
