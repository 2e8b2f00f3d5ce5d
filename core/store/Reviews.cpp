#include "store/Reviews.h"

#include "domain/Vectors.h"
#include "store/Runs.h"

namespace recondesk::store {

Result<std::vector<SampledTrade>> reviewedSample(Database& database, std::int64_t runId) {
    RD_TRY(const auto drawn, sampleOf(database, runId));
    auto sample = eachOf(drawn, [](const ProofTrade& trade) { return SampledTrade{trade}; });
    RD_CHECK(database.query("SELECT item, wrong, user_name, reviewed_at, note FROM sample_reviews WHERE run_id = ? "
                            "AND item BETWEEN 1 AND ?",
                            {runId, sample.size()}, [&](Row& row) {
                                SampledTrade& trade = sample.at(row.integer() - 1);
                                trade.review = Review{row.flag(), row.text(), row.integer(), row.text()};
                            }));
    return sample;
}

Result<> saveReview(Database& database, std::int64_t runId, std::int64_t item, std::int64_t drawn,
                    const Review& review) {
    RD_CHECK(database.execute("DELETE FROM sample_reviews WHERE run_id = ? AND item = ?", {runId, item}));
    return database.insert("sample_reviews (run_id, item, drawn, wrong, user_name, reviewed_at, note)",
                           {runId, item, drawn, review.wrong, review.userName, review.time, review.note});
}

Result<SampleTallies> sampleTallies(Database& database) {
    SampleTallies tallies;
    RD_CHECK(database.query("SELECT run_id, MAX(drawn), COUNT(*), SUM(wrong) FROM sample_reviews GROUP BY run_id", {},
                            [&](Row& row) {
                                SampleTally& tally = tallies[row.integer()];
                                tally = {row.integer(), row.integer(), row.integer()};
                            }));
    return tallies;
}

} // namespace recondesk::store
