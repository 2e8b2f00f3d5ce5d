#include "support/Balances.h"
#include "support/Guarded.h"

#include <random>
#include <utility>

namespace recondesk::test {
namespace {

using namespace workflow;
using enum Source;

/// What should be so, kept by noting each thing as it happens.
struct Model {
    struct Raised {
        int day = 0;
        bool open = true;
    };
    std::map<int, std::set<std::string>> faults; ///< In each reconciled day's input.
    std::set<std::string> settled;
    std::multimap<std::string, Raised> diffs;
    std::set<int> held;
    std::map<int, int> lastOfStep;
    /// The days of the diffs that were open just before each day's first run.
    std::vector<std::pair<int, std::vector<int>>> firstRuns;

    std::vector<int> openDays() const {
        std::vector<int> days;
        for (const auto& [trade, diff] : diffs) {
            if (diff.open) {
                days.push_back(diff.day);
            }
        }
        return days;
    }

    void close(const std::string& trade) {
        for (auto [each, end] = diffs.equal_range(trade); each != end; ++each) {
            each->second.open = false;
        }
    }

    void run(int day, int lastDay, const std::set<std::string>& now) {
        if (lastOfStep.try_emplace(day, lastDay).second) {
            firstRuns.emplace_back(day, openDays());
        }
        held.erase(day);
        const std::set<std::string> before = std::exchange(faults[day], now);
        for (const std::string& trade : before) {
            if (!now.contains(trade)) {
                close(trade);
            }
        }
        for (const std::string& trade : now) {
            if (!before.contains(trade) && !settled.contains(trade)) {
                diffs.emplace(trade, Raised{day});
            }
        }
    }

    /// "day new open" for a reconciled day.
    Lines days(int through, bool& converged) const {
        Lines lines;
        int streak = 0;
        converged = true;
        for (int day = 1; day <= through; ++day) {
            if (held.contains(day) || !faults.contains(day)) {
                lines.emplace_back(held.contains(day) ? "held" : "no_data");
                converged = false;
                continue;
            }
            const auto later =
                std::ranges::find_if(firstRuns, [&](const auto& each) { return each.first > lastOfStep.at(day); });
            const auto open = std::ranges::count_if(later != firstRuns.end() ? later->second : openDays(),
                                                    [&](int each) { return each <= day; });
            const auto raised = std::ranges::count_if(diffs, [&](const auto& each) { return each.second.day == day; });
            lines.push_back(std::to_string(raised) + ' ' + std::to_string(open));
            streak = raised + open == 0 ? streak + 1 : 0;
        }
        converged = converged && streak >= 3;
        return lines;
    }
};

class SixtyDays : public Guarded {
protected:
    bool chance(unsigned percent) { return random() % 100 < percent; }

    /// Each day has three slips that an export may or may not show.
    std::set<std::string> addDay(int day, unsigned slipPercent, Lines& ledger, Lines& channel) {
        ledger = joined(ledger, trades(Ledger, day, 6));
        channel = joined(channel, trades(Channel, day, 6));
        std::set<std::string> faults;
        for (int slip = 0; slip < 3; ++slip) {
            const auto row = [&](Source side, const char* rest) {
                return trades(side, day, 1, rest, 100 + slip).at(0);
            };
            const std::string trade = row(Ledger, "@").substr(0, row(Ledger, "@").find(' '));
            const bool wrong = model.settled.contains(trade) || chance(slipPercent);
            channel.push_back(row(Channel, "5 @ PAID"));
            if (!wrong || slip != 0) {
                ledger.push_back(row(Ledger, !wrong ? "5 @ PAID" : slip == 1 ? "4 @ PAID" : "5 @ PENDING"));
            }
            if (wrong) {
                faults.insert(trade);
            }
        }
        return faults;
    }

