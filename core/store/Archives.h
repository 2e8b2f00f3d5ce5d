#pragma once

#include "domain/Archive.h"
#include "store/Database.h"

/// The workspace's list of its archives, and the way to their files. The writes belong inside a transaction.
namespace recondesk::store {

/// The last day of the latest month that is archived, or day 0.
Result<Day> archivedThrough(Database& database);

/// By month.
Result<std::vector<Archive>> archives(Database& database);
Result<> insertArchive(Database& database, const Archive& archive, std::span<const std::string> inputs);
Result<> saveArchivePath(Database& database, Day firstDay, const std::string& path);
Result<> deleteArchive(Database& database, Day firstDay);

/// Where the archive is, or else where a file lies in its place that is too damaged to tell. Empty if neither.
Result<std::optional<std::string>> likeliestPath(Database& database, const Archive& archive);

/// These open the file read-only, and the connection's name is its path. They fail with ArchiveMissing.
Result<std::unique_ptr<Database>> openArchive(Database& database, const Archive& archive);
Result<std::unique_ptr<Database>> openArchiveOfInput(Database& database, const std::string& sha256);
Result<std::unique_ptr<Database>> openArchiveOfRun(Database& database, std::int64_t runId);

/// Fails with NotTheArchive if the file is no archive.
Result<std::string> tokenIn(const std::string& path);

Failure damagedArchive(const std::string& path);

} // namespace recondesk::store
