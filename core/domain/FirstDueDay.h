#pragma once

#include "domain/Calendar.h"

#include <algorithm>

namespace recondesk {

/// The day from which a feed is due, from its current and its held runs.
class FirstDueDay {
public:
    void add(Day day, bool held) {
        // A run that was held for its wrong date must not make every day since then due.
        const std::pair candidate(held, day);
        m_first = std::min(m_first.value_or(candidate), candidate);
    }
    /// Empty without any run.
    std::optional<Day> day() const { return m_first ? std::optional(m_first->second) : std::nullopt; }

private:
    std::optional<std::pair<bool, Day>> m_first;
};

} // namespace recondesk
