#include "Commands.h"

namespace recondesk::cli {

Outcome alerts(Session&, const Arguments&, Output&) {
    return fail(ErrorCode::NotFound);
}

} // namespace recondesk::cli
