#pragma once

#include "domain/Settings.h"

namespace recondesk {

/// When what begins at one instant falls due, counting working hours only. 0 stands for no deadline.
struct Deadlines {
    std::array<Instant, allDiffTypes.size()> tickets{};
    Instant approval = 0;

    static Deadlines from(Instant start, const Policy& policy, const Calendar& calendar);
    Instant of(DiffType type) const { return tickets.at(static_cast<std::size_t>(type)); }
};

} // namespace recondesk
