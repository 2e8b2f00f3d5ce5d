#include "workflow/KeptFiles.h"

#include "formats/Document.h"
#include "store/Bytes.h"
#include "workflow/WholeFile.h"

#include <QFileInfo>

namespace recondesk::workflow {

Result<store::PackedInput> packFile(std::string bytes) {
    std::string sha256 = store::Sha256().add(bytes).finish();
    Progress unwatched;
    return store::packInput(*formats::documentInMemory("", std::move(bytes)).bytes, std::move(sha256), 1, unwatched);
}

Result<> writeFile(const std::string& path, const std::string& bytes) {
    return writeWhole(path, [&](QIODevice& file) -> Result<> {
        file.write(bytes.data(), std::ssize(bytes));
        return {};
    });
}

Result<std::string> readKeptFile(store::Database& database, const std::string& sha256) {
    RD_TRY(std::string bytes, store::readInput(database, sha256));
    if (store::Sha256().add(bytes).finish() != sha256) {
        return fail(ErrorCode::StoredDataDamaged, {sha256});
    }
    return bytes;
}

Result<> saveKeptFile(store::Database& database, const std::string& sha256, const std::string& path) {
    RD_TRY(const std::string bytes, readKeptFile(database, sha256));
    return writeFile(path, bytes);
}

std::string fileNameOf(const std::string& path) {
    return QFileInfo(QString::fromStdString(path)).fileName().toStdString();
}

} // namespace recondesk::workflow
