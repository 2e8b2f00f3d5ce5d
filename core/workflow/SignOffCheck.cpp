#include "workflow/SignOffCheck.h"

#include "store/Directory.h"

namespace recondesk::workflow {

void SignOffCheck::take(const AuditRow& row) {
    if (row.action != AuditAction::SignedOff && row.action != AuditAction::Reopened) {
        return;
    }
    const auto dayIn = [&](const char* field) { return Day::parse(row.after(field)).value_or(Day()); };
    if (row.action == AuditAction::SignedOff) {
        m_signOffs[row.objectId] = {row.objectId,
                                    {dayIn("from"), dayIn("to")},
                                    row.after("sha256"),
                                    std::strtoll(row.after("open_diffs").c_str(), nullptr, 10),
                                    row.id};
    } else if (m_signOffs.contains(row.objectId)) {
        m_signOffs[row.objectId].reopenedIn = row.id;
    }
    if (std::ranges::contains(row.changes, "locked_through", &FieldChange::field)) {
        m_lockedThrough = dayIn("locked_through");
    }
}

Finding SignOffCheck::check(store::Database& database) const {
    const auto edited = [](DayRange days) { return Break{Break::Kind::SignOffEdited, periodText(days)}; };
    RD_TRY(const auto rows, store::signOffRows(database));
    auto unseen = m_signOffs;
    for (const store::SignOffRow& row : rows) {
        if (const auto audited = unseen.extract(row.id); !audited || audited.mapped() != row) {
            return edited(audited ? audited.mapped().days : row.days);
        }
    }
    if (!unseen.empty()) {
        return edited(unseen.begin()->second.days);
    }
    RD_TRY(const Day lock, store::loadSettings(database).transform(partOf(&Settings::lockedThrough)));
    const Day disputed = std::max(lock, m_lockedThrough);
    return lock == m_lockedThrough ? std::nullopt : std::optional(edited({disputed, disputed}));
}

} // namespace recondesk::workflow
