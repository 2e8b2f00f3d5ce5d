#include "workflow/WholeFile.h"

#include <QSaveFile>

namespace recondesk::workflow {

Result<> writeWhole(const std::string& path, const std::function<Result<>(QIODevice&)>& write) {
    QSaveFile file(QString::fromStdString(path));
    if (file.open(QIODevice::WriteOnly)) {
        RD_CHECK(write(file));
        if (file.commit()) {
            return {};
        }
    }
    return failIn(path, ErrorCode::FileUnwritable, {file.errorString().toStdString()});
}

} // namespace recondesk::workflow
