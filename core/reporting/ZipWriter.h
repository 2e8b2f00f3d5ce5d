#pragma once

#include "domain/ByteSource.h"
#include "domain/Calendar.h"
#include "domain/Progress.h"

#include <functional>
#include <memory>

namespace recondesk::reporting {

struct ZipMember {
    std::string name;
    std::uint64_t size = 0;
    std::string sha256;
    /// Called when its turn comes, so that only one member is open at a time.
    std::function<Result<std::shared_ptr<const ByteSource>>()> open;
};

/// Streams the members, and fails if one does not have its hash. The file appears only once it is whole.
Result<> writeZip(const std::string& path, const std::vector<ZipMember>& members, Instant time, Progress& progress);

} // namespace recondesk::reporting
