#include "alerts/AlertLinks.h"

#include "domain/Pool.h"
#include "shell/Commands.h"
#include "workspace/Workspace.h"

namespace recondesk::ui {

void openAlert(const PageContext& context, const Alert& alert, std::optional<std::int64_t> scope) {
    const auto open = [&](const QString& page, const QString& section) {
        context.workspace.selectFeed(scope);
        context.commands.find(page)->trigger();
        context.commands.find(section)->trigger();
    };
    switch (alert.kind) {
    case Alert::Kind::NoStatement:
        return context.go.showDay(alert.feedId, alert.days.from);
    case Alert::Kind::RateJump:
        return context.go.showDiffs({Openness::Any, alert.feedId, {}, alert.days.from, alert.days.to});
    case Alert::Kind::Loop:
        return context.go.showDiffs({.feedId = scope, .onlyLooped = true});
    case Alert::Kind::LateTickets:
        return context.go.showDiffs({.feedId = scope, .lateAt = context.workspace.now()});
    case Alert::Kind::LateApprovals:
        return open("go.approvals", "approvals.pending");
    case Alert::Kind::Outbox:
        return open("go.vouchers", "vouchers.outbox");
    case Alert::Kind::Suspense:
        return open("go.vouchers", "vouchers.suspense");
    case Alert::Kind::Quiet:
        return context.go.showDay(alert.feedId, alert.days.to);
    }
}

} // namespace recondesk::ui
