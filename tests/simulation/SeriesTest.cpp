#include "Harness.h"
#include "workflow/Browse.h"
#include "workflow/Reconcile.h"
#include "workflow/Setup.h"

namespace recondesk::simulation {
namespace {

/// Each case has feeds of its own in one workspace, since creating a workspace hashes a password.
class Series : public testing::Test {
protected:
    Feed newFeed(FeedSettings settings) {
        for (const Guard guard : allGuards) {
            settings.guardsOff.insert(guard);
        }
        return valueOf(workflow::addFeed(m_session, "feed" + std::to_string(++m_feedCount), settings));
    }

    std::vector<workflow::RunOutcome> run(const Feed& feed, Day from, Day to, const Paths& paths) {
        workflow::RunRequest request;
        request.feedId = feed.id;
        request.from = from;
        request.to = to;
        request.paths = paths;
        request.threads = 1 + static_cast<unsigned>(feed.id % 3);
        Progress progress;
        return valueOf(workflow::reconcile(m_session, request, progress));
    }

    std::vector<StoredDiff> pool(const Feed& feed, Openness openness) {
        DiffFilter filter;
        filter.feedId = feed.id;
        filter.openness = openness;
        return valueOf(workflow::diffsById(m_session, valueOf(workflow::diffIds(m_session, filter))));
    }

    std::vector<Diff> openDiffs(const Feed& feed) {
        const auto stored = pool(feed, Openness::Open);
        std::vector<Diff> diffs(stored.begin(), stored.end());
        std::ranges::sort(diffs);
        return diffs;
    }

    void expectPoolFollowsModel(const Feed& feed, const Days& days) {
        const auto diffs = openDiffs(feed);
        EXPECT_TRUE(agreesWithModel(diffs, judgeDays(days, feed.settings), days));
        std::set<std::tuple<Subject, Reason, Sources, Currency>> seen;
        for (const Diff& diff : diffs) {
            EXPECT_TRUE(seen.emplace(diff.subject, diff.reason, diff.side, diff.amount.currency).second)
                << "doubled: " << diff.subject.tradeNo << ' ' << codeOf(diff.reason);
            m_reached.insert(diff.reason);
        }
    }

    void expectRepeatChangesNothing(const Feed& feed, Day from, Day to, const Paths& paths) {
        const auto history = [&] {
            std::map<std::int64_t, DiffStatus> statuses;
            for (const StoredDiff& diff : pool(feed, Openness::Any)) {
                statuses[diff.id] = diff.status;
            }
            return statuses;
        };
        const auto before = history();
        const auto outcomes = run(feed, from, to, paths);
        EXPECT_FALSE(outcomes.empty());
        EXPECT_TRUE(std::ranges::all_of(outcomes, &workflow::RunOutcome::unchanged));
        EXPECT_EQ(history(), before);
    }

    /// Holds the pool to the model after every step, so that a later run cannot hide an earlier one's mistake.
    Feed runOneByOne(Dice& dice, const FeedSettings& settings, const std::vector<std::pair<Day, Input>>& steps) {
        const QTemporaryDir folder;
        Feed feed = newFeed(settings);
        Days done;
        std::map<Day, Paths> paths;
        std::string order = "days run:";
        for (const auto& [day, input] : steps) {
            if (HasFailure()) {
                break;
            }
            order += ' ' + std::to_string(day.number - firstDay.number);
            SCOPED_TRACE(order);
            done[day] = input;
            paths[day] = writeFiles(dice, input, folder);
            const auto outcome = run(feed, day, day, paths[day]).at(0);
            expectProofsBridge(valueOf(workflow::runDetail(m_session, outcome.run.id)).proofs, input);
            expectPoolFollowsModel(feed, done);
            if (dice.chance(25)) {
                const auto [again, samePaths] = dice.oneOf<std::pair<Day, Paths>>({paths.begin(), paths.end()});
                expectRepeatChangesNothing(feed, again, again, samePaths);
            }
        }
        return feed;
    }

    void TearDown() override { expectEveryReason(m_reached); }

private:
    QTemporaryDir m_folder;
    workflow::Session m_session = valueOf(workflow::Session::create(
        m_folder.filePath(QStringLiteral("books.db")).toStdString(), "ann", "a long password"));
    int m_feedCount = 0;
    std::set<Reason> m_reached;
};

TEST_F(Series, DaysEndInTheSameDiffsWhateverTheOrderAndTheWrongRunsBefore) {
    forEachSeed(100, [&](Dice& dice) {
        const FeedSettings settings = randomSettings(dice);
        const int dayCount = dice.between(1, 4);
        const Days days = randomDays(dice, randomRecords(dice, settings, dayCount, 40), dayCount);
        const Feed inOrder = runOneByOne(dice, settings, {days.begin(), days.end()});

        std::vector<std::pair<Day, Input>> steps;
        for (const auto& [day, input] : days) {
            do {
                steps.emplace_back(day, input);
            } while (dice.chance(35));
        }
        dice.shuffle(steps);
        for (auto step = steps.begin(); step != steps.end(); ++step) {
            const auto isSameDay = [&](const auto& later) { return later.first == step->first; };
            if (std::any_of(step + 1, steps.end(), isSameDay) && dice.chance(80)) {
                step->second = spoiled(dice, step->second);
            }
        }
        const Feed shuffled = runOneByOne(dice, settings, steps);
        EXPECT_TRUE(openDiffs(shuffled) == openDiffs(inOrder));
    });
}

TEST_F(Series, ARangeEndsInTheSameDiffsAsItsDaysOneByOne) {
    forEachSeed(60, [&](Dice& dice) {
        const QTemporaryDir folder;
        const FeedSettings settings = randomSettings(dice);
        const int dayCount = dice.between(2, 5);
        const Day from = firstDay + -dice.between(0, 2);
        const Day to = firstDay + dice.between(dayCount - 1, dayCount + 2);
        Rows records = randomRecords(dice, settings, dayCount, 40);
        // Only rows just outside the range are strays.
        std::erase_if(records,
                      [&](const Row& row) { return row.time < startOf(from) - 60 || row.time > startOf(to + 1) + 60; });
        const Input input = randomInput(dice, records, dice.chance(50));
        const Paths paths = writeFiles(dice, input, folder);
        const Days days = splitByDay(input, from, to);

        const Feed atOnce = newFeed(settings);
        const auto outcomes = run(atOnce, from, to, paths);
        ASSERT_EQ(outcomes.size(), days.size());
        EXPECT_EQ(outcomes.front().run.day.text(), days.begin()->first.text());
        expectPoolFollowsModel(atOnce, days);
        expectRepeatChangesNothing(atOnce, from, to, paths);

        std::vector<std::pair<Day, Input>> steps(days.begin(), days.end());
        dice.shuffle(steps);
        const Feed oneByOne = runOneByOne(dice, settings, steps);
        EXPECT_TRUE(openDiffs(oneByOne) == openDiffs(atOnce));
    });
}

} // namespace
} // namespace recondesk::simulation
