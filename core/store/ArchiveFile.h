#pragma once

#include "domain/Progress.h"
#include "store/Archives.h"

#include <set>

/// Moves a month's input blocks and key places to a SQLite file of their own, and back.
namespace recondesk::store {

struct MonthContents {
    Day firstDay;
    std::vector<std::int64_t> runIds; ///< Replaced and held ones too.
    std::vector<std::string> inputs;  ///< Theirs, but for any that is already only in another archive.
};
Result<MonthContents> contentsOfMonth(Database& database, Day firstDay);

/// The file appears only once it is whole, on the disk, and has been read back. The workspace is not changed.
Result<Archive> writeArchive(Database& database, const MonthContents& month, const std::string& path,
                             Progress& progress);
/// Fails with StoredDataDamaged unless the file has this SHA-256.
Result<> checkArchive(const std::string& path, const std::string& sha256, Progress& progress);

/// Deletes what the month's archive holds, but for `kept` inputs and those of months that are not archived.
/// These two belong inside a transaction.
Result<> dropArchived(Database& database, const MonthContents& month, std::set<std::string> kept);
Result<> copyBack(Database& database, Database& archive, Progress& progress);

/// Gives a SQLite file's free pages back to the disk. A server uses its own again.
Result<> shrink(Database& database);

} // namespace recondesk::store
