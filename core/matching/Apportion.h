#pragma once

#include "domain/Correction.h"

#include <span>

namespace recondesk::matching {

/// What one feed's runs have of some keys.
struct Share {
    std::int64_t feedId = 0;
    std::vector<Record> records;
    std::vector<Record> others; ///< Those that turn out to be another feed's.
};

/// Gives each record of a shared ledger or order export to one of the feeds whose runs have it, and moves the other
/// feeds' copies to their `others`. The shares must be in the order of their feeds' ids. `corrections` are those of
/// the keys, and of the vouchers that the records name.
void apportion(std::span<Share> shares, std::span<const Correction> corrections);

} // namespace recondesk::matching
