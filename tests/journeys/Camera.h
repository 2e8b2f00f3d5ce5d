#pragma once

#include "Desk.h"

#include <QDir>

namespace recondesk::journeys {

/// Writes what a desk shows to a folder, in both themes.
class Camera {
public:
    Camera(const QDir& folder, QString language) : m_folder(folder), m_language(std::move(language)) {}

    /// Switches the desk to the language that the pictures are named after.
    void setLanguage(Desk& desk) const;
    /// Waits until the screen stands still.
    void shoot(Desk& desk, const QString& name) const;

private:
    QDir m_folder;
    QString m_language;
};

/// The whole of a program that takes a folder and, optionally, one language. It makes the tour in each language.
int takeScreenshots(int argc, char** argv, const std::function<void(const Camera&)>& tour);

} // namespace recondesk::journeys
