#pragma once

#include "domain/Progress.h"
#include "matching/PostedVouchers.h"

namespace recondesk::matching {

struct Judged {
    Trade trade;
    Verdict verdict;
};

/// Gathers records into trades and classifies each, in parallel. The trades come sorted by subject.
/// Among them, without entries, are those that have a voucher but no record any more.
Result<std::vector<Judged>> judge(std::span<const Record> records, const Rules& rules, const Coverage& coverage,
                                  PostedVouchers& vouchers, unsigned threads, Progress& progress);

} // namespace recondesk::matching
