#include "workflow/Sampling.h"

#include "store/Reviews.h"
#include "store/Runs.h"
#include "workflow/Act.h"

namespace recondesk::workflow {
namespace {

std::string verdictOf(const std::optional<Review>& review) {
    return !review ? "" : review->wrong ? "wrong" : "right";
}

} // namespace

Result<std::vector<SampledTrade>> runSample(Session& session, std::int64_t runId) {
    RD_CHECK(store::runById(session.database(), runId));
    return store::reviewedSample(session.database(), runId);
}

Result<SampleTallies> sampleTallies(Session& session) {
    return store::sampleTallies(session.database());
}

Result<Outcomes> reviewSample(Session& session, std::int64_t runId, std::span<const std::int64_t> items, bool wrong,
                              const Request& request) {
    const Terms terms{Role::Operator, request, store::packed(std::string("review"), runId, items, wrong)};
    return Act::perform(session, terms, [&](Act& act) -> Result<Outcomes> {
        RD_TRY(auto sample, runSample(session, runId));
        return forEachItem(items, [&](std::size_t index) -> Result<std::int64_t> {
            const std::int64_t item = items[index];
            if (item < 1 || item > std::ssize(sample)) {
                return fail(ErrorCode::NotFound);
            }
            SampledTrade& trade = sample[item - 1];
            RD_CHECK(wrong || (trade.review && trade.review->wrong) ? act.needNote() : Result<>());
            const std::string before = verdictOf(trade.review);
            trade.review = Review{wrong, act.user().name, act.now(), act.note()};
            RD_CHECK(store::saveReview(act.database(), runId, item, std::ssize(sample), *trade.review));
            act.log({.action = AuditAction::SampleReviewed,
                     .object = AuditObject::Run,
                     .objectId = runId,
                     .label = trade.subject.tradeNo,
                     .changes = {{"item", "", std::to_string(item)}, {"verdict", before, verdictOf(trade.review)}}});
            return 0;
        });
    });
}

} // namespace recondesk::workflow
