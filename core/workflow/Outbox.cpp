#include "workflow/Outbox.h"

#include "store/Deliveries.h"
#include "workflow/Act.h"
#include "workflow/KeptFiles.h"
#include "workflow/OutboxFile.h"

#include <QFile>

namespace recondesk::workflow {

Result<Handover> handOver(Session& session, OutboxPart part, const std::string& path, const Request& request) {
    const bool vouchers = part == OutboxPart::Vouchers;
    bool written = false;
    const Terms terms{Role::Operator, request, store::packed(std::string("hand over"), vouchers)};
    const auto id = Act::performOne(session, terms, [&](Act& act) -> Result<std::int64_t> {
        store::Database& database = act.database();
        const ProposalFilter waiting{.kinds = vouchers ? ProposalFilter::vouchers : ProposalFilter::requests,
                                     .inOutbox = true};
        RD_TRY(const auto ids, store::proposalIds(database, waiting, ProposalOrder::Number));
        if (ids.empty()) {
            return fail(ErrorCode::OutboxEmpty);
        }
        RD_TRY(const auto entries, store::proposalsById(database, ids));
        const std::string bytes = (vouchers ? voucherFile : requestFile)(act.settings(), entries);
        RD_TRY(const store::PackedInput input, packFile(bytes));
        RD_CHECK(store::insertInput(database, input));
        Handover handover{0, act.user().name, act.now(), fileNameOf(path), input.sha256, std::ssize(ids), vouchers};
        RD_TRY(handover.id, store::insertHandover(database, handover, act.user().id, ids));
        act.log({.action = AuditAction::HandedOver,
                 .object = AuditObject::Handover,
                 .objectId = handover.id,
                 .label = handover.fileName,
                 .changes = {{"file", "", handover.fileName},
                             {"sha256", "", input.sha256},
                             {"entries", "", std::to_string(ids.size())}}});
        RD_CHECK(act.flush());
        // A crash between this and the commit hands the same keys over again, which is the safe way round.
        RD_CHECK(writeFile(path, bytes));
        written = true;
        return handover.id;
    });
    if (!id) {
        if (written) {
            QFile::remove(QString::fromStdString(path));
        }
        return Failure(id.error());
    }
    RD_CHECK(written ? Result<>() : saveHandover(session, *id, path));
    return store::handoverById(session.database(), *id);
}

Result<> saveHandover(Session& session, std::int64_t handoverId, const std::string& path) {
    RD_TRY(const Handover handover, store::handoverById(session.database(), handoverId));
    return saveKeptFile(session.database(), handover.sha256, path);
}

Result<std::vector<Handover>> listHandovers(Session& session) {
    return store::handovers(session.database());
}

} // namespace recondesk::workflow
