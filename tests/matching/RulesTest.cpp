#include "support/Workspace.h"
#include "workflow/Match.h"

namespace recondesk::test {
namespace {

Result<workflow::MatchOutcome> match(const Lines& ledgerFiles, const Lines& channelFiles,
                                     const std::string& profile = {}) {
    const Folder folder;
    workflow::MatchRequest request{.profile = profile.empty() ? "" : folder.write("profile.json", profile),
                                   .until = "2026-09-15 00:00"};
    int files = 0;
    for (const Source source : {Source::Ledger, Source::Channel}) {
        for (const std::string& text : source == Source::Ledger ? ledgerFiles : channelFiles) {
            request.paths[source].push_back(folder.write(std::to_string(++files), text));
        }
    }
    Progress progress;
    return workflow::matchFiles(request, progress);
}

Lines diffsOf(const Lines& ledger, const std::string& channel) {
    Lines lines;
    const auto outcome = must(match({plainFile(ledger)}, {channel}));
    std::ranges::transform(outcome.diffs, std::back_inserter(lines), textOf);
    return lines;
}

/// Order A, paid with 10.00, and then one more row.
std::string weChatBill(const std::string& kind) {
    return "交易时间,微信订单号,商户订单号,交易状态,总金额,商户退款单号,退款金额,退款状态\n"
           "`2026-09-14 10:00:00,`42,`A,`SUCCESS,`10.00,`0,`0,`\n`2026-09-14 10:01:00,`42,`A,`" +
           kind + ",`0,`R,`10.00,`SUCCESS\n总交易单数,总交易额\n`2,`10.00\n";
}

} // namespace

TEST(Rules, APaymentLeftAtSuccessAgreesWithARefundedOne) {
    const Lines ledger{"A 10 14T10:00 REFUNDED", "A 10 14T10:01 PAID - R"};
    EXPECT_EQ(diffsOf(ledger, weChatBill("REFUND")), Lines{});
    EXPECT_EQ(diffsOf(ledger, plainFile({"A 10 14T10:00", "A 10 14T10:01 PAID - R"})), Lines{"A E2 status"});
}

TEST(Rules, ARevokedPaymentIsAsIfNeverPaid) {
    const std::string bill = weChatBill("REVOKED");
    EXPECT_EQ(diffsOf({}, bill), Lines{});
    EXPECT_EQ(diffsOf({"A 10 14T10:00 CLOSED"}, bill), Lines{});
    EXPECT_EQ(diffsOf({"A 10 14T10:00 REFUNDED"}, bill), Lines{});
    EXPECT_EQ(diffsOf({"A 10 14T10:00", "A -10 14T10:01"}, bill), Lines{});
    const Diff booked = must(match({plainFile({"A 10 14T10:00"})}, {bill})).diffs.at(0);
    EXPECT_EQ(textOf(booked), "A E2 status");
    EXPECT_EQ(booked.stake.minor, -1000);
}

TEST(Rules, AStatusDiffPutsMoneyAtStakeOnlyIfOneSideMovedIt) {
    const auto diffs = must(match({plainFile({"A 10 14T10:00", "B 7 14T10:00 PENDING", "C 5 14T10:00"})},
                                  {plainFile({"A 10 14T10:00 FAILED", "B 7 14T10:00", "C 5 14T10:00 REFUNDED"})}))
                           .diffs;
    ASSERT_EQ(diffs.size(), 3U);
    EXPECT_EQ(std::pair(diffs[0].exposure, diffs[0].stake.minor), std::pair(Exposure::Short, std::int64_t{-1000}));
    EXPECT_EQ(std::pair(diffs[1].exposure, diffs[1].stake.minor), std::pair(Exposure::Long, std::int64_t{700}));
    EXPECT_EQ(diffs[2].exposure, Exposure::None);
}

TEST(Rules, RecordsWithoutAnIdAreEachATrade) {
    EXPECT_EQ(diffsOf({"- 13 14T10:00"}, plainFile({"- 13 14T10:00", "- -13 14T10:00", "- 13 14T10:00"})),
              (Lines{" E3 missing ledger 13.00", " E3 missing ledger 13.00", " E3 missing ledger -13.00",
                     " E3 missing channel -13.00"}));
}

TEST(Rules, AFileGivenTwiceCountsOnce) {
    const std::string file = plainFile({"A 10 14T10:00"});
    const auto outcome = must(match({file, file}, {file}));
    EXPECT_TRUE(outcome.diffs.empty());
    EXPECT_EQ(outcome.proofs.at(0).lines.at(0).item, ProofItem::Repeated);
}

TEST(Rules, RowsThatAreNoTradesAreInTheProofButRaiseNothing) {
    const auto outcome =
        must(match({plainFile({"A 10 14T10:00"})}, {"id,sum,at,type\nA,10,2026-09-14,sale\nP,-8,2026-09-14,payout\n"},
                   R"({"name": "psp", "columns": {"trade_no": "id", "amount": "sum", "time": "at"},
                                        "kind_column": "type", "kinds": {"payout": {"is": "other"}}})"));
    EXPECT_TRUE(outcome.diffs.empty());
    EXPECT_EQ(outcome.proofs.at(0).channelMinor, 200);
    EXPECT_EQ(outcome.proofs.at(0).lines.at(0).item, ProofItem::NotTrades);
}

TEST(Rules, HugeFeesAreComparedExactlyAndHugeSumsRefused) {
    const auto file = [](const std::string& row) { return "trade_no,amount,fee,time\n" + row + ",2026-09-14\n"; };
    EXPECT_EQ(textOf(must(match({file("A,1,50000000.01")}, {file("A,1,50000000")})).diffs.at(0)), "A E1 fee 0.01");
    EXPECT_EQ(errorOf(match({file("A,90000000000000000,")}, {file("A,-90000000000000000,")})).code,
              ErrorCode::Overflow);
}

} // namespace recondesk::test
