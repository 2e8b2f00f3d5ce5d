#pragma once

#include "domain/Archive.h"
#include "domain/Progress.h"
#include "workflow/Request.h"
#include "workflow/Session.h"

/// Moving signed-off months' inputs to files, from which they are read as before. A month goes by any of its days.
namespace recondesk::workflow {

struct ArchiveEntry : Archive {
    bool atHand = false; ///< Its path is then where it was found.
};
/// By month. Any role may.
Result<std::vector<ArchiveEntry>> listArchives(Session& session);

/// These need a supervisor. Nothing leaves the workspace until the new file is whole and has been read back.
Result<> archiveMonth(Session& session, Day month, const std::string& path, const Request& request, Progress& progress);
/// Records where an archive is now, once the whole file has proved to be that archive. Gives its month.
Result<Day> locateArchive(Session& session, const std::string& path, Progress& progress);
/// The file is left where it is, and is no longer needed.
Result<> restoreMonth(Session& session, Day month, const Request& request, Progress& progress);

} // namespace recondesk::workflow
