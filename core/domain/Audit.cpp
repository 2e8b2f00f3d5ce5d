#include "domain/Audit.h"

#include <algorithm>

namespace recondesk {

std::string AuditRow::after(std::string_view field) const {
    const auto change = std::ranges::find(changes, field, &FieldChange::field);
    return change != changes.end() ? change->after : std::string();
}

FieldChanges changesBetween(const FieldValues& before, const FieldValues& after) {
    std::map<std::string, FieldChange> fields;
    for (const auto& [field, value] : before) {
        fields[field].before = value;
    }
    for (const auto& [field, value] : after) {
        fields[field].after = value;
    }
    FieldChanges changes;
    for (auto& [field, change] : fields) {
        if (change.before != change.after) {
            changes.push_back({field, std::move(change.before), std::move(change.after)});
        }
    }
    return changes;
}

} // namespace recondesk
