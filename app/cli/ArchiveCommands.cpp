#include "Commands.h"

namespace recondesk::cli {

Outcome createArchive(Session&, const Arguments&, Output&) {
    return fail(ErrorCode::NotFound);
}

Outcome listArchives(Session&, const Arguments&, Output&) {
    return fail(ErrorCode::NotFound);
}

Outcome locateArchive(Session&, const Arguments&, Output&) {
    return fail(ErrorCode::NotFound);
}

Outcome restoreArchive(Session&, const Arguments&, Output&) {
    return fail(ErrorCode::NotFound);
}

} // namespace recondesk::cli
