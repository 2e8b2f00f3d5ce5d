#pragma once

#include "domain/Diff.h"

namespace recondesk::matching {

struct Rules {
    Calendar calendar;
    std::int64_t graceSeconds = 0;
    std::int64_t delayWindowSeconds = 0;
};

/// The state to compare: where a source leaves refunded payments at "paid", the two states are one.
constexpr State comparableState(State state, bool someStayPaid) {
    return someStayPaid && state == State::Refunded ? State::Paid : state;
}

} // namespace recondesk::matching
