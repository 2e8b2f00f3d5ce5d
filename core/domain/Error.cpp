#include "domain/Error.h"

namespace recondesk {

Failure fail(ErrorCode code, std::vector<std::string> details) {
    return Failure(Error{.code = code, .details = std::move(details)});
}

Failure failIn(std::string file, ErrorCode code, std::vector<std::string> details) {
    return Failure(Error{.code = code, .details = std::move(details), .file = std::move(file)});
}

} // namespace recondesk
