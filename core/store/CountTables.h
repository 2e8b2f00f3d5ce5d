#pragma once

#include <string_view>

namespace recondesk::store {

inline constexpr std::string_view countTables = R"(
)";

} // namespace recondesk::store
