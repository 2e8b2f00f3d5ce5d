#include "workflow/Match.h"
#include "Harness.h"

namespace recondesk::simulation {
namespace {

TEST(MatchFiles, AgreesWithTheModelWhateverTheThreadsAndChunks) {
    std::set<Reason> reached;
    std::int64_t inTransit = 0;
    forEachSeed(1000, [&](Dice& dice) {
        const QTemporaryDir folder;
        workflow::MatchRequest request;
        request.settings = randomSettings(dice);
        const Rows records = randomRecords(dice, request.settings, 1, dice.between(20, 150));
        const Input input = randomInput(dice, records, dice.chance(50));
        request.paths = writeFiles(dice, input, folder);
        request.until = (firstDay + 1).text() + " 00:00:00";
        request.threads = static_cast<unsigned>(dice.between(1, 8));
        request.chunkBytes = std::size_t{16} << dice.between(0, 7);
        request.chunkBytes += static_cast<std::size_t>(dice.between(0, static_cast<int>(request.chunkBytes)));

        Progress progress;
        const auto outcome = valueOf(workflow::matchFiles(request, progress));

        const Verdict expected = judgeFiles(input, request.settings, startOf(firstDay + 1));
        EXPECT_TRUE(agreesWithModel(outcome.diffs, expected.findings, {{firstDay, input}}));
        EXPECT_TRUE(std::ranges::is_sorted(outcome.diffs, {}, &Diff::subject));
        EXPECT_EQ(outcome.counts.inTransit, expected.inTransit);
        expectProofsBridge(outcome.proofs, input);
        for (const Finding& finding : expected.findings) {
            reached.insert(finding.reason);
        }
        inTransit += expected.inTransit;
    });
    expectEveryReason(reached);
    EXPECT_GT(inTransit, 0);
}

} // namespace
} // namespace recondesk::simulation
