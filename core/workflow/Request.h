#pragma once

#include "domain/Error.h"

#include <optional>

namespace recondesk::workflow {

/// Goes with every action.
struct Request {
    std::string note; ///< Why. Up to longestNote characters.
    std::string id;   ///< If it has been seen before, nothing is done and the first result is given again.
};
inline constexpr int longestNote = 4000;

/// A diff to act on. With a version, the action is refused if the diff has changed since it was shown.
struct Target {
    std::int64_t id = 0;
    std::optional<std::int64_t> version;
};

/// What became of one item of an action. A refused item changes nothing and does not hold up the others, which commit
/// together.
struct Outcome {
    std::int64_t id = 0;
    std::int64_t proposalId = 0; ///< The proposal that it made, or 0.
    std::optional<Error> error;
};
/// In the order of the items.
using Outcomes = std::vector<Outcome>;

/// For an action on one item: its proposal's id or 0, or its error.
Result<std::int64_t> only(Result<Outcomes> outcomes);

} // namespace recondesk::workflow
