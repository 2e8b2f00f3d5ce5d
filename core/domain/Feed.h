#pragma once

#include "domain/Money.h"

namespace recondesk {

struct FeedSettings {
    std::string timeZone = "Asia/Shanghai";
    Currency currency;
    std::int64_t graceSeconds = 60;
    std::int64_t delayWindowSeconds = std::int64_t{4} * 3600;
};

/// One merchant account at one channel.
struct Feed {
    std::int64_t id = 0;
    std::string name;
    FeedSettings settings;
    std::int64_t revision = 0; ///< Goes up with each stored run.
};

} // namespace recondesk
