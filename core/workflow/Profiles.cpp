#include "workflow/Profiles.h"

#include "domain/Vectors.h"
#include "formats/SavedProfiles.h"
#include "workflow/KeptFiles.h"

#include <QDir>

namespace recondesk::workflow {

Result<std::vector<ProfileEntry>> listProfiles() {
    RD_TRY(const formats::Profiles saved, formats::savedProfiles());
    auto entries =
        eachOf(saved, [](const auto& each) { return ProfileEntry{each->name, formats::savedProfilePath(each->name)}; });
    append(entries, eachOf(formats::builtInProfiles(), [](const auto& each) { return ProfileEntry{each->name}; }));
    return entries;
}

Result<ProfileEntry> saveProfile(const std::string& profile, const std::string& replaced) {
    constexpr std::size_t longestName = 80;
    RD_TRY(const auto parsed, formats::parseProfile(profile));
    const std::string& name = parsed->name;
    if (formats::trimmed(name).empty() || name.size() > longestName) {
        return fail(ErrorCode::BadProfile, {"its name must have 1 to " + std::to_string(longestName) + " bytes"});
    }
    const std::string path = formats::savedProfilePath(name);
    const QFileInfo file(QString::fromStdString(path));
    // These stand for what was recognised without a profile.
    const bool builtIn = std::ranges::contains(formats::builtInProfiles(), name, &formats::Profile::name) ||
                         name == "table" || name == "totals" || name == "summary";
    if (builtIn || (name != replaced && file.exists())) {
        return fail(ErrorCode::NameTaken, {name});
    }
    file.dir().mkpath(".");
    RD_CHECK(writeFile(path, profile));
    RD_CHECK(replaced.empty() || replaced == name ? Result<>() : removeProfile(replaced));
    return ProfileEntry{name, path};
}

Result<> removeProfile(const std::string& name) {
    QFile file(QString::fromStdString(formats::savedProfilePath(name)));
    if (!file.exists()) {
        return failIn(name, ErrorCode::NotFound);
    }
    return file.remove()
               ? Result<>()
               : failIn(file.fileName().toStdString(), ErrorCode::FileUnwritable, {file.errorString().toStdString()});
}

Result<std::string> profileText(const std::string& nameOrPath) {
    return formats::loadProfile(nameOrPath).transform([](const auto& profile) { return profile->json; });
}

Result<> exportProfile(const std::string& profile, const std::string& path) {
    RD_CHECK(formats::parseProfile(profile));
    return writeFile(path, profile);
}

} // namespace recondesk::workflow