    void runDays(int from, int to, unsigned slipPercent) {
        Lines ledger;
        Lines channel;
        for (int day = from; day <= to; ++day) {
            model.run(day, to, addDay(day, slipPercent, ledger, channel));
        }
        RunRequest range = request(from, ledger, channel);
        range.to = september(to);
        for (int times = chance(20) ? 2 : 1; times > 0; --times) {
            for (const RunOutcome& outcome : must(reconcile(*session, range, progress))) {
                const Proof proof = must(runDetail(*session, outcome.run.id)).proofs.at(0);
                std::int64_t sum = proof.ledgerMinor;
                std::ranges::for_each(proof.lines, [&](const ProofLine& line) { sum += line.amountMinor; });
                EXPECT_EQ(std::pair(sum, proof.channelMinor), (std::pair<std::int64_t, std::int64_t>(2100, 2100)));
            }
        }
    }

    void workTickets() {
        for (const StoredDiff& diff : diffs({})) {
            must(only(claim(*session, one(diff.id))));
            if (chance(70)) {
                approved(chance(50) ? proposeFix(diff.id)
                                    : must(only(closeDiffs(*session, one(diff.id), "other", {"Known"}))));
                model.settled.insert(diff.subject.tradeNo);
                model.close(diff.subject.tradeNo);
            }
        }
    }

    void check(int today) {
        std::multiset<std::pair<std::string, bool>> stored;
        std::multiset<std::pair<std::string, bool>> expected;
        for (const StoredDiff& diff : diffs({.openness = Openness::Any, .feedId = feed.id})) {
            stored.emplace(diff.subject.tradeNo, isOpen(diff.status));
        }
        for (const auto& [trade, diff] : model.diffs) {
            expected.emplace(trade, diff.open);
        }
        ASSERT_EQ(stored, expected);
        for (const BalanceProof& proof : balancesOf(*session, feed.id, september(today))) {
            ASSERT_EQ(proof.statementMinor, 2100 * std::ssize(model.faults));
        }

        const Convergence found = verdict(today);
        Lines days;
        for (const BusinessDay& day : found.days) {
            days.push_back(day.state == DayState::Reconciled
                               ? std::to_string(day.raised.total()) + ' ' + std::to_string(day.open.total())
                               : std::string(codeOf(day.state)));
        }
        bool converged = false;
        ASSERT_EQ(days, model.days(today, converged));
        ASSERT_EQ(found.converged, converged);
        ++verdicts[converged];
    }

    void simulate(unsigned seed) {
        random.seed(seed);
        runDays(1, 1, 50);
        for (int today = 2; today <= 60 && !HasFailure(); ++today) {
            SCOPED_TRACE("seed " + std::to_string(seed) + ", day " + std::to_string(today));
            const unsigned slipPercent = today % 20 < 8 ? 30 : 0;
            const auto anyDay = [&] { return today - static_cast<int>(random() % std::min(today, 6)); };
            int unrun = today;
            while (!model.faults.contains(unrun - 1)) {
                --unrun;
            }
            if (chance(75)) {
                runDays(chance(50) ? unrun : today, today, slipPercent);
            }
            check(today);
            if (const int day = anyDay(); chance(10)) {
                run(day, trades(Ledger, day, 6), {});
                model.held.insert(day);
                check(today);
            }
            for (int day = 1; day <= today; ++day) {
                if (chance(model.held.contains(day) || !model.faults.contains(day) ? 45 : day + 4 > today ? 8 : 0)) {
                    runDays(day, day, slipPercent);
                    check(today);
                }
            }
            workTickets();
            check(today);
        }
        EXPECT_EQ(verdicts.size(), 2U) << "Both verdicts should occur.";
    }

    std::mt19937 random;
    Model model;
    std::map<bool, int> verdicts;
};
ON_EACH_DATABASE(SixtyDays);

} // namespace

TEST_P(SixtyDays, FollowAPlainModelAfterEveryStep) {
    const char* chosen = std::getenv("RECONDESK_SEED");
    simulate((chosen != nullptr ? std::stoul(chosen) : 0) + static_cast<unsigned>(GetParam()));
}

} // namespace recondesk::test
