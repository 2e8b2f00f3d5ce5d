#pragma once

#include "store/SignOffs.h"
#include "workflow/ChainCheck.h"

namespace recondesk::workflow {

/// Checks that the sign-offs and the lock are as the audit rows left them.
class SignOffCheck {
public:
    /// In the chain's order.
    void take(const AuditRow& row);
    Finding check(store::Database& database) const;

private:
    std::map<std::int64_t, store::SignOffRow> m_signOffs;
    Day m_lockedThrough;
};

} // namespace recondesk::workflow
