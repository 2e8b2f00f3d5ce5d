#include "settings/SettingsDraft.h"

#include "settings/SettingWords.h"

namespace recondesk::ui {

bool SettingsDraft::touches(const std::string& path) const {
    return std::ranges::any_of(m_changes, [&path](const FieldChange& change) {
        return path.ends_with('.') ? change.field.starts_with(path) : change.field == path;
    });
}

Result<> SettingsDraft::edit(const Edit& change) {
    Settings edited = m_edited;
    RD_CHECK(change(edited));
    Result<Settings> storable = unflatten(flatten(edited));
    if (!storable) {
        return Failure(SettingWords::titled(storable.error(), m_stored.feeds));
    }
    adopt(std::move(*storable));
    return {};
}

void SettingsDraft::discard() {
    adopt(m_stored);
}

void SettingsDraft::rebase(const Settings& stored) {
    SettingValues values = flatten(stored);
    for (const FieldChange& change : m_changes) {
        values[change.field] = change.after;
    }
    m_stored = stored;
    adopt(unflatten(values).value_or(stored));
}

void SettingsDraft::takeOver(const SettingsDraft& previous) {
    m_stored = previous.m_stored;
    adopt(previous.m_edited);
}

void SettingsDraft::adopt(Settings edited) {
    m_edited = std::move(edited);
    m_changes = changesBetween(flatten(m_stored), flatten(m_edited));
    emit changed();
}

} // namespace recondesk::ui
