#include "store/Location.h"

#include <QDir>
#include <QFileInfo>
#include <QStorageInfo>
#include <QUrl>

namespace recondesk::store {
namespace {

/// No path or URL that a person can type has a zero byte.
constexpr std::string_view archiveMark{"\0", 1};

bool isOnNetworkShare(const QFileInfo& file) {
    const QString folder = file.exists() ? file.canonicalPath() : file.absolutePath();
    const QStorageInfo volume(folder);
    const QByteArray type = volume.fileSystemType().toLower();
    // On Windows, a mapped drive's device is its UNC path.
    return folder.startsWith(u"//") ||
           (volume.device().startsWith(R"(\\)") && !volume.device().startsWith(R"(\\?\)")) || type.startsWith("nfs") ||
           type.startsWith("smb") || type == "cifs" || type == "afpfs" || type == "webdav" || type == "fuse.sshfs" ||
           type == "fuse.gvfsd-fuse";
}

Result<Location> fileLocation(const std::string& path, Database::IfMissing ifMissing) {
    const QFileInfo file(QString::fromStdString(path));
    if (ifMissing == Database::IfMissing::Fail && !file.isFile()) {
        return failIn(path, ErrorCode::WorkspaceMissing);
    }
    if (ifMissing == Database::IfMissing::Create && file.size() > 0) {
        return failIn(path, ErrorCode::WorkspaceExists);
    }
    // SQLite's write-ahead log needs shared memory, which a share does not give.
    if (isOnNetworkShare(file)) {
        return failIn(path, ErrorCode::WorkspaceOnNetworkShare);
    }
    if (ifMissing == Database::IfMissing::Create) {
        QDir().mkpath(file.absolutePath());
    }
    return Location{.driver = "QSQLITE",
                    .options = "QSQLITE_BUSY_TIMEOUT=60000",
                    .shown = path,
                    .database = file.absoluteFilePath().toStdString()};
}

} // namespace

std::string archiveLocation(const std::string& path) {
    return std::string(archiveMark) + path;
}

Result<Location> parseLocation(const std::string& location, Database::IfMissing ifMissing) {
    if (location.starts_with(archiveMark)) {
        const std::string path = location.substr(archiveMark.size());
        return Location{.driver = "QSQLITE",
                        .options = ifMissing == Database::IfMissing::Fail ? "QSQLITE_OPEN_READONLY" : "",
                        .shown = path,
                        .database = path};
    }
    const std::size_t schemeEnd = location.find("://");
    if (schemeEnd == std::string::npos) {
        return fileLocation(location, ifMissing);
    }
    const QUrl url(QString::fromStdString(location));
    const bool postgres = url.scheme() == u"postgresql" || url.scheme() == u"postgres";
    if (!url.isValid() || (!postgres && url.scheme() != u"mysql")) {
        return failIn(location.substr(0, schemeEnd + 3), ErrorCode::WorkspaceMissing);
    }
    const std::string host = url.host().toStdString();
    // The connection is not encrypted, so it must not leave this computer.
    if (host != "localhost" && host != "127.0.0.1" && host != "::1") {
        return fail(ErrorCode::RemoteServer, {host});
    }
    return Location{
        .engine = postgres ? Engine::Postgres : Engine::MySql,
        .driver = postgres ? "QPSQL" : "QMYSQL",
        // Compare-and-set needs the count of rows matched, where MySQL would give the count changed.
        .options = postgres ? "connect_timeout=10" : "CLIENT_FOUND_ROWS=1;MYSQL_OPT_CONNECT_TIMEOUT=10",
        .shown = url.toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery).toStdString(),
        .database = url.path().mid(1).toStdString(),
        .host = host,
        .port = url.port(),
        .user = url.userName().toStdString(),
        .password = url.password().toStdString(),
    };
}

} // namespace recondesk::store
