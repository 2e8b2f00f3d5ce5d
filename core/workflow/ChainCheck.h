#pragma once

#include "domain/Progress.h"
#include "store/AuditLog.h"

namespace recondesk::workflow {

using Finding = Result<std::optional<Break>>;

/// Walks the chain from its first row to `head`, giving each sound row to `take`, and stops at the first break.
Finding checkChain(store::Database& database, const store::ChainHead& head, Progress& progress,
                   const std::function<void(const AuditRow&)>& take);

} // namespace recondesk::workflow
