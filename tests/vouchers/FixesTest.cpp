#include "vouchers/Bookkeeping.h"

#include "domain/Vectors.h"
#include "workflow/Outbox.h"

namespace recondesk::test {
namespace {

using namespace workflow;
using enum ProposalKind;
using enum Source;
using Kinds = std::vector<ProposalKind>;

const Key order{"A"};
const Key refund{"A", "R1"};
const Row hundred{10000};
const Row ninety{9000};
const Row paidBack{-10000};

class Fixes : public Bookkeeping {
protected:
    Kinds choices(const Key& key) { return must(draftFix(*session, gapOf(key))).choices; }
    ErrorCode refusal(const Key& key, const FixOptions& options = {}) {
        return errorOf(draftFix(*session, gapOf(key), options)).code;
    }
    ProposalStatus statusOf(std::int64_t proposalId) { return must(proposalById(*session, proposalId)).status; }

    /// Each waiting request's row, from its kind to its currency.
    Lines requests() {
        must(handOver(*session, OutboxPart::Requests, folder.path("requests.csv")));
        std::istringstream text(contentOf(folder.path("requests.csv")));
        Lines rows;
        for (std::string row; std::getline(text, row);) {
            row = row.substr(row.find(',') + 1);
            rows.push_back(row.substr(0, row.find(",other")));
        }
        rows.erase(rows.begin());
        return rows;
    }

