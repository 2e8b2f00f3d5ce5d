#pragma once

#include "domain/Calendar.h"
#include "domain/Proof.h"

namespace recondesk {

/// What a person made of a matched trade that a run drew for checking.
struct Review {
    bool wrong = false; ///< It should not have matched.
    std::string userName;
    Instant time = 0;
    std::string note;
};

struct SampledTrade : ProofTrade {
    std::optional<Review> review;
};

/// How far the review of one run's sample has come.
struct SampleTally {
    std::int64_t drawn = 0;
    std::int64_t checked = 0;
    std::int64_t wrong = 0;

    bool operator==(const SampleTally&) const = default;
};
/// By run. It has only those of which something has been checked.
using SampleTallies = std::map<std::int64_t, SampleTally>;

} // namespace recondesk
