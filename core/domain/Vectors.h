#pragma once

#include <algorithm>
#include <vector>

namespace recondesk {

/// Makes a vector a sorted set.
template <typename T>
void sortUnique(std::vector<T>& values) {
    std::ranges::sort(values);
    values.erase(std::ranges::unique(values).begin(), values.end());
}

template <typename T, typename Range>
void append(std::vector<T>& values, Range&& more) {
    if constexpr (std::is_lvalue_reference_v<Range>) {
        values.insert(values.end(), more.begin(), more.end());
    } else {
        values.insert(values.end(), std::make_move_iterator(more.begin()), std::make_move_iterator(more.end()));
    }
}

} // namespace recondesk
