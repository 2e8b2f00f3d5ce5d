#include "formats/SavedProfiles.h"

#include "domain/Vectors.h"

#include <QDir>
#include <QStandardPaths>
#include <QUrl>

namespace recondesk::formats {
namespace {

QDir folder() {
    return qEnvironmentVariable("RECONDESK_PROFILE_DIR",
                                QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
                                    "/Recondesk/profiles");
}

} // namespace

Result<Profiles> savedProfiles() {
    Profiles profiles;
    for (const QFileInfo& file : folder().entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        RD_TRY(profiles.emplace_back(), readProfile(file.filePath().toStdString()));
    }
    return profiles;
}

std::string savedProfilePath(const std::string& name) {
    QString file;
    for (const QChar letter : QString::fromStdString(name)) {
        file +=
            letter.unicode() > 127 ? QString(letter) : QString::fromLatin1(QUrl::toPercentEncoding(letter, " ", "."));
    }
    return folder().filePath(file + ".json").toStdString();
}

Result<std::shared_ptr<const Profile>> loadProfile(const std::string& nameOrPath) {
    RD_TRY(Profiles profiles, savedProfiles());
    append(profiles, builtInProfiles());
    std::string known;
    for (const auto& profile : profiles) {
        if (profile->name == nameOrPath) {
            return profile;
        }
        known += (known.empty() ? "" : ", ") + profile->name;
    }
    return QFile::exists(QString::fromStdString(nameOrPath)) ? readProfile(nameOrPath)
                                                             : fail(ErrorCode::UnknownProfile, {nameOrPath, known});
}

} // namespace recondesk::formats
