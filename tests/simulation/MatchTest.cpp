#include "workflow/Match.h"
#include "Harness.h"

namespace recondesk::simulation {
namespace {

TEST(MatchFiles, AgreesWithTheModelWhateverTheThreadsAndChunks) {
    std::set<Reason> reached;
    std::int64_t inTransit = 0;
    forEachSeed(600, [&](Dice& dice) {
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

// The model cannot say which of two identical records a copy updates, but the answer must not depend on any order.
TEST(MatchFiles, CopiesOfIdenticalRecordsPairAlikeInAnyOrderOfFilesAndRows) {
    forEachSeed(200, [](Dice& dice) {
        const QTemporaryDir folder;
        Input input;
        for (Row row : randomRecords(dice, {}, 1, 10)) {
            input[row.source].resize(3);
            for (int copies = dice.between(1, 5); copies > 0; --copies) {
                row.status = dice.oneOf<std::string>({"PENDING", "ON_HOLD", "PAID", "REFUNDED", "CLOSED"});
                dice.among(input[row.source]).push_back(row);
            }
        }
        const auto diffsOfShuffledInput = [&] {
            for (const Source source : allSources) {
                dice.shuffle(input[source]);
                for (Rows& file : input[source]) {
                    dice.shuffle(file);
                }
            }
            workflow::MatchRequest request;
            request.paths = writeFiles(dice, input, folder);
            Progress progress;
            return valueOf(workflow::matchFiles(request, progress)).diffs;
        };
        const auto first = diffsOfShuffledInput();
        EXPECT_TRUE(diffsOfShuffledInput() == first);
    });
}

} // namespace
} // namespace recondesk::simulation
