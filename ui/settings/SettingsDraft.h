#pragma once

#include "domain/Settings.h"

#include <QObject>

namespace recondesk::ui {

/// The settings as a person has edited them, beside those that hold. Nothing here is stored.
class SettingsDraft : public QObject {
    Q_OBJECT

public:
    using Edit = std::function<Result<>(Settings&)>;
    using QObject::QObject;

    const Settings& edited() const { return m_edited; }
    const FieldChanges& changes() const { return m_changes; }
    /// Whether this setting was changed or, for a path that ends in a dot, any under it.
    bool touches(const std::string& path) const;

    /// Changes nothing if the edit fails, or leaves a value that could not be stored.
    Result<> edit(const Edit& change);
    void discard();
    /// Carries the edits over to settings that were loaded later.
    void rebase(const Settings& stored);
    void takeOver(const SettingsDraft& previous);

signals:
    void changed();

private:
    void adopt(Settings edited);

    Settings m_stored;
    Settings m_edited;
    FieldChanges m_changes;
};

} // namespace recondesk::ui
