#include "Commands.h"

namespace recondesk::cli {

Outcome opening(Session&, const Arguments&, Output&) {
    return fail(ErrorCode::NotFound);
}

} // namespace recondesk::cli
