#include "workflow/Trail.h"

#include "store/Schema.h"
#include "workflow/SignOffCheck.h"
#include "workflow/TrailState.h"

#include <QString>

namespace recondesk::workflow {

Result<std::vector<std::int64_t>> auditIds(Session& session, const AuditFilter& filter) {
    return store::auditIds(session.database(), filter);
}

Result<std::vector<AuditRow>> auditRows(Session& session, std::span<const std::int64_t> ids) {
    return store::auditRows(session.database(), ids);
}

Result<std::int64_t> lastAuditId(Session& session) {
    return store::chainHead(session.database()).transform(partOf(&store::ChainHead::id));
}

Result<Verification> verify(Session& session, Progress& progress, const std::string& knownHead) {
    store::Database& database = session.database();
    const std::string known = QString::fromStdString(knownHead).simplified().remove(u' ').toLower().toStdString();
    Verification result;
    RD_CHECK(database.snapshot([&]() -> Result<> {
        RD_TRY(const store::ChainHead head, store::chainHead(database));
        RD_TRY(const std::int64_t diffs, store::counter(database, "diffs"));
        progress.begin(Progress::Stage::Reading, head.id + diffs);
        TrailState state(database, progress);
        SignOffCheck signOffs;
        bool knownIsThere = known.empty();
        RD_TRY(result.firstBreak, checkChain(database, head, progress, [&](const AuditRow& row) {
                   state.take(row);
                   signOffs.take(row);
                   knownIsThere = knownIsThere || row.hash == known;
                   result.auditRows = row.id;
                   result.head = row.hash;
               }));
        if (!result.firstBreak) {
            RD_TRY(result.firstBreak, knownIsThere ? state.check(result) : Break{Break::Kind::HeadMissing, known});
        }
        if (!result.firstBreak) {
            RD_TRY(result.firstBreak, signOffs.check(database));
        }
        return {};
    }));
    return result;
}

} // namespace recondesk::workflow
