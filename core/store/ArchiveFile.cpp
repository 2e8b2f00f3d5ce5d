#include "store/ArchiveFile.h"

#include "store/Bytes.h"
#include "store/Inputs.h"
#include "store/Location.h"

#include <QFileInfo>
#include <QScopeGuard>
#include <QUuid>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <unistd.h>
#endif

namespace recondesk::store {
namespace {

// `files` is for whoever opens the archive without its workspace.
constexpr std::array layout{
    "PRAGMA page_size = 8192",
    "PRAGMA journal_mode = MEMORY",
    "CREATE TABLE manifest (format INTEGER, month TEXT, token TEXT)",
    "CREATE TABLE files (feed TEXT, run_day TEXT, run_id INTEGER, source TEXT, name TEXT, sha256 TEXT, original_sha256 "
    "TEXT)",
    "CREATE TABLE inputs (sha256 TEXT PRIMARY KEY, byte_count INTEGER)",
    "CREATE TABLE input_blocks (sha256 TEXT, block INTEGER, line_feeds_before INTEGER, packed BLOB, "
    "PRIMARY KEY (sha256, block))",
    "CREATE TABLE key_places (run_id INTEGER, bucket INTEGER, entries BLOB, PRIMARY KEY (run_id, bucket))"};

using Places = std::vector<std::pair<std::int64_t, std::string>>;

Result<Places> placesIn(Database& database, std::int64_t runId) {
    return database.collect("SELECT bucket, entries FROM key_places WHERE run_id = ? ORDER BY bucket", {runId},
                            [](Row& row) { return Places::value_type{row.integer(), row.blob()}; });
}

/// An archive keeps them compressed, for the checksum: a damaged place would lose a record without a word.
Result<Places> archivedPlaces(Database& archive, std::int64_t runId) {
    RD_TRY(Places places, placesIn(archive, runId));
    for (auto& [bucket, entries] : places) {
        RD_TRY(entries, decompress(entries));
    }
    return places;
}

Result<> insertPlaces(Database& database, std::int64_t runId, const Places& places) {
    return database.insert("key_places (run_id, bucket, entries)", places.size(), [&](std::size_t index) {
        return Values{runId, places[index].first, Blob{places[index].second}};
    });
}

/// The files of the runs `r` that meet the condition, with their originals.
Result<> addInputs(Database& database, const std::string& condition, const Values& values,
                   std::set<std::string>& inputs) {
    RD_CHECK(database.query(
        "SELECT f.sha256, f.original_sha256 FROM run_files f JOIN runs r ON r.id = f.run_id WHERE " + condition, values,
        [&](Row& row) { inputs.insert({row.text(), row.text()}); }));
    inputs.erase("");
    return {};
}

Result<> copyBlocks(Database& from, Database& to, const std::string& sha256, Progress& progress) {
    constexpr std::int64_t page = 256;
    for (std::int64_t first = 0, count = page; count == page; first += page) {
        RD_TRY(auto blocks, from.collect("SELECT block, line_feeds_before, packed FROM input_blocks WHERE sha256 = ? "
                                         "AND block >= ? AND block < ? ORDER BY block",
                                         {sha256, first, first + page}, [&](Row& row) {
                                             return Values{sha256, row.integer(), row.integer(), Blob{row.blob()}};
                                         }));
        count = std::ssize(blocks);
        RD_CHECK(to.insertAll("input_blocks (sha256, block, line_feeds_before, packed)", std::move(blocks)));
        RD_CHECK(progress.stopIfCancelled());
    }
    return {};
}

Result<> fill(Database& database, Database& file, const MonthContents& month, Progress& progress) {
    RD_TRY(auto files,
           database.collectIn(
               "SELECT d.name, r.run_day, r.id, f.source, f.name, f.sha256, f.original_sha256 FROM runs r JOIN "
               "feeds d ON d.id = r.feed_id JOIN run_files f ON f.run_id = r.id WHERE r.id IN ",
               month.runIds, [](Row& row) {
                   return Values{row.text(), row.text(), row.integer(), row.text(), row.text(), row.text(), row.text()};
               }));
    RD_CHECK(file.insertAll("files", std::move(files)));
    for (const std::string& sha256 : month.inputs) {
        RD_TRY(const auto input, openInput(database, sha256));
        RD_CHECK(file.insert("inputs", {sha256, input->size()}));
        RD_CHECK(copyBlocks(database, file, sha256, progress));
        progress.advance();
    }
    for (const std::int64_t runId : month.runIds) {
        RD_TRY(Places places, placesIn(database, runId));
        for (auto& [bucket, entries] : places) {
            entries = compress(entries);
        }
        RD_CHECK(insertPlaces(file, runId, places));
    }
    return {};
}

Result<> writeNew(Database& database, const MonthContents& month, const std::string& token, const std::string& path,
                  Progress& progress) {
    RD_TRY(const auto file, Database::connect(archiveLocation(path), Database::IfMissing::Create));
    for (const char* statement : layout) {
        RD_CHECK(file->execute(statement));
    }
    return file->transaction([&]() -> Result<> {
        RD_CHECK(file->insert("manifest", {1, monthText(month.firstDay), token}));
        return fill(database, *file, month, progress);
    });
}

Result<> readBack(Database& database, const MonthContents& month, const std::string& path, Progress& progress) {
    RD_TRY(const auto file, Database::connect(archiveLocation(path), Database::IfMissing::Fail));
    for (const std::string& sha256 : month.inputs) {
        Progress unwatched;
        RD_TRY(const auto input, openInput(*file, sha256));
        if (sha256Of(*input, unwatched) != sha256) {
            return fail(ErrorCode::StoredDataDamaged, {sha256});
        }
        progress.advance();
        RD_CHECK(progress.stopIfCancelled());
    }
    for (const std::int64_t runId : month.runIds) {
        RD_TRY(const Places places, placesIn(database, runId));
        if (archivedPlaces(*file, runId) != places) {
            return fail(ErrorCode::StoredDataDamaged, {"a key index"});
        }
    }
    return {};
}

Result<std::string> hashOfFile(const std::string& path, Progress& progress) {
    constexpr qint64 step = 1 << 20;
    QFile file(QString::fromStdString(path));
    Sha256 hash;
    for (file.open(QFile::ReadOnly); file.error() == QFile::NoError && !file.atEnd();) {
        hash.add(file.read(step).toStdString());
        RD_CHECK(progress.stopIfCancelled());
    }
    return file.error() == QFile::NoError ? Result<std::string>(hash.finish())
                                          : failIn(path, ErrorCode::FileUnreadable, {file.errorString().toStdString()});
}

/// Makes a new name in it outlast a power cut. Some shares cannot, and do so unasked.
void syncFolder([[maybe_unused]] const QString& folder) {
#ifdef Q_OS_UNIX
    if (const int handle = ::open(QFile::encodeName(folder).constData(), O_RDONLY); handle >= 0) {
        ::fsync(handle);
        ::close(handle);
    }
#endif
}

} // namespace

Result<MonthContents> contentsOfMonth(Database& database, Day firstDay) {
    MonthContents month{firstDay};
    const Values days{firstDay, firstDay.lastOfMonth()};
    RD_TRY(month.runIds,
           database.collect("SELECT id FROM runs WHERE run_day BETWEEN ? AND ? ORDER BY id", days, &Row::integer));
    std::set<std::string> inputs;
    RD_CHECK(addInputs(database, "r.run_day BETWEEN ? AND ?", days, inputs));
    for (const std::string& sha256 : inputs) {
        RD_TRY(const bool here, hasInput(database, sha256));
        RD_TRY(const bool elsewhere,
               database.first("SELECT COUNT(*) FROM archived_inputs WHERE sha256 = ?", {sha256}, &Row::flag));
        if (here || !elsewhere) {
            month.inputs.push_back(sha256);
        }
    }
    return month;
}

Result<Archive> writeArchive(Database& database, const MonthContents& month, const std::string& path,
                             Progress& progress) {
    const QFileInfo target(QString::fromStdString(path));
    if (target.exists()) {
        return failIn(path, ErrorCode::FileExists);
    }
    Archive archive{month.firstDay, QUuid::createUuid().toString(QUuid::Id128).toStdString(),
                    target.absoluteFilePath().toStdString()};
    const std::string draftPath = archive.path + '.' + archive.token.substr(0, 8) + ".partial";
    const QString draft = QString::fromStdString(draftPath);
    const auto tidy = qScopeGuard([&] { QFile::remove(draft); });

    progress.begin(Progress::Stage::Storing, 2 * month.inputs.size());
    if (auto written = writeNew(database, month, archive.token, draftPath, progress); !written) {
        const Error& error = written.error();
        return error.file == draftPath ? failIn(path, ErrorCode::FileUnwritable, error.details) : Failure(error);
    }
    RD_CHECK(readBack(database, month, draftPath, progress));
    RD_TRY(archive.sha256, hashOfFile(draftPath, progress));
    QFile file(draft);
    archive.size = file.size();
    if (!file.rename(target.absoluteFilePath())) {
        return failIn(path, ErrorCode::FileUnwritable, {file.errorString().toStdString()});
    }
    syncFolder(target.absolutePath());
    return archive;
}

Result<> checkArchive(const std::string& path, const std::string& sha256, Progress& progress) {
    RD_TRY(const std::string found, hashOfFile(path, progress));
    return found == sha256 ? Result<>() : damagedArchive(path);
}

Result<> dropArchived(Database& database, const MonthContents& month, std::set<std::string> kept) {
    RD_CHECK(
        addInputs(database, "SUBSTR(r.run_day, 1, 7) NOT IN (SELECT SUBSTR(first_day, 1, 7) FROM archives)", {}, kept));
    for (const std::string& sha256 : month.inputs) {
        if (!kept.contains(sha256)) {
            RD_CHECK(database.execute("DELETE FROM input_blocks WHERE sha256 = ?", {sha256}));
        }
    }
    RD_CHECK(database.executeIn("DELETE FROM key_places WHERE run_id IN ", month.runIds));
    return {};
}

Result<> copyBack(Database& database, Database& archive, Progress& progress) {
    RD_TRY(const auto inputs, archive.collect("SELECT sha256 FROM inputs", {}, &Row::text));
    progress.begin(Progress::Stage::Storing, inputs.size());
    for (const std::string& sha256 : inputs) {
        RD_TRY(const bool here, hasInput(database, sha256));
        RD_CHECK(here ? Result<>() : copyBlocks(archive, database, sha256, progress));
        progress.advance();
    }
    RD_TRY(const auto runIds, archive.collect("SELECT DISTINCT run_id FROM key_places", {}, &Row::integer));
    for (const std::int64_t runId : runIds) {
        RD_TRY(const Places places, archivedPlaces(archive, runId));
        RD_CHECK(insertPlaces(database, runId, places));
    }
    return {};
}

Result<> shrink(Database& database) {
    if (database.engine() != Engine::Sqlite) {
        return {};
    }
    // In short transactions, so that other writers get their turn and the log stays small.
    constexpr std::int64_t batch = 2048;
    RD_TRY(std::int64_t pages, database.first("PRAGMA freelist_count", {}, &Row::integer));
    for (; pages > 0; pages -= batch) {
        RD_CHECK(database.transaction([&]() -> Result<> {
            // It frees a page at each step, and Qt steps only once through a statement without columns.
            for (std::int64_t left = std::min(batch, pages); left > 0; --left) {
                RD_CHECK(database.execute("PRAGMA incremental_vacuum(1)"));
            }
            return {};
        }));
    }
    return database.query("PRAGMA wal_checkpoint(TRUNCATE)", {}, [](Row&) {});
}

} // namespace recondesk::store
