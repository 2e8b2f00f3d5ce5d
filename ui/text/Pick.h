#pragma once

#include "domain/Codes.h"

namespace recondesk::ui {

/// The choices stand in the enum's order, and a value that is added without one does not compile.
template <typename T, typename Enum, std::size_t count>
T pick(Enum value, const T (&choices)[count]) {
    static_assert(count == Codes<Enum>::all.size());
    return choices[static_cast<std::size_t>(value)];
}

} // namespace recondesk::ui
