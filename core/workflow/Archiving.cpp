#include "workflow/Archiving.h"

#include "store/ArchiveFile.h"
#include "store/Deliveries.h"
#include "workflow/Act.h"
#include "workflow/Log.h"

#include <QFileInfo>

namespace recondesk::workflow {
namespace {

template <typename Value>
Result<std::optional<Archive>> archiveWith(store::Database& database, Value Archive::* field, const Value& value) {
    RD_TRY(const auto all, store::archives(database));
    const auto found = std::ranges::find(all, value, field);
    return found != all.end() ? std::optional(*found) : std::nullopt;
}

Result<store::MonthContents> archivable(store::Database& database, Day firstDay) {
    RD_TRY(const Settings settings, store::loadSettings(database));
    RD_TRY(const auto archive, archiveWith(database, &Archive::firstDay, firstDay));
    if (archive || firstDay.lastOfMonth() > settings.lockedThrough) {
        return fail(archive ? ErrorCode::PeriodArchived : ErrorCode::NotSignedOff, {monthText(firstDay)});
    }
    auto month = store::contentsOfMonth(database, firstDay);
    return month && month->runIds.empty() ? failIn(monthText(firstDay), ErrorCode::NotFound) : month;
}

/// Attachments and exports, which may be the very bytes of a run's file.
Result<std::set<std::string>> keptFiles(store::Database& database) {
    RD_TRY(const auto ids, store::auditIds(database, {.action = AuditAction::Attached}));
    RD_TRY(const auto rows, store::auditRows(database, ids));
    RD_TRY(const auto handovers, store::handovers(database));
    std::set<std::string> kept;
    for (const AuditRow& row : rows) {
        kept.insert(row.after("sha256"));
    }
    for (const Handover& handover : handovers) {
        kept.insert(handover.sha256);
    }
    return kept;
}

FieldValues valuesOf(const Archive& archive) {
    return {{"file", archive.path}, {"size", std::to_string(archive.size)}, {"archive", archive.sha256}};
}

std::int64_t log(Act& act, AuditAction action, Day month, FieldChanges changes) {
    return act.log(
        {.action = action, .object = AuditObject::Period, .label = monthText(month), .changes = std::move(changes)});
}

Result<std::int64_t> record(Act& act, Archive archive, const store::MonthContents& written) {
    store::Database& database = act.database();
    // The month may have been reopened, run again and signed off while its file was being written.
    RD_TRY(const store::MonthContents now, archivable(database, written.firstDay));
    if (now.runIds != written.runIds) {
        return fail(ErrorCode::Conflict);
    }
    archive.userName = act.user().name;
    archive.time = act.now();
    RD_CHECK(store::insertArchive(database, archive, written.inputs));
    RD_TRY(auto kept, keptFiles(database));
    RD_CHECK(store::dropArchived(database, written, std::move(kept)));
    return log(act, AuditAction::Archived, archive.firstDay, changesBetween({}, valuesOf(archive)));
}

Result<Archive> archiveOf(store::Database& database, Day firstDay) {
    RD_TRY(const auto archive, archiveWith(database, &Archive::firstDay, firstDay));
    return archive ? Result<Archive>(*archive) : failIn(monthText(firstDay), ErrorCode::NotTheArchive);
}

} // namespace

Result<std::vector<ArchiveEntry>> listArchives(Session& session) {
    RD_TRY(const auto archives, store::archives(session.database()));
    std::vector<ArchiveEntry> entries;
    for (const Archive& archive : archives) {
        const auto file = store::openArchive(session.database(), archive);
        entries.push_back({archive, file.has_value()});
        entries.back().path = file ? (*file)->name() : archive.path;
    }
    return entries;
}

Result<> archiveMonth(Session& session, Day month, const std::string& path, const Request& request,
                      Progress& progress) {
    RD_CHECK(session.require(Role::Supervisor));
    store::Database& database = session.database();
    const auto contents = archivable(database, month.firstOfMonth());
    const auto written =
        contents.and_then([&](const auto& each) { return store::writeArchive(database, each, path, progress); });
    // A refusal is given inside the act, so that a replayed request gets its first answer.
    const Terms terms{Role::Supervisor, request, store::packed(std::string("archive"), monthText(month), path)};
    const auto done = Act::performOne(session, terms, [&](Act& act) {
        return written.and_then([&](const Archive& archive) { return record(act, archive, *contents); });
    });
    if (!written) {
        return done.transform([](std::int64_t) {});
    }
    // A commit whose answer was lost may still have happened, so only the workspace can say that the file is unused.
    if (const auto listed = archiveWith(database, &Archive::token, written->token); listed && !*listed) {
        QFile::remove(QString::fromStdString(written->path));
    }
    RD_CHECK(Result<std::int64_t>(done));
    if (!store::shrink(database)) {
        logEvent("the space that an archive freed stays in the workspace, for later runs");
    }
    return {};
}

Result<Day> locateArchive(Session& session, const std::string& path, Progress& progress) {
    RD_CHECK(session.require(Role::Supervisor));
    store::Database& database = session.database();
    const std::string absolute = QFileInfo(QString::fromStdString(path)).absoluteFilePath().toStdString();
    RD_TRY(const std::string token, store::tokenIn(absolute));
    const auto listed = [&]() -> Result<Archive> {
        RD_TRY(const auto archive, archiveWith(database, &Archive::token, token));
        return archive ? Result<Archive>(*archive) : failIn(path, ErrorCode::NotTheArchive);
    };
    RD_TRY(const Archive archive, listed());
    RD_CHECK(store::checkArchive(absolute, archive.sha256, progress));
    RD_CHECK(Act::performOne(session, {Role::Supervisor}, [&](Act& act) -> Result<std::int64_t> {
        RD_TRY(const Archive before, listed());
        RD_CHECK(store::saveArchivePath(database, archive.firstDay, absolute));
        return log(act, AuditAction::ArchiveLocated, archive.firstDay, {{"file", before.path, absolute}});
    }));
    return archive.firstDay;
}

Result<> restoreMonth(Session& session, Day month, const Request& request, Progress& progress) {
    store::Database& database = session.database();
    const Terms terms{Role::Supervisor, request, store::packed(std::string("restore"), monthText(month))};
    RD_CHECK(Act::performOne(session, terms, [&](Act& act) -> Result<std::int64_t> {
        RD_TRY(const Archive archive, archiveOf(database, month.firstOfMonth()));
        RD_TRY(const auto file, store::openArchive(database, archive));
        RD_CHECK(store::checkArchive(file->name(), archive.sha256, progress));
        RD_CHECK(store::copyBack(database, *file, progress));
        RD_CHECK(store::deleteArchive(database, archive.firstDay));
        return log(act, AuditAction::Restored, month, changesBetween(valuesOf(archive), {}));
    }));
    return {};
}

} // namespace recondesk::workflow
