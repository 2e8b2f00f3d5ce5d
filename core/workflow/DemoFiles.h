#pragma once

#include "domain/Record.h"

namespace recondesk::workflow {

enum class DemoChannel : std::uint8_t { WeChat, Alipay };

struct DemoFile {
    std::string name;
    std::string text;
};

/// One day's files of one feed.
struct DemoRun {
    DemoChannel channel{};
    Day day;
    Day runOn; ///< The morning on which they are run: the next, or later for a corrected export.
    PerSource<DemoFile> files;
};

inline constexpr int demoDays = 14;

/// The demo's story, in the order in which it is run. The same first day always gives the same files.
std::vector<DemoRun> demoStory(Day first, const Calendar& calendar);

} // namespace recondesk::workflow
