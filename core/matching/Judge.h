#pragma once

#include "domain/Progress.h"
#include "matching/Classifier.h"

namespace recondesk::matching {

struct Judged {
    Trade trade;
    Verdict verdict;
};

/// Gathers records into trades and classifies each, in parallel. The trades come sorted by subject.
Result<std::vector<Judged>> judge(std::span<const Record> records, const Rules& rules, const Coverage& coverage,
                                  unsigned threads, Progress& progress);

} // namespace recondesk::matching
