#pragma once

#include "domain/Settings.h"

#include <QCoreApplication>

namespace recondesk::ui {

/// Settings in the installed language. Safe on any thread.
class SettingWords {
    Q_DECLARE_TR_FUNCTIONS(SettingWords)

public:
    static QString name(AccountRole role);
    static QString name(ExportField field);
    /// What it holds a run for.
    static QString name(Guard guard);
    /// From 1, for Monday.
    static QString weekday(int day);
    static QString duration(std::int64_t seconds);

    /// Empty for what is no setting's path.
    static QString title(const QString& path, const std::vector<Feed>& feeds);
    static QString value(const QString& path, const QString& text);
    /// Puts the title of the setting that an error names in place of its path.
    static Error titled(Error error, const std::vector<Feed>& feeds);

private:
    static QString feedTitle(const QStringList& parts);
};

} // namespace recondesk::ui
