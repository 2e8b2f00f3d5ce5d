#pragma once

#include "matching/RecordSet.h"

namespace recondesk::matching {

/// Takes one day's records of each feed that shares a ledger, and gives the sorted keys that no feed's own join can
/// answer for: those that no channel has, and those that two have.
std::vector<KeyHash> unansweredKeys(std::span<const RecordSet* const> feeds, unsigned threads);

} // namespace recondesk::matching
