#pragma once

#include "domain/Pool.h"
#include "domain/SignOff.h"
#include "workflow/Request.h"
#include "workflow/Session.h"

/// Signing off days and months, for all feeds at once, and reopening them.
namespace recondesk::workflow {

struct Signing {
    DayRange days; ///< A day, or a month, which takes its remaining days with it.
    /// For a day: the unsigned days before it are signed too, where they would otherwise refuse it.
    bool withEarlierDays = false;
};

/// What a sign-off would sign, and what is still open in those days and before.
struct SignOffPlan {
    std::vector<DayRange> periods; ///< In the order of signing.
    std::vector<std::int64_t> openDiffIds;
    PoolSummary open;
    std::int64_t suspenseItems = 0;
    std::int64_t inOutbox = 0;
    std::int64_t voided = 0; ///< Pending vouchers that closing a year would void.
};

/// Any role may. It is refused as the sign-off would be, but for the role.
Result<SignOffPlan> planSignOff(Session& session, const Signing& signing);
/// Freezes the reports and locks the days. Needs a supervisor. The last one's hash is the chain's head.
Result<std::vector<SignOff>> signOff(Session& session, const Signing& signing, const Request& request = {});
/// Reopens a day and all that is signed after it, with the months that hold them. Needs a supervisor and a reason.
Result<std::vector<SignOff>> reopen(Session& session, Day from, const Request& request);
/// Reopened ones too, oldest first. Any role may.
Result<std::vector<SignOff>> listSignOffs(Session& session);

} // namespace recondesk::workflow
