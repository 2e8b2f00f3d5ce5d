#pragma once

#include "domain/Accounts.h"
#include "domain/Record.h"

namespace recondesk {

/// States by status word, in upper case. It comes before a format's own words.
using StatusMap = std::map<std::string, State>;

/// The most that the grace and the delay window can be.
inline constexpr std::int64_t longestWaitDays = 31;

/// All that decides what a feed's files mean.
struct FeedSettings {
    std::string timeZone = "Asia/Shanghai";
    Currency currency;
    std::int64_t graceSeconds = 60;
    std::int64_t delayWindowSeconds = std::int64_t{4} * 3600;
    PerSource<StatusMap> statuses;

    bool operator==(const FeedSettings&) const = default;
};

/// One merchant account at one channel.
struct Feed {
    std::int64_t id = 0;
    std::string name;
    FeedSettings settings;
    PostingTemplate posting;
    std::int64_t revision = 0; ///< Goes up with whatever would change a run: another run, a voucher or a setting.
};

} // namespace recondesk
