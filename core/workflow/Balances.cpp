#include "workflow/Balances.h"

namespace recondesk::workflow {

Result<std::vector<std::vector<BalanceProof>>> balanceProofs(store::Database&, const Settings&, std::int64_t,
                                                             std::span<const Day> days) {
    return std::vector<std::vector<BalanceProof>>(days.size());
}

Result<std::vector<PeriodShift>> periodShifts(store::Database&, std::int64_t, DayRange) {
    return {};
}

} // namespace recondesk::workflow
