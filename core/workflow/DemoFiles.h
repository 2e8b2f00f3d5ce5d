#pragma once

#include "domain/Record.h"

namespace recondesk::workflow {

enum class DemoChannel : std::uint8_t { WeChat, Alipay };

struct DemoFile {
    std::string name;
    std::string text;
};

/// The files of one feed that are run in one step.
struct DemoRun {
    DemoChannel channel{};
    DayRange days;
    Day runOn; ///< The morning on which they are run: the next, or later for a corrected export.
    PerSource<DemoFile> files;
};

/// The days up to the morning on which the team turns to its tickets, and all of them.
inline constexpr int demoBusyDays = 14;
inline constexpr int demoDays = 17;

/// The demo's story, each part in the order in which it is run.
struct DemoStory {
    std::vector<DemoRun> upToBusyMorning;
    DemoRun lastCorrection;
    std::vector<DemoRun> lastDays;
};

/// The same first day always gives the same files.
DemoStory demoStory(Day first, const Calendar& calendar);

} // namespace recondesk::workflow
