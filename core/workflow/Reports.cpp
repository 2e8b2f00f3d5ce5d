#include "workflow/Reports.h"

#include "store/SignOffs.h"
#include "workflow/FrozenReports.h"

namespace recondesk::workflow {
namespace {

Result<Report> reportOn(ReportBasis& basis, const ReportRequest& request) {
    const auto& [kind, days, feedId, version] = request;
    if (days.from != days.to && !isMonth(days)) {
        return fail(ErrorCode::BadMonth, {days.from.text() + " – " + days.to.text()});
    }
    if (feedId && basis.settings.feed(*feedId) == nullptr) {
        return fail(ErrorCode::UnknownFeed, {std::to_string(*feedId)});
    }
    if (kind == ReportKind::SignOffs) {
        return makeReport(basis, kind, {days});
    }
    RD_TRY(const auto signOffs, store::signOffs(basis.database));
    const auto wanted = std::ranges::find_if(signOffs, [&](const SignOff& each) {
        return each.days == request.days && (request.version ? each.id == *request.version : each.stands());
    });
    if (wanted != signOffs.end()) {
        RD_TRY(auto frozen, frozenReport(basis, *wanted, kind, feedId));
        if (frozen) {
            return std::move(*frozen);
        }
    } else if (version.value_or(0) != 0) {
        return fail(ErrorCode::NotFound);
    }
    RD_CHECK(kind == ReportKind::Balances ? basis.loadBalances({&days, 1}, feedId) : Result<>());
    RD_TRY(Report live, makeReport(basis, kind, {days, feedId}));
    live.facts.push_back({"standing", ReportCell::term("unsigned")});
    return live;
}

} // namespace

Result<Report> report(Session& session, const ReportRequest& request) {
    Report made;
    RD_CHECK(session.database().snapshot([&]() -> Result<> {
        RD_TRY(ReportBasis basis, ReportBasis::load(session));
        RD_TRY(made, reportOn(basis, request));
        return {};
    }));
    return made;
}

} // namespace recondesk::workflow
