#include "domain/Vectors.h"
#include "support/Balances.h"
#include "support/Office.h"
#include "workflow/Closing.h"
#include "workflow/Overview.h"
#include "workflow/Reports.h"

#include <format>
#include <random>
#include <set>

namespace recondesk::test {
namespace {

using namespace workflow;

/// Three feeds, `wechat`, `alipay` and `union`, that are given the same ledger.
class SharedLedger : public Office {
protected:
    void SetUp() override {
        Office::SetUp();
        for (const char* name : session ? std::vector{"wechat", "alipay", "union"} : std::vector<const char*>()) {
            feeds.push_back(must(addFeed(*session, name, feedSettings)));
        }
    }

    /// A ledger's row may end in "@WORD", for its channel column.
    recondesk::Run runIn(std::size_t index, int day, const Lines& ledger, const Lines& channel) {
        std::string text = replaced(plainHeader, "\n", ",channel\n");
        for (const std::string& row : ledger) {
            const std::size_t at = std::min(row.find('@'), row.size());
            text += replaced(plainFile({row.substr(0, at)}).substr(std::string_view(plainHeader).size()), "\n",
                             ',' + row.substr(std::min(at + 1, row.size())) + '\n');
        }
        feed = feeds.at(index);
        RunRequest asked = request(day, {}, channel);
        asked.paths[Source::Ledger] = {folder.write("shared.csv", text)};
        return must(reconcile(*session, asked, progress)).at(0).run;
    }

    /// A first day that shows wechat and alipay to share their ledger.
    void link() {
        const Lines ledger{"W0 1 13T10:00", "A0 1 13T10:00"};
        runIn(0, 13, ledger, {ledger[0]});
        runIn(1, 13, ledger, {ledger[1]});
    }

    /// With their feeds' names in front, sorted.
    Lines found(const DiffFilter& filter = {}) {
        Lines lines = eachOf(diffs(filter), [&](const StoredDiff& diff) {
            return std::ranges::find(feeds, diff.feedId, &Feed::id)->name + ' ' + textOf(diff);
        });
        std::ranges::sort(lines);
        return lines;
    }

    Lines sheet(std::size_t index, int day) {
        return linesOf(balancesOf(*session, feeds.at(index).id, september(day)).at(0));
    }

    /// Each line's code and its last amount.
    Lines reported(ReportKind kind, std::size_t index, DayRange days) {
        const Report made = must(report(*session, {kind, days, feeds.at(index).id}));
        return eachOf(std::ranges::find(made.summaries, codeOf(kind), &ReportTable::code)->rows,
                      [](const ReportRow& row) {
                          return row.cells.front().text + ' ' + std::to_string(row.cells.back().number);
                      });
    }

    std::vector<Feed> feeds;
};
ON_EACH_DATABASE(SharedLedger);

class GuardedSharing : public SharedLedger {
protected:
    GuardedSharing() { feedSettings = {}; }
};
ON_EACH_DATABASE(GuardedSharing);

/// Orders whose fate is known, and so the diffs and balances that they must end in.
struct Story {
    static constexpr int days = 5;
    static constexpr std::array names{"wechat", "alipay", "union"};

    Story(unsigned seed, bool withWords) : random(seed), named(withWords) {
        for (int day = 1; day <= days; ++day) {
            for (int number = 0; number < 24; ++number) {
                order(day, number);
            }
        }
        std::ranges::sort(diffs);
    }

