#pragma once

#include "workflow/Act.h"

namespace recondesk::workflow {

/// Refuses a voucher that the chart of accounts no longer allows.
Result<> checkPostable(const Act& act, const Draft& draft);

/// Posts approved vouchers to the journal, and queues them and the requests in the outbox.
class Posting {
public:
    explicit Posting(Act& act)
        : m_act(act), m_date(std::max(act.calendar().dayOf(act.now()), act.settings().lockedThrough + 1)) {}

    Result<> add(Proposal proposal);
    /// Writes them, and judges afresh the trades that a cancellation has reopened.
    Result<> finish();

private:
    Result<> retireOvertaken();
    Result<> openItems();

    Act& m_act;
    Day m_date;
    std::optional<std::int64_t> m_lastSequence; ///< Before these.
    std::vector<Proposal> m_vouchers;
    std::vector<Proposal> m_requests;
};

} // namespace recondesk::workflow
