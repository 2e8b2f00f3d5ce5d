#include "domain/Deadlines.h"

namespace recondesk {
namespace {

Instant afterWorking(int minutes, Instant start, const WorkingHours& hours, const Calendar& calendar) {
    std::int64_t left = std::int64_t{minutes} * 60;
    for (Day day = calendar.dayOf(start); left > 0; day = day + 1) {
        if (!day.isAmong(hours.weekdays)) {
            continue;
        }
        const auto at = [&](std::int64_t minute) {
            return calendar.fromLocal(day.number * secondsPerDay + minute * 60);
        };
        const Instant begin = std::max(start, at(hours.startMinute));
        const std::int64_t open = std::max<std::int64_t>(0, at(hours.endMinute) - begin);
        if (left <= open) {
            return begin + left;
        }
        left -= open;
    }
    return 0;
}

} // namespace

Deadlines Deadlines::from(Instant start, const Policy& policy, const Calendar& calendar) {
    Deadlines deadlines{.approval = afterWorking(policy.approvalMinutes, start, policy.hours, calendar)};
    for (std::size_t type = 0; type < deadlines.tickets.size(); ++type) {
        deadlines.tickets.at(type) = afterWorking(policy.ticketMinutes.at(type), start, policy.hours, calendar);
    }
    return deadlines;
}

} // namespace recondesk
