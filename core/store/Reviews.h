#pragma once

#include "domain/Sample.h"
#include "store/Database.h"

/// What people made of the runs' samples.
namespace recondesk::store {

/// In the order in which they were drawn.
Result<std::vector<SampledTrade>> reviewedSample(Database& database, std::int64_t runId);
/// `item` counts from 1 to `drawn`. It belongs inside a transaction.
Result<> saveReview(Database& database, std::int64_t runId, std::int64_t item, std::int64_t drawn,
                    const Review& review);
Result<SampleTallies> sampleTallies(Database& database);

} // namespace recondesk::store
