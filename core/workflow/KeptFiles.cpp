#include "workflow/KeptFiles.h"

#include "formats/Container.h"
#include "store/Bytes.h"

#include <QFileInfo>
#include <QSaveFile>

namespace recondesk::workflow {

Result<store::PackedInput> packFile(std::string bytes) {
    std::string sha256 = store::Sha256().add(bytes).finish();
    Progress unwatched;
    return store::packInput(*formats::documentInMemory("", std::move(bytes)).bytes, std::move(sha256), 1, unwatched);
}

Result<> writeFile(const std::string& path, const std::string& bytes) {
    QSaveFile file(QString::fromStdString(path));
    if (!file.open(QFile::WriteOnly) || file.write(bytes.data(), std::ssize(bytes)) < 0 || !file.commit()) {
        return failIn(path, ErrorCode::FileUnwritable, {file.errorString().toStdString()});
    }
    return {};
}

Result<> saveKeptFile(store::Database& database, const std::string& sha256, const std::string& path) {
    RD_TRY(const std::string bytes, store::readInput(database, sha256));
    if (store::Sha256().add(bytes).finish() != sha256) {
        return fail(ErrorCode::StoredDataDamaged, {sha256});
    }
    return writeFile(path, bytes);
}

std::string fileNameOf(const std::string& path) {
    return QFileInfo(QString::fromStdString(path)).fileName().toStdString();
}

} // namespace recondesk::workflow
