#pragma once

#include "domain/Audit.h"

namespace recondesk {

inline bool isMonth(DayRange days) {
    return days == DayRange::monthOf(days.from);
}

/// Of a day or a month: 2026-09-14 or 2026-09.
inline std::string periodText(DayRange days) {
    return days.from.text().substr(0, isMonth(days) ? 7 : 10);
}

/// A supervisor's signature under a day or a month.
struct SignOff {
    std::int64_t id = 0;
    DayRange days;
    std::string sha256; ///< Of its frozen reports, which are kept among the inputs.
    std::int64_t openDiffs = 0;
    AuditRow signing; ///< Its hash was the chain's head.
    std::optional<AuditRow> reopening;

    bool stands() const { return !reopening; }
};

} // namespace recondesk
