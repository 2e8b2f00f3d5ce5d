#pragma once

#include "domain/Error.h"

#include <functional>

class QIODevice;

namespace recondesk::workflow {

/// Writes a file that appears only once it is whole. A failed write need not be checked: it fails the whole.
Result<> writeWhole(const std::string& path, const std::function<Result<>(QIODevice&)>& write);

} // namespace recondesk::workflow
