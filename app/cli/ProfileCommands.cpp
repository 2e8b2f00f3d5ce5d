#include "Commands.h"
#include "workflow/Profiles.h"

#include <iostream>

namespace recondesk::cli {
namespace {

void print(const workflow::ProfileEntry& entry, Output& output) {
    output.row({{"name", entry.name}, entry.path.empty() ? Field{"file"} : Field{"file", entry.path}});
}

} // namespace

Outcome listProfiles(const Arguments&, Output& output) {
    RD_TRY(const auto entries, workflow::listProfiles());
    for (const workflow::ProfileEntry& entry : entries) {
        print(entry, output);
    }
    return ExitStatus::Done;
}

Outcome showProfile(const Arguments& arguments, Output&) {
    RD_TRY(const std::string text, workflow::profileText(arguments.name));
    std::cout << text;
    return ExitStatus::Done;
}

Outcome addProfile(const Arguments& arguments, Output& output) {
    RD_TRY(const std::string text, workflow::profileText(arguments.file));
    RD_TRY(const auto entry, workflow::saveProfile(text, {}));
    print(entry, output);
    return ExitStatus::Done;
}

Outcome removeProfile(const Arguments& arguments, Output&) {
    return workflow::removeProfile(arguments.name).transform([] { return ExitStatus::Done; });
}

} // namespace recondesk::cli
