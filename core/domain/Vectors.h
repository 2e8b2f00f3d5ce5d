#pragma once

#include <algorithm>
#include <functional>
#include <vector>

namespace recondesk {

/// Makes a vector a sorted set.
template <typename T>
void sortUnique(std::vector<T>& values) {
    std::ranges::sort(values);
    values.erase(std::ranges::unique(values).begin(), values.end());
}

/// What `part` gives for each of `items`.
template <typename Range, typename Part>
auto eachOf(const Range& items, Part part) {
    std::vector<std::decay_t<std::invoke_result_t<Part, std::ranges::range_reference_t<const Range>>>> parts;
    parts.reserve(std::ranges::size(items));
    for (const auto& item : items) {
        parts.push_back(std::invoke(part, item));
    }
    return parts;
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
