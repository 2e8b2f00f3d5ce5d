#pragma once

#include "domain/Feed.h"
#include "domain/Progress.h"
#include "domain/Record.h"

#include <memory>

namespace recondesk::formats {
class Table;
}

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
    std::string format;           ///< The profile's name.
    std::optional<Source> source; ///< A guess, from the format or else the file's name.
    std::int64_t rows = 0;
    std::int64_t leftOut = 0; ///< By a filter.
    std::map<Day, DayRows> rowsByDay;
    std::vector<Money> totals; ///< Signed, of the rows that moved money.
    std::vector<Money> fees;
    bool isSummary = false; ///< It states the totals of the files that it comes with.
    bool totalsChecked = false;
    bool totalsOnly = false; ///< It cannot be run. See checkTotals.
};

Result<FileSummary> inspectFile(const std::string& path, const FeedSettings& settings, Progress& progress);
Result<FileSummary> summarise(const std::vector<std::shared_ptr<const formats::Table>>& tables,
                              const Calendar& calendar, Progress& progress);

/// The days that these files are about, leaving out strays from the days around. Empty if they have no rows.
std::optional<DayRange> suggestDays(const std::vector<std::pair<Source, FileSummary>>& files);

} // namespace recondesk::workflow
