#include "store/Archives.h"

#include "store/Location.h"

#include <QDir>

namespace recondesk::store {
namespace {

Result<std::vector<Archive>> archivesWhere(Database& database, const std::string& condition, const Values& values) {
    return database.collect("SELECT first_day, token, path, sha256, byte_count, user_name, archived_at FROM archives "
                            "WHERE " +
                                condition + " ORDER BY first_day",
                            values, [](Row& row) {
                                return Archive{row.day(),     row.text(), row.text(),   row.text(),
                                               row.integer(), row.text(), row.integer()};
                            });
}

/// Empty for a workspace on a server.
std::optional<QDir> folderOf(const Database& database) {
    if (database.engine() != Engine::Sqlite) {
        return std::nullopt;
    }
    return QFileInfo(QString::fromStdString(database.name())).absoluteDir();
}

/// Where it was last said to be, and the places beside the workspace to which it may have moved with it.
Result<std::vector<std::string>> pathsToTry(Database& database, const Archive& archive) {
    std::vector<std::string> paths{archive.path};
    if (const auto folder = folderOf(database)) {
        RD_TRY(const std::string stored, database.first("SELECT path_from_workspace FROM archives WHERE first_day = ?",
                                                        {archive.firstDay}, &Row::text));
        const QString relative = QString::fromStdString(stored);
        for (const QString& place : {relative, QFileInfo(relative).fileName()}) {
            paths.push_back(QDir::cleanPath(folder->absoluteFilePath(place)).toStdString());
        }
    }
    return paths;
}

Result<std::string> tokenOf(Database& file) {
    return file.first("SELECT token FROM manifest", {}, &Row::text);
}

Result<std::unique_ptr<Database>> openAny(Database& database, const std::string& condition, const Values& values) {
    RD_TRY(const auto found, archivesWhere(database, condition, values));
    Result<std::unique_ptr<Database>> file = fail(ErrorCode::StoredDataDamaged, {"a run's input"});
    for (auto next = found.begin(); !file && next != found.end(); ++next) {
        file = openArchive(database, *next);
    }
    return file;
}

} // namespace

Result<Day> archivedThrough(Database& database) {
    RD_TRY(const auto all, archives(database));
    return all.empty() ? Day() : all.back().firstDay.lastOfMonth();
}

Result<std::vector<Archive>> archives(Database& database) {
    return archivesWhere(database, "1 = 1", {});
}

Result<> insertArchive(Database& database, const Archive& archive, std::span<const std::string> inputs) {
    RD_CHECK(database.insert(
        "archives (first_day, token, path, path_from_workspace, sha256, byte_count, user_name, archived_at)",
        {archive.firstDay, archive.token, "", "", archive.sha256, archive.size, archive.userName, archive.time}));
    RD_CHECK(saveArchivePath(database, archive.firstDay, archive.path));
    return database.insert("archived_inputs (sha256, first_day)", inputs.size(),
                           [&](std::size_t index) { return Values{inputs[index], archive.firstDay}; });
}

Result<> saveArchivePath(Database& database, Day firstDay, const std::string& path) {
    const auto folder = folderOf(database);
    const std::string relative = folder ? folder->relativeFilePath(QString::fromStdString(path)).toStdString() : "";
    RD_CHECK(database.execute("UPDATE archives SET path = ?, path_from_workspace = ? WHERE first_day = ?",
                              {path, relative, firstDay}));
    return {};
}

Result<> deleteArchive(Database& database, Day firstDay) {
    RD_CHECK(database.execute("DELETE FROM archived_inputs WHERE first_day = ?", {firstDay}));
    RD_CHECK(database.execute("DELETE FROM archives WHERE first_day = ?", {firstDay}));
    return {};
}

Result<std::optional<std::string>> likeliestPath(Database& database, const Archive& archive) {
    RD_TRY(const auto paths, pathsToTry(database, archive));
    std::optional<std::string> damaged;
    for (const std::string& path : paths) {
        const auto token = tokenIn(path);
        if (token == archive.token) {
            return path;
        }
        damaged = !token && token.error().code != ErrorCode::FileMissing ? path : damaged;
    }
    return damaged;
}

Result<std::unique_ptr<Database>> openArchive(Database& database, const Archive& archive) {
    RD_TRY(const auto paths, pathsToTry(database, archive));
    for (const std::string& path : paths) {
        auto file = Database::connect(archiveLocation(path), Database::IfMissing::Fail);
        if (file && tokenOf(**file) == archive.token) {
            return file;
        }
    }
    return failIn(archive.path, ErrorCode::ArchiveMissing, {monthText(archive.firstDay)});
}

Result<std::unique_ptr<Database>> openArchiveOfInput(Database& database, const std::string& sha256) {
    return openAny(database, "first_day IN (SELECT first_day FROM archived_inputs WHERE sha256 = ?)", {sha256});
}

Result<std::unique_ptr<Database>> openArchiveOfRun(Database& database, std::int64_t runId) {
    RD_TRY(const Day day, database.first("SELECT run_day FROM runs WHERE id = ?", {runId}, &Row::day));
    return openAny(database, "first_day = ?", {day.firstOfMonth()});
}

Result<std::string> tokenIn(const std::string& path) {
    auto token = Database::connect(archiveLocation(path), Database::IfMissing::Fail).and_then([](const auto& file) {
        return tokenOf(*file);
    });
    const bool there = QFileInfo::exists(QString::fromStdString(path));
    return token ? token : failIn(path, there ? ErrorCode::NotTheArchive : ErrorCode::FileMissing);
}

Failure damagedArchive(const std::string& path) {
    return fail(ErrorCode::StoredDataDamaged, {path});
}

} // namespace recondesk::store
