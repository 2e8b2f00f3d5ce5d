#pragma once

#include "domain/Convergence.h"

namespace recondesk {

/// Something that needs attention now. It is worked out afresh each time, so it lasts as long as its cause.
struct Alert {
    /// The most pressing first.
    enum class Kind : std::uint8_t { NoStatement, RateJump, Loop, LateTickets, LateApprovals, Outbox, Suspense, Quiet };
    Kind kind{};
    std::int64_t count = 0;  ///< Of days for NoStatement and Quiet, and otherwise of items.
    std::int64_t feedId = 0; ///< Of NoStatement, RateJump and Quiet, which alone have days. The others span the feeds.
    DayRange days;
    Share rate; ///< A RateJump's, and the one that it is measured against.
    Share usualRate;
};

/// A grace that would have spared a feed its recent cross-day diffs.
struct GraceAdvice {
    std::int64_t feedId = 0;
    std::int64_t seconds = 0;
    Share covered; ///< Of the E4s that the present grace lets through.

    bool operator==(const GraceAdvice&) const = default;
};

template <>
struct Codes<Alert::Kind> {
    static constexpr auto all =
        std::to_array<std::string_view>({"no_statement", "rate_jump", "loop", "late_tickets", "late_approvals",
                                         "outbox_overdue", "suspense_aged", "quiet"});
};

} // namespace recondesk
