#pragma once

#include "formats/Table.h"

/// A table that gives only counts and sums, by day or by hour.
namespace recondesk::formats {

struct TotalsRow {
    Day day;
    std::optional<int> hour; ///< On the clock, from 0 to 23. Empty for the whole day.
    std::int64_t count = 0;
    Money amount; ///< Signed.
    std::int64_t line = 0;
};

/// As openTables, but the file may be a table of totals in place of records.
Result<Tables> openRecordsOrTotals(const std::string& path, ReadSettings settings);
bool isTotals(const Table& table);
Result<std::vector<TotalsRow>> readTotals(const Table& table, const Calendar& calendar, Progress& progress);

/// On the clock.
int hourOf(Instant time, const Calendar& calendar);

} // namespace recondesk::formats
