#include "support/Office.h"
#include "workflow/Sampling.h"

#include <set>

namespace recondesk::test {

class Sample : public Office {};
ON_EACH_DATABASE(Sample);

TEST_P(Sample, IsReviewedOnTheRecord) {
    const std::int64_t id =
        run(14, {"A 1 14T10:00", "B 2 14T10:00", "C 3 14T10:00"}, {"A 1 14T10:00", "B 2 14T10:00", "C 4 14T10:00"})
            .run.id;
    const auto review = [&](workflow::Session& who, std::int64_t item, bool wrong, const std::string& note = {}) {
        return workflow::reviewSample(who, id, {&item, 1}, wrong, {note});
    };
    const auto tally = [&] {
        const SampleTally counts = must(workflow::sampleTallies(*session))[id];
        return std::tuple(counts.drawn, counts.checked, counts.wrong);
    };
    auto sample = must(workflow::runSample(*session, id));
    ASSERT_EQ(sample.size(), 2U);
    EXPECT_EQ((std::set{sample[0].subject.tradeNo, sample[1].subject.tradeNo}), (std::set<std::string>{"A", "B"}));
    EXPECT_EQ(must(workflow::tradeEvidence(*session, feed.id, sample[0])).size(), 2U);

    auto auditor = hire("auditor", {Role::Auditor});
    EXPECT_EQ(refusalOf(review(auditor, 1, false)), ErrorCode::RoleNeeded);
    EXPECT_EQ(refusalOf(review(*session, 0, false)), ErrorCode::NotFound);
    EXPECT_EQ(refusalOf(review(*session, 3, false)), ErrorCode::NotFound);
    EXPECT_EQ(refusalOf(review(*session, 2, true)), ErrorCode::NoteNeeded);
    EXPECT_EQ(errorOf(workflow::runSample(*session, id + 1)).code, ErrorCode::NotFound);
    EXPECT_TRUE(must(workflow::sampleTallies(*session)).empty());

    must(workflow::only(review(*session, 1, false)));
    must(workflow::only(review(*session, 2, true, "Another customer")));
    EXPECT_EQ(tally(), std::tuple(2, 2, 1));
    sample = must(workflow::runSample(auditor, id));
    EXPECT_EQ(sample[1].review->userName + ": " + sample[1].review->note, "admin: Another customer");

    EXPECT_EQ(refusalOf(review(*boss, 2, false)), ErrorCode::NoteNeeded);
    must(workflow::only(review(*boss, 2, false, "The same one, renamed")));
    EXPECT_EQ(tally(), std::tuple(2, 2, 0));
    const auto rows = must(
        workflow::auditRows(*session, must(workflow::auditIds(*session, {.action = AuditAction::SampleReviewed}))));
    ASSERT_EQ(rows.size(), 3U);
    EXPECT_EQ(rows[2].label, sample[1].subject.tradeNo);
    EXPECT_EQ(rows[2].changes.back(), (FieldChange{"verdict", "wrong", "right"}));
}

} // namespace recondesk::test
