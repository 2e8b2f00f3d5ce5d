#pragma once

#include "formats/Profile.h"

/// The profiles that this computer's user has saved: a file each, in Recondesk/profiles in their data folder.
namespace recondesk::formats {

/// A file that is no valid profile is an error, as its format would otherwise be read some other way.
Result<Profiles> savedProfiles();
/// Where the profile of that name is, or would be.
std::string savedProfilePath(const std::string& name);
/// Takes the name of a saved or built-in format, or the path of a profile.
Result<std::shared_ptr<const Profile>> loadProfile(const std::string& nameOrPath);

} // namespace recondesk::formats
