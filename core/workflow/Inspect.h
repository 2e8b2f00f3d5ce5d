#pragma once

#include "domain/Feed.h"
#include "domain/Progress.h"
#include "domain/Record.h"

namespace recondesk::workflow {

struct DayRows {
    std::int64_t all = 0;
    std::int64_t daytime = 0; ///< More than an hour from midnight, and so no strays.

    void operator+=(const DayRows& more) {
        all += more.all;
        daytime += more.daytime;
    }
};

/// What a file turned out to be. Making it reads the whole file, so a file that has one is fit to run.
struct FileSummary {
    std::string format;           ///< The profile's name: plain, wechat-trade or alipay-trade.
    std::optional<Source> source; ///< A guess, from the format or else the file's name.
    std::int64_t rows = 0;
    std::map<Day, DayRows> rowsByDay;
    std::vector<Money> totals; ///< Signed, of the rows that moved money.
    bool totalsChecked = false;
    bool totalsOnly = false; ///< It cannot be run. See checkTotals.
};

Result<FileSummary> inspectFile(const std::string& path, const FeedSettings& settings, Progress& progress);

/// The days that these files are about, leaving out strays from the days around. Empty if they have no rows.
std::optional<DayRange> suggestDays(const std::vector<std::pair<Source, FileSummary>>& files);

} // namespace recondesk::workflow
