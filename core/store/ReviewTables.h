#pragma once

#include <string_view>

namespace recondesk::store {

inline constexpr std::string_view reviewTables = R"(
)";

} // namespace recondesk::store