    void order(int day, int number) {
        const std::size_t paid = number % 3;
        const std::size_t other = (paid + 1 + random() % 2) % 3;
        const std::string trade = 'T' + std::to_string(day * 100 + number);
        const auto row = [&](int amount, int on, const char* rest) {
            return trade + ' ' + std::to_string(amount) + " 0" + std::to_string(on) + rest;
        };
        const auto book = [&](int amount, std::size_t word, const char* rest = "T10:00") {
            ledger[day].push_back(row(amount, day, rest) + (named ? std::string(" @") + names.at(word) : ""));
            booked += amount * std::int64_t{100};
        };
        const auto charge = [&](std::size_t at, int on, const char* rest = "T10:00") {
            channel[{at, on}].push_back(row(10, on, rest));
            settled.at(at) += 1000;
        };
        const auto expect = [&](std::size_t at, const char* diff) {
            diffs.push_back(std::string(names.at(at)) + ' ' + trade + diff);
        };
        const unsigned fate = number < 3 || day == days ? 0 : random() % 12;
        book(fate == 1 ? 9 : 10, fate == 2 ? other : paid, fate == 3 ? "T23:50" : "T10:00");
        if (fate != 4) {
            charge(paid, fate == 3 ? day + 1 : day, fate == 3 ? "T00:20" : "T10:00");
        }
        if (fate == 1) {
            expect(paid, " E1 amount 1.00");
        } else if (fate == 2 && named) {
            expect(paid, " E3 wrong_channel ledger 10.00");
        } else if (fate == 3) {
            expect(paid, " E4 cross_day");
        } else if (fate == 4) {
            expect(named ? paid : 0, " E3 missing channel -10.00");
        } else if (fate == 5 || fate == 6) {
            charge(other, fate == 5 ? day : day + 1, "T10:05");
            expect(other, " E3 missing ledger 10.00");
        } else if (fate == 7) {
            channel[{other, day}].push_back(row(10, day, "T09:58 CLOSED"));
        } else if (fate == 8) {
            book(10, paid, "T10:01");
            expect(paid, " E3 duplicate ledger -10.00");
        }
    }

