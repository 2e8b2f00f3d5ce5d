#include "Commands.h"

namespace recondesk::cli {

Outcome totals(const Arguments&, Output&) {
    return fail(ErrorCode::NotFound);
}

} // namespace recondesk::cli
