#pragma once

#include "domain/Calendar.h"

namespace recondesk {

/// A file that holds one signed-off month's inputs in the workspace's place.
struct Archive {
    Day firstDay;
    std::string token; ///< Also inside the file, to tell it from any other without reading it whole.
    std::string path;
    std::string sha256; ///< Of the whole file, which never changes.
    std::int64_t size = 0;
    std::string userName;
    Instant time = 0;
};

/// Such as 2026-09.
inline std::string monthText(Day day) {
    return day.text().substr(0, 7);
}

} // namespace recondesk
