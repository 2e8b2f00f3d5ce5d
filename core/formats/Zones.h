#pragma once

#include "domain/Calendar.h"

namespace recondesk::formats {

/// A zone that a row names.
struct Zone {
    std::optional<Calendar> calendar;
    int offset = 0; ///< Seconds ahead of UTC, if it has no calendar.

    Instant fromLocal(std::int64_t wallClock) const {
        return calendar ? calendar->fromLocal(wallClock) : wallClock - offset;
    }
};

/// Seconds ahead of UTC, for Z, +08:00, GMT+2 or PDT. An abbreviation with several meanings, such as CST, is taken
/// only if one of them is that of `home`.
std::optional<int> offsetNamed(std::string_view name, const Calendar& home);
/// Also takes an IANA name.
Result<Zone> zoneNamed(const std::string& name, const Calendar& home);

} // namespace recondesk::formats
