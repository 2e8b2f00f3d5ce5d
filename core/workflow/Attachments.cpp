#include "workflow/Act.h"
#include "workflow/KeptFiles.h"
#include "workflow/Tickets.h"

#include <QFile>

namespace recondesk::workflow {
namespace {

Result<std::string> readAttachment(const std::string& path) {
    constexpr std::int64_t largest = largestAttachmentMegabytes << 20;
    QFile file(QString::fromStdString(path));
    if (!file.exists()) {
        return failIn(path, ErrorCode::FileMissing);
    }
    const QByteArray bytes = file.open(QFile::ReadOnly) ? file.read(largest + 1) : QByteArray();
    if (file.error() != QFile::NoError) {
        return failIn(path, ErrorCode::FileUnreadable, {file.errorString().toStdString()});
    }
    if (bytes.size() > largest) {
        return failIn(path, ErrorCode::AttachmentTooLarge, {std::to_string(largestAttachmentMegabytes)});
    }
    return bytes.toStdString();
}

} // namespace

Result<> attach(Session& session, std::int64_t diffId, const std::string& path, const Request& request) {
    RD_CHECK(session.require(Role::Operator));
    RD_TRY(const store::PackedInput input, readAttachment(path).and_then(packFile));
    const Terms terms{Role::Operator, request, store::packed(std::string("attach"), diffId, input.sha256)};
    RD_CHECK(Act::performOne(session, terms, [&](Act& act) -> Result<std::int64_t> {
        RD_CHECK(act.loadDiffs({&diffId, 1}));
        if (!act.hasDiff(diffId)) {
            return fail(ErrorCode::NotFound);
        }
        RD_CHECK(store::insertInput(act.database(), input));
        act.logOn(act.diff(diffId), {.action = AuditAction::Attached,
                                     .changes = {{"file", "", fileNameOf(path)},
                                                 {"size", "", std::to_string(input.size)},
                                                 {"sha256", "", input.sha256}}});
        return 0;
    }));
    return {};
}

Result<> saveAttachment(Session& session, const std::string& sha256, const std::string& path) {
    return saveKeptFile(session.database(), sha256, path);
}

} // namespace recondesk::workflow
