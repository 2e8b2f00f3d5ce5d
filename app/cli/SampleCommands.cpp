#include "Commands.h"

namespace recondesk::cli {

Outcome sample(Session&, const Arguments&, Output&) {
    return fail(ErrorCode::NotFound);
}

Outcome review(Session&, const Arguments&, Output&) {
    return fail(ErrorCode::NotFound);
}

} // namespace recondesk::cli