    std::mt19937 random;
    bool named;
    std::map<int, Lines> ledger;
    std::map<std::pair<std::size_t, int>, Lines> channel;
    Lines diffs;
    std::int64_t booked = 0;
    std::array<std::int64_t, 3> settled{};
};

} // namespace

TEST_P(SharedLedger, EachProofIsTheSameWhicheverFeedIsRunFirst) {
    for (const int day : {13, 14, 15}) {
        const Lines ledger{std::format("W{0} 1 {0}T10:00", day), std::format("A{0} 2 {0}T10:00", day),
                           std::format("X{0} 88 {0}T10:00", day)};
        for (const std::size_t index : day == 15 ? std::array{1, 0} : std::array{0, 1}) {
            runIn(index, day, ledger, {ledger[index]});
        }
        EXPECT_EQ(reported(ReportKind::Proof, 0, {september(day), september(day)}),
                  (Lines{"ledger_total 9100", "proof.short -8800", "proof.other_feeds -200", "channel_total 100"}))
            << day;
    }
    const Report second = must(report(*session, {ReportKind::Proof, {september(14), september(14)}, feeds[1].id}));
    EXPECT_EQ(second.summaries.at(1).rows.back().cells.at(1).number, 200);
}

TEST_P(SharedLedger, ARowThatChangesFeedsAfterItsMonthWasSignedIsAccountedFor) {
    now += 45 * secondsPerDay;
    const Lines last{"W1 1 30T10:00", "A1 2 30T10:00", "X 999 30T23:50"};
    runIn(0, 30, last, {last[0]});
    runIn(1, 30, last, {last[1]});
    must(signOff(*boss, {DayRange::monthOf(september(30))}));
    const Lines first{"W2 1 2026-10-01T10:00", "A2 2 2026-10-01T10:00"};
    runIn(0, 31, first, {first[0]});
    runIn(1, 31, first, {first[1], "X 999 2026-10-01T00:10"});
    EXPECT_EQ(reported(ReportKind::Balances, 0, DayRange::monthOf(september(31))).back(), "restated -99900");
    EXPECT_EQ(reported(ReportKind::Balances, 1, DayRange::monthOf(september(31))).back(), "restated 99900");
}

TEST_P(SharedLedger, ARowThatAnotherFeedMatchedIsNoDiffAndOneThatNoneDidIsOne) {
    link();
    const Lines ledger{"W 10 14T10:00", "A 20 14T10:00", "LOST 5 14T10:00"};
    const recondesk::Run first = runIn(1, 14, ledger, {ledger[1]});
    EXPECT_EQ(std::tuple(first.waiting, first.counts.trades, first.counts.raised), std::tuple(true, 1, 0));
    EXPECT_EQ(must(overview(*session, feeds[1].id, september(14))).overall.days.back().state, DayState::Waiting);
    const Proof proof = must(runDetail(*session, first.id)).proofs.at(0);
    EXPECT_EQ(std::tuple(proof.ledgerMinor, proof.lines.at(0).item, proof.lines.at(0).amountMinor),
              std::tuple(3500, ProofItem::OtherFeeds, -1500));

    EXPECT_EQ(runIn(0, 14, ledger, {ledger[0]}).counts.raised, 1);
    EXPECT_FALSE(must(runDetail(*session, first.id)).run.waiting);
    EXPECT_EQ(found(), Lines{"wechat LOST E3 missing channel -5.00"});
    EXPECT_EQ(sheet(0, 14), (Lines{"book 16.00", "booked_not_received -5.00 LOST", "statement 11.00"}));
    EXPECT_EQ(sheet(1, 14), (Lines{"book 21.00", "statement 21.00"}));
}

TEST_P(SharedLedger, AnOrderGivenUpAtOneChannelAndPaidAtAnotherRaisesNothing) {
    link();
    const Lines ledger{"X 10 14T10:00"};
    runIn(0, 14, ledger, {"X 10 14T09:58 CLOSED"});
    runIn(1, 14, ledger, {"X 10 14T10:00"});
    EXPECT_EQ(found({.openness = Openness::Any, .from = september(14)}), Lines{});
}

TEST_P(SharedLedger, AnOrderBookedToTheWrongChannelIsOneDiffAndOneTransfer) {
    link();
    set({{feedPath(feeds[0].id) + "channel_words", "WX，微信"}});
    const Lines ledger{"X 10 14T10:00 @微信", "W 1 14T10:00 @wx"};
    runIn(0, 14, ledger, {"W 1 14T10:00"});
    runIn(1, 14, ledger, {"X 10 14T10:00"});
    EXPECT_EQ(found({.openness = Openness::Any, .from = september(14)}),
              Lines{"alipay X E3 wrong_channel ledger 10.00"});
    EXPECT_EQ(sheet(0, 14), (Lines{"book 12.00", "booked_not_received -10.00 X", "statement 2.00"}));
    EXPECT_EQ(sheet(1, 14), (Lines{"book 1.00", "received_not_booked 10.00 X", "statement 11.00"}));

    const Proposal voucher = approved(proposeFix(diffOf("X").id));
    EXPECT_EQ(voucher.draft.kind, ProposalKind::Transfer);
    EXPECT_EQ(linesOf(voucher.draft.entries), (Lines{"red 101202 -10.00 0.00", "red 600101 0.00 -10.00",
                                                     "blue 101203 10.00 0.00", "blue 600101 0.00 10.00"}));
    runIn(1, 14, ledger, {"X 10 14T10:00", "P 1 14T10:00 PENDING"});
    EXPECT_EQ(found(), Lines{});
    EXPECT_EQ(sheet(0, 21), (Lines{"book 12.00", "vouchers -10.00 RD202609-0001", "statement 2.00"}));

    const Lines mended{"X 10 14T10:00 @Alipay", ledger[1]};
    runIn(1, 14, mended, {"X 10 14T10:00"});
    runIn(0, 14, mended, {"W 1 14T10:00"});
    EXPECT_EQ(found(), Lines{});
    EXPECT_EQ(must(workload(*session)).inOutbox, 0);
    EXPECT_EQ(sheet(0, 21), (Lines{"book 2.00", "statement 2.00"}));
    EXPECT_EQ(sheet(1, 21), (Lines{"book 11.00", "statement 11.00"}));
}

TEST_P(SharedLedger, AReversedBookingStaysWithItsVoucherWhenAnotherChannelShowsIt) {
    link();
    const auto runDay = [&](int day, const Lines& ledger, const Lines& atAlipay) {
        runIn(0, day, ledger, {});
        runIn(1, day, ledger, atAlipay);
    };
    runDay(14, {"X 10 14T10:00"}, {});
    runDay(15, {}, {});
    const Proposal reversal = approved(proposeFix(diffOf("X").id));
    runDay(16, {}, {"X 10 16T10:00"});
    EXPECT_EQ(found(), Lines{"alipay X E3 missing ledger 10.00"});
    approved(must(proposeCancellation(*session, reversal.id, {"It was paid after all"})));
    EXPECT_EQ(found(), Lines{"alipay X E4 cross_day"});
}

TEST_P(SharedLedger, ACorrectedExportCountsOnceBeforeEveryFeedHasIt) {
    link();
    runIn(0, 14, {"A 9 14T10:00"}, {});
    runIn(1, 14, {"A 9 14T10:00"}, {"A 10 14T10:00"});
    EXPECT_EQ(found(), Lines{"alipay A E1 amount 1.00"});
    runIn(1, 14, {"A 10 14T10:00"}, {"A 10 14T10:00"});
    EXPECT_EQ(found(), Lines{});
}

TEST_P(SharedLedger, FeedsThatGoOverToExportsOfTheirOwnHideNothing) {
    link();
    runIn(1, 14, {"X 10 14T10:00", "TWICE 3 14T11:00"}, {});
    runIn(0, 14, {"TWICE 3 14T10:00"}, {"X 10 14T10:00", "TWICE 3 14T10:00"});
    EXPECT_EQ(found(), (Lines{"alipay TWICE E3 missing channel -3.00", "alipay X E3 missing channel -10.00",
                              "wechat X E3 missing ledger 10.00"}));
}

TEST_P(SharedLedger, ADayStopsWaitingForAFeedThatHasEnded) {
    link();
    const Lines ledger{"W 1 14T10:00", "LOST 5 14T10:00"};
    runIn(0, 14, ledger, {ledger[0]});
    set({{feedPath(feeds[1].id) + "last_day", "2026-09-13"}});
    EXPECT_FALSE(runIn(0, 14, ledger, {ledger[0]}).waiting);
    EXPECT_EQ(found(), Lines{"wechat LOST E3 missing channel -5.00"});
}

TEST_P(SharedLedger, AMonthFileIsSharedDayByDay) {
    const Lines ledger{"W 1 14T10:00", "A 2 14T10:00", "V 3 15T10:00", "B 4 16T10:00", "LOST 5 15T10:00"};
    for (const std::size_t index : {0, 1}) {
        feed = feeds.at(index);
        RunRequest range = request(14, ledger, {ledger[index], ledger[index + 2]});
        range.to = september(16);
        must(reconcile(*session, range, progress));
    }
    EXPECT_EQ(found(), Lines{"wechat LOST E3 missing channel -5.00"});
    EXPECT_EQ(sheet(1, 16), (Lines{"book 6.00", "statement 6.00"}));
}

TEST_P(GuardedSharing, TheFirstFeedsHoldEndsWhenTheOthersTakeTheirRows) {
    Lines ledger;
    std::array<Lines, 3> channels;
    for (int number = 0; number < 450; ++number) {
        ledger.push_back('T' + std::to_string(number) + " 1 14T10:00");
        channels.at(number % 3).push_back(ledger.back());
    }
    EXPECT_TRUE(runIn(0, 14, ledger, channels[0]).holding);
    EXPECT_TRUE(runIn(1, 14, ledger, channels[1]).waiting);
    EXPECT_TRUE(must(declareNoTrade(*boss, feeds[0].id, september(14), "A mistake", progress)).holding);
    EXPECT_TRUE(runIn(0, 14, ledger, channels[0]).holding);
    runIn(2, 14, ledger, channels[2]);
    EXPECT_TRUE(must(overview(*session, {}, september(14))).overall.days.at(0).clean());
    EXPECT_EQ(rowCounts().at("diffs"), 0);
}

TEST_P(SharedLedger, DaysAndFeedsRunInAnyOrderEndInTheSameDiffsAndBalances) {
    const char* chosen = std::getenv("RECONDESK_SEED");
    const unsigned seed = (chosen != nullptr ? std::stoul(chosen) : 0) + static_cast<unsigned>(GetParam());
    Story story(seed, seed % 2 == 0);
    std::vector<std::pair<std::size_t, int>> steps = eachOf(story.channel, [](const auto& each) { return each.first; });
    std::ranges::shuffle(steps, story.random);
    for (const auto& step : steps) {
        const auto [index, day] = step;
        if (story.random() % 4 == 0) {
            runIn(index, day, story.ledger[day], {story.channel[step].back()});
        }
        runIn(index, day, story.ledger[day], story.channel[step]);
        for (const Feed& each : feeds) {
            balancesOf(*session, each.id, september(day));
        }
    }
    EXPECT_EQ(found(), story.diffs);
    for (std::size_t index = 0; index < feeds.size(); ++index) {
        const BalanceProof proof = balancesOf(*session, feeds[index].id, september(Story::days)).at(0);
        EXPECT_EQ(proof.statementMinor, story.settled.at(index));
        story.booked -= proof.bookMinor;
    }
    EXPECT_EQ(story.booked, 0);
    EXPECT_EQ(
        std::ranges::count_if(must(listRuns(*session)), [](const auto& each) { return each.current && each.waiting; }),
        0);
}

} // namespace recondesk::test
