#include "support/Guarded.h"
#include "workflow/Handlers.h"

#include <format>
#include <set>

namespace recondesk::test {

using namespace workflow;

/// An incident at its full size: the amounts all agree, and only a status has changed.
class NewStatus : public Guarded {};
INSTANTIATE_TEST_SUITE_P(, NewStatus, testing::Values(store::Engine::Sqlite), engineName);

TEST_P(NewStatus, GivesOnlyStatusDiffsAndNoVoucher) {
    constexpr int tradesPerDay = 420'000;
    std::set<std::string> changed;
    for (int day = 10; const int changes : {961, 1203, 877, 806}) {
        const std::string time = ',' + september(day).text() + " 10:00:00,";
        std::string ledger = "trade_no,amount,time,status\n";
        std::string channel = ledger;
        for (int trade = 0; trade < tradesPerDay; ++trade) {
            const std::string tradeNo = 'T' + std::to_string(day * 1'000'000 + trade);
            const std::string row = std::format("{},{}.50{}", tradeNo, 1 + trade % 900, time);
            const bool differs = trade % 331 == 0 && trade / 331 < changes;
            ledger.append(row).append("PAID\n");
            channel.append(row).append(differs ? "PARTIAL_SETTLED\n" : "PAID\n");
            if (differs) {
                changed.insert(tradeNo);
            }
        }
        RunRequest files{.feedId = feed.id, .from = september(day), .to = september(day)};
        files.paths[Source::Ledger] = {folder.write("ledger.csv", ledger)};
        files.paths[Source::Channel] = {folder.write("channel.csv", channel)};
        const recondesk::Run stored = must(reconcile(*session, files, progress)).at(0).run;
        EXPECT_EQ(stored.counts.trades, tradesPerDay);
        EXPECT_EQ(stored.counts.matched, tradesPerDay - changes);
        EXPECT_EQ(must(runHandlers(*session)), 0);
        ++day;
    }

    const std::vector<StoredDiff> all = diffs({.openness = Openness::Any});
    ASSERT_EQ(all.size(), 3847U);
    for (const StoredDiff& diff : all) {
        EXPECT_TRUE(diff.type() == DiffType::E2 && diff.status == DiffStatus::New && diff.stake.minor == 0);
        changed.erase(diff.subject.tradeNo);
    }
    EXPECT_TRUE(changed.empty());
    const std::int64_t id = all.front().id;
    EXPECT_EQ(errorOf(draftFix(*session, id)).code, ErrorCode::StatusUnmapped);
    must(claim(*session, one(id)));
    EXPECT_EQ(refusalOf(propose(*session, one(id), {}, "other", {"Try"})), ErrorCode::StatusUnmapped);
    EXPECT_TRUE(must(proposalIds(*session, {})).empty());
    EXPECT_TRUE(must(journalPeriods(*session)).empty());
}

} // namespace recondesk::test
