#include "domain/Feed.h"

namespace recondesk {

Result<Calendar> FeedSettings::calendar() const {
    return Calendar::inZone(timeZone, cutOffMinute);
}

Day FeedSettings::firstCoveredBy(Day day) const {
    while (!(day + -1).isAmong(dueWeekdays)) {
        day = day + -1;
    }
    return day;
}

} // namespace recondesk
