#pragma once

#include "domain/Diff.h"

#include <QString>

namespace recondesk::ui {

/// Whose diffs a list holds: the diff pool and My tickets are one page.
enum class PoolScope : std::uint8_t { Everyones, Mine };

/// Begins the ids of its commands, and the keys of what it remembers.
inline QString areaOf(PoolScope scope) {
    return scope == PoolScope::Mine ? "mine" : "pool";
}

inline constexpr EnumSet<DiffStatus> unclaimedStatuses{DiffStatus::New, DiffStatus::Ticket};

} // namespace recondesk::ui