    void expectSettled() {
        EXPECT_EQ(runAll(), 0);
        EXPECT_EQ(unequal(), std::set<Key>());
        EXPECT_TRUE(gaps().empty());
    }
};

TEST_P(Fixes, ABookingIsParkedUntilTheChannelIsKnownToLackIt) {
    exports.fees = Fees::Both;
    const Key closed{"C"};
    add(order, {{10000, 60}}, {});
    add({"B"}, {{-10000, -60}}, {});
    add(closed, {{10000, 60}}, {{10000, 60, "CLOSED"}});
    runDay(14);
    EXPECT_EQ(open(), (Lines{"A E3 missing channel -100.00", "B E3 missing channel 100.00", "C E2 status"}));
    EXPECT_EQ(choices(order), Kinds{Parking});
    EXPECT_EQ(refusal(order, {ProposalKind::Correction}), ErrorCode::FixNotOffered);
    EXPECT_EQ(choices(closed), (Kinds{ProposalKind::Correction, Parking}));
    fix(order);
    fix(closed);
    runDay(15);
    EXPECT_EQ(choices({"B"}), (Kinds{ProposalKind::Correction, Parking}));
    fix({"B"}, {Parking});
    EXPECT_EQ(items(), (Lines{"A 101299 99.40", "B 101299 -99.40"}));

    EXPECT_EQ(textOf(clear({itemIds().front()}).draft.entries), "red Dr 101299 -99.40 Dr 660301 -0.60 Cr 600101 -100");
    EXPECT_EQ(textOf(clear(itemIds()).draft.entries), "red Dr 600102 -100 Cr 101299 -99.40 Cr 660301 -0.60");
    expectSettled();

    add(order, {}, {{.gross = 10000, .fee = 60, .day = 16}});
    runDay(16);
    EXPECT_EQ(textOf(fix(order).draft.entries), "blue Dr 101299 99.40 Dr 660301 0.60 Cr 600101 100; "
                                                "red Dr 101299 -99.40 Cr 101201 -99.40");
    EXPECT_EQ(items(), Lines());
    expectSettled();
}

TEST_P(Fixes, OneProposalSettlesAllOfATradesGapsAndANoticeTheRest) {
    threeWay = true;
    exports.fees = Fees::Both;
    add(order, {{10000, 60}, hundred}, {{9000, 54}, ninety}, {ninety, ninety});
    runDay(14);
    ASSERT_EQ(open().size(), 5U);
    EXPECT_EQ(fix(order).draft.diffIds.size(), 4U);
    EXPECT_EQ(open(), Lines{"A E3 duplicate upstream 90.00"});
    EXPECT_EQ(approved(proposeFix(diffOf("A").id)).draft.kind, Notice);
    expectSettled();
    EXPECT_EQ(open(), Lines());
}

TEST_P(Fixes, TheBooksAreNeverBentToTheOrders) {
    threeWay = true;
    add(order, {hundred}, {hundred}, {ninety});
    add(refund, {paidBack}, {paidBack}, {});
    add({"B"}, {{10000, 0, "CLOSED"}}, {{9000, 0, "CLOSED"}}, {hundred});
    runDay(14);
    for (const StoredDiff& diff : diffs({})) {
        EXPECT_EQ(must(draftFix(*session, diff.id)).choices, Kinds{Notice});
        EXPECT_FALSE(approved(proposeFix(diff.id)).posted());
    }
    EXPECT_EQ(closed(), (Lines{"resolved A E1 amount upstream -10.00", "resolved A/R1 E3 missing upstream 100.00",
                               "resolved B E1 amount channel -10.00", "resolved B E2 status upstream"}));
    EXPECT_TRUE(journal().empty());
    expectSettled();
}

TEST_P(Fixes, NothingIsDraftedWhileAStatusIsUnmapped) {
    add(order, {hundred}, {{9000, 0, "ODD"}});
    runDay(14);
    EXPECT_EQ(refusal(order), ErrorCode::StatusUnmapped);
    approved(must(mapStatus(*session, feed.id, Channel, "ODD", State::Paid)));
    runDay(14);
    EXPECT_EQ(textOf(fix(order).draft.entries), "red Dr 101201 -100 Cr 600101 -100; blue Dr 101201 90 Cr 600101 90");
    expectSettled();
}

TEST_P(Fixes, CancellingPutsTheMoneyOfAnUnmappedStatusAtStakeAgain) {
    const Key waived{"B"};
    std::vector<std::int64_t> vouchers;
    for (const Key& key : {order, waived}) {
        add(key, {{10000, 0, "PENDING"}}, {hundred});
        runDay(14);
        vouchers.push_back(fix(key).id);
        exports.records(key, Channel).front()->status = "ODD";
    }
    runDay(14);
    ASSERT_TRUE(gaps().empty());
    const auto target = one(diffOf("B").id);
    must(claim(*session, target));
    EXPECT_EQ(must(only(closeDiffs(*session, target, "other", {"Nothing at stake"}))), 0);
    for (const std::int64_t id : vouchers) {
        cancel(id);
    }
    EXPECT_EQ(diffOf("A").stake.text(), "100.00");
    EXPECT_EQ(diffOf("B").stake.text(), "100.00");
}

TEST_P(Fixes, AnyAccountButCashCanBeChanged) {
    add(order, {}, {hundred});
    add({"B"}, {hundred}, {ninety});
    runDay(14);
    EXPECT_EQ(refusal(order, {.accounts = {{1, "1122"}}}), ErrorCode::AccountFixed);
    EXPECT_EQ(refusal(order, {.accounts = {{2, "101202"}}}), ErrorCode::AccountFixed);
    EXPECT_EQ(refusal(order, {.accounts = {{2, "9"}}}), ErrorCode::UnknownAccount);
    EXPECT_EQ(refusal(order, {.accounts = {{3, "1122"}}}), ErrorCode::NoSuchLine);
    EXPECT_EQ(textOf(fix(order, {.accounts = {{2, "600101"}}}).draft.entries), "blue Dr 101201 100 Cr 600101 100");
    EXPECT_EQ(textOf(fix({"B"}, {.differenceOnly = true, .accounts = {{2, "1901"}}}).draft.entries),
              "red Dr 101201 -10 Cr 1901 -10");
    EXPECT_EQ(items(), Lines{"B 1901 10.00"});
    expectSettled();
}

TEST_P(Fixes, ADoubleChargeAndItsRefundOffsetAndLeaveNothingInSuspense) {
    add(order, {hundred}, {hundred, hundred});
    add(refund, {}, {paidBack});
    runDay(14);
    EXPECT_EQ(choices(order), (Kinds{ProposalKind::Correction, Offset, Refund}));
    EXPECT_EQ(choices(refund), (Kinds{ProposalKind::Correction, Offset, Replay}));
    const Proposal offset = fix(order, {Offset});
    EXPECT_EQ(textOf(offset.draft.entries), "blue Dr 101201 100 Cr 224101 100; blue Dr 224101 100 Cr 101201 100");
    EXPECT_EQ(items(), Lines());
    expectSettled();

    cancel(offset.id);
    EXPECT_EQ(items(), Lines());
    EXPECT_EQ(gaps().size(), 2U);
}

TEST_P(Fixes, ADoubleBookingAndItsRefundOffsetInRed) {
    add(order, {hundred, hundred}, {hundred});
    add(refund, {paidBack}, {});
    runDay(14);
    EXPECT_EQ(textOf(fix(refund, {Offset}).draft.entries),
              "red Dr 600102 -100 Cr 101201 -100; red Dr 101201 -100 Cr 600101 -100");
    expectSettled();
}

TEST_P(Fixes, ARefundTakesTheDoubleChargeOutOfSuspense) {
    add(order, {hundred}, {hundred, hundred});
    runDay(14);
    const Proposal suspended = fix(order);
    add(refund, {}, {{.gross = -10000, .day = 15}});
    runDay(15);
    EXPECT_EQ(textOf(fix(refund, {Offset}).draft.entries), "blue Dr 224101 100 Cr 101201 100");
    EXPECT_EQ(items(), Lines());
    expectSettled();

    cancel(suspended.id);
    EXPECT_EQ(items(), Lines{"A 224101 100.00"});
    EXPECT_EQ(textOf(fix(order, {Offset}).draft.entries), "blue Dr 101201 100 Cr 224101 100");
    EXPECT_EQ(items(), Lines());
    expectSettled();
}

TEST_P(Fixes, CancellingAnOffsetTurnsBackTheWriteOffOfItsItem) {
    add(order, {hundred}, {hundred, hundred});
    add(refund, {}, {paidBack});
    runDay(14);
    const Proposal suspended = fix(order);
    const Proposal offset = fix(refund, {Offset});
    cancel(suspended.id);
    clear(itemIds());
    cancel(offset.id);
    EXPECT_EQ(items(), Lines());
    EXPECT_TRUE(must(netEffect(eachOf(journal(), &Posted::entry))).empty());
}

TEST_P(Fixes, ARequestedRefundOffsetsTheChargeWhenItShows) {
    add(order, {hundred}, {hundred, hundred});
    runDay(14);
    EXPECT_FALSE(fix(order, {Refund}).posted());
    EXPECT_EQ(requests(), Lines{"refund,微信 😀,A,,100.00,CNY"});
    EXPECT_EQ(runDay(14), 0);
    add(refund, {}, {{.gross = -10000, .day = 15}});
    runDay(15);
    EXPECT_EQ(textOf(fix(refund).draft.entries), "blue Dr 224101 100 Cr 101201 100; blue Dr 101201 100 Cr 224101 100");
    EXPECT_EQ(items(), Lines());
    expectSettled();
}

TEST_P(Fixes, ARequestNamesWhatTheChannelMovedWhateverElseDiffers) {
    threeWay = true;
    exports.fees = Fees::Both;
    add(order, {{12000, 72, "PENDING"}}, {{10000, 60}}, {hundred});
    add({"B"}, {}, {hundred}, {{1400, 0, "PAID", "USD"}});
    add({"C"}, {{-12000, 0, "CLOSED"}}, {paidBack}, {paidBack});
    runDay(14);
    fix(order, {Refund});
    fix({"B"}, {Refund});
    fix({"C"}, {Replay});
    EXPECT_EQ(requests(),
              (Lines{"refund,微信 😀,A,,100.00,CNY", "refund,微信 😀,B,,100.00,CNY", "replay,微信 😀,C,,-100.00,CNY"}));
}

TEST_P(Fixes, AReplayedOrderIsConfirmedByTheLedgerOrComesBack) {
    const Key misbooked{"B"};
    for (const Key& key : {order, refund, misbooked}) {
        add(key, {}, {key == refund ? Row{-2000} : hundred});
    }
    runDay(14);
    EXPECT_EQ(choices(order), (Kinds{ProposalKind::Correction, Replay, Refund}));
    for (const Key& key : {order, refund, misbooked}) {
        fix(key, {Replay});
    }
    EXPECT_EQ(runDay(14), 0);
    add(order, {hundred}, {});
    add(refund, {{.gross = -2000, .day = 15}}, {});
    add(misbooked, {ninety}, {});
    runAll();
    EXPECT_EQ(open(), (Lines{"A/R1 E4 cross_day", "B E1 amount 10.00"}));
    EXPECT_TRUE(diffOf("B").ticket.looped);
    EXPECT_TRUE(journal().empty());
    fixAll();
    expectSettled();
}

TEST_P(Fixes, ARemainderCancelsTheVoucherAndFixesAfresh) {
    add(order, {}, {hundred});
    runDay(14);
    const Proposal first = fix(order);
    add(order, {ninety}, {});
    runDay(14);
    EXPECT_EQ(open(), Lines{"A E3 remainder ledger -90.00"});
    const Proposal second = fix(order);
    EXPECT_EQ(textOf(second.draft.entries), "red Dr 101201 -100 Cr 224101 -100; red Dr 101201 -90 Cr 600101 -90; "
                                            "blue Dr 101201 100 Cr 600101 100");
    EXPECT_EQ(must(proposalById(*session, first.id)).cancelledBy, second.id);
    EXPECT_EQ(items(), Lines());
    expectSettled();
    EXPECT_EQ(textOf(cancel(second.id).draft.entries),
              "blue Dr 101201 90 Cr 600101 90; red Dr 101201 -100 Cr 600101 -100");
    EXPECT_EQ(open(), Lines{"A E1 amount 10.00"});
}

TEST_P(Fixes, AVoucherThatTheLedgerTookInPlaceIsNeitherCancelledNorCountedTwice) {
    add(order, {hundred}, {ninety});
    runDay(14);
    const Proposal voucher = fix(order);
    exports.records(order, Ledger).front()->gross = 9000;
    absorbed.emplace(voucher.id, 0);
    expectSettled();
    EXPECT_TRUE(must(proposalById(*session, voucher.id)).seenInLedger);
    EXPECT_EQ(errorOf(draftCancellation(*session, voucher.id)).code, ErrorCode::TakenOverByLedger);

    add(order, {}, {ninety});
    runDay(14);
    EXPECT_EQ(textOf(fix(order).draft.entries), "blue Dr 101201 90 Cr 224101 90");
    list(order, journal(), voucher.id);
    runDay(16);
    EXPECT_EQ(open(), Lines{"A E3 remainder ledger 10.00"});
    fixAll();
    expectSettled();
}

TEST_P(Fixes, AVoucherListedWithoutItsOrderIsKnownByNumberAndAmount) {
    add(order, {}, {hundred});
    runDay(14);
    const std::string number = fix(order).number;
    add({""}, {{.gross = 10000, .day = 15, .voucherNo = number}}, {});
    EXPECT_EQ(runDay(15), 0);
    exports.rows.at({""}).front().gross = 1000;
    runDay(15);
    EXPECT_EQ(open(), Lines{" E3 missing channel -10.00"});
}

TEST_P(Fixes, NewEvidenceVoidsAPendingProposal) {
    const Key dated{"B"};
    const Key same{"C"};
    for (const Key& key : {order, dated, same}) {
        add(key, {hundred}, {ninety});
    }
    runDay(14);
    const auto proposals =
        eachOf(std::array{order, dated, same}, [&](const Key& key) { return proposeFix(gapOf(key)); });
    exports.records(order, Channel).front()->gross = 8000;
    exports.records(dated, Channel).front()->gross = 19000;
    exports.records(dated, Ledger).front()->gross = 20000;
    runDay(14);
    EXPECT_EQ(eachOf(proposals, [&](std::int64_t id) { return statusOf(id); }),
              (std::vector{ProposalStatus::Void, ProposalStatus::Void, ProposalStatus::Pending}));
    EXPECT_EQ(closed(), Lines{"superseded A E1 amount -10.00"});
    EXPECT_EQ(refusalOf(approve(*boss, {proposals.data(), 1})), ErrorCode::Overtaken);
    approved(proposals.back());
    fixAll();
    expectSettled();
}

TEST_P(Fixes, AChangeInEitherFeedVoidsATransfersPendingCancellation) {
    const Key paid = order.inOtherFeed();
    add(order, {hundred}, {});
    add(paid, {}, {hundred});
    runAll();
    EXPECT_EQ(choices(order).front(), Transfer);
    EXPECT_EQ(fix(paid).draft.kind, Transfer);
    exports.rows[order].clear();
    exports.rows[paid].clear();
    runAll();
    const std::int64_t halfCancelled = proposeFix(gapOf(paid));
    add(order, {hundred}, {});
    runDay(14);
    EXPECT_EQ(statusOf(halfCancelled), ProposalStatus::Void);
    fixAll();
    expectSettled();
}

ON_SQLITE(Fixes);

using Journal = Fixes;

TEST_P(Journal, AVoucherIsCancelledOnceAndItsMatterReopens) {
    add(order, {hundred}, {ninety});
    runDay(14);
    const std::int64_t firstDiff = gapOf(order);
    const Proposal voucher = fix(order);
    const std::int64_t pending = must(proposeCancellation(*session, voucher.id, {"Wrong"}));
    EXPECT_EQ(errorOf(proposeCancellation(*session, voucher.id, {"Again"})).code, ErrorCode::AwaitsApproval);
    EXPECT_EQ(errorOf(draftCancellation(*session, pending)).code, ErrorCode::NotPosted);
    EXPECT_EQ(textOf(approved(pending).draft.entries),
              "blue Dr 101201 100 Cr 600101 100; red Dr 101201 -90 Cr 600101 -90");
    EXPECT_EQ(errorOf(draftCancellation(*session, voucher.id)).code, ErrorCode::AlreadyCancelled);
    EXPECT_EQ(errorOf(draftCancellation(*session, pending)).code, ErrorCode::CancelsOnly);
    EXPECT_EQ(open(), Lines{"A E1 amount -10.00"});
    EXPECT_NE(gapOf(order), firstDiff);
    EXPECT_EQ(diffById(firstDiff).status, DiffStatus::Corrected);
    EXPECT_EQ(fix(order).number, "RD202609-0003");
    expectSettled();
}

TEST_P(Journal, SuspenseIsClearedOffsetAndOpenedAgain) {
    add(order, {}, {hundred});
    add(refund, {}, {paidBack});
    add({"B"}, {}, {ninety});
    add({"C"}, {}, {{-500}});
    runDay(14);
    const auto vouchers =
        eachOf(std::array{order, refund, Key{"B"}, Key{"C"}}, [&](const Key& key) { return fix(key).id; });
    const auto ids = itemIds();
    EXPECT_EQ(offsetPairs(must(suspenseItems(*session))), (std::vector{std::pair(ids[0], ids[1])}));
    EXPECT_EQ(textOf(clear({ids[0], ids[1]}).draft.entries), "blue Dr 224101 100 Cr 122101 100");
    EXPECT_EQ(errorOf(draftClearing(*session, ids)).code, ErrorCode::ItemSettled);
    EXPECT_EQ(errorOf(draftClearing(*session, itemIds(), "101201")).code, ErrorCode::AccountFixed);
    const Proposal writeOff = clear(itemIds());
    EXPECT_EQ(textOf(writeOff.draft.entries), "blue Dr 224101 90 Cr 6301 90; blue Dr 6602 5 Cr 122101 5");
    cancel(writeOff.id);
    EXPECT_EQ(itemIds(), (std::vector{ids[2], ids[3]}));
    clear({ids[2]}, "1901");
    clear({itemIds().back()});
    EXPECT_EQ(items(), Lines{"C 122101 5.00"});
    expectSettled();

    EXPECT_EQ(textOf(cancel(vouchers[2]).draft.entries),
              "red Dr 1901 -90 Cr 6301 -90; red Dr 224101 -90 Cr 1901 -90; red Dr 101201 -90 Cr 224101 -90");
    cancel(vouchers[0]);
    EXPECT_EQ(items(), (Lines{"A 122101 100.00", "C 122101 5.00"}));
    EXPECT_EQ(open(), (Lines{"A E3 missing ledger 100.00", "B E3 missing ledger 90.00"}));
}

TEST_P(Journal, NumbersRunWithoutGapsAndStartAgainEachMonth) {
    for (const char* trade : {"A", "B", "C", "D"}) {
        add({trade}, {hundred}, {ninety});
    }
    runDay(14);
    now = 1'790'783'999; // The last second of September in Shanghai.
    const std::int64_t rejected = proposeFix(gapOf(order));
    const std::int64_t late = proposeFix(gapOf({"B"}));
    EXPECT_EQ(fix({"C"}).number, "RD202609-0001");
    must(only(reject(*boss, {&rejected, 1}, {"No"})));
    const Proposal september = fix(order);
    EXPECT_EQ(september.number, "RD202609-0002");
    ++now;
    const Proposal october = approved(late);
    EXPECT_EQ(october.number + ' ' + october.date.text(), "RD202610-0001 2026-10-01");
    EXPECT_EQ(cancel(september.id).number, "RD202610-0002");
    fixAll();
    EXPECT_EQ(journal().back().number, "RD202610-0004");
    EXPECT_EQ(must(journalPeriods(*session)), (Lines{"202610", "202609"}));
}

ON_EACH_DATABASE(Journal);

} // namespace
} // namespace recondesk::test
