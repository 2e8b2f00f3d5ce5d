#include "vouchers/Table.h"

#include "domain/Vectors.h"
#include "vouchers/Bookkeeping.h"

namespace recondesk::test {
namespace {

using namespace workflow;
using enum Source;

/// One row of the table in one direction, and what then happens to it.
struct Scene {
    Key key;
    const TableRow* row = nullptr;
    int sign = 1;
    std::string entries;
    std::size_t arrival = 0;
    std::vector<Posted> voucher;

    Key paidKey() const { return row->paidThroughOtherFeed ? key.inOtherFeed() : key; }
    Row signedRow(const Row& record, int day) const {
        return {record.gross * sign, record.fee * sign, "PAID", record.currency, day};
    }
    Row booking(int day) const { return signedRow((row->ledger.empty() ? row->channel : row->ledger).front(), day); }
    Row receipt(int day) const { return signedRow((row->channel.empty() ? row->ledger : row->channel).front(), day); }
};

class Table : public Bookkeeping {
protected:
    using Arrival = std::pair<std::string, std::function<void(const Scene&)>>;

    /// Drafts, checks and posts every row's fix, once for each arrival.
    std::vector<Scene> post(Fees fees, const std::vector<Arrival>& arrivals) {
        threeWay = true;
        exports.fees = fees;
        std::vector<Scene> scenes;
        for (const TableRow& row : voucherTable()) {
            for (const int out : {0, 1}) {
                const std::string& entries = row.entries.at(out + (fees == Fees::Both ? 2 : 0));
                for (std::size_t arrival = 0; arrival < arrivals.size() && !entries.empty(); ++arrival) {
                    const Key key{row.name + (out == 1 ? ".out." : ".in.") + arrivals[arrival].first};
                    scenes.push_back({key, &row, 1 - 2 * out, entries, arrival});
                    addRecords(exports, key, row, scenes.back().sign);
                }
            }
        }
        runAll();
        const auto raised = gaps();
        std::map<const TableRow*, std::vector<std::int64_t>> byRow;
        for (const Scene& scene : scenes) {
            byRow[scene.row].push_back(raised.at(scene.key).front().id);
        }
        for (const auto& [row, ids] : byRow) {
            fixEach(ids, row->options);
        }
        std::map<std::string, std::vector<Posted>> byTrade;
        for (const Posted& posted : journal()) {
            byTrade[posted.key.trade].push_back(posted);
        }
        for (Scene& scene : scenes) {
            scene.voucher = byTrade.at(scene.key.trade);
            EXPECT_EQ(textOf(eachOf(scene.voucher, &Posted::entry)), scene.entries) << scene.key;
            EXPECT_EQ(scene.voucher.front().number, scene.voucher.back().number) << scene.key;
        }
        expectSettled();
        return scenes;
    }

    void expectSettled() {
        EXPECT_EQ(unequal(), std::set<Key>());
        EXPECT_EQ(runAll(), 0);
        EXPECT_EQ(eachOf(gaps(), [](const auto& each) { return each.first; }), std::vector<Key>());
    }

    /// The ledger's own records can take in reversals and rebookings, but nothing of suspense or parking.
    void absorbAll(const Scene& scene) {
        for (const Posted& posted : scene.voucher) {
            if (posted.entry.purpose <= Purpose::Difference) {
                absorbed.emplace(posted.voucherId, posted.entry.part);
            }
        }
    }

    /// A record that leaves the ledger takes in its reversal, unless something was booked in its place.
    void absorbReversal(const Scene& scene, const Row& gone) {
        for (const Posted& posted : scene.voucher) {
            const auto partOf = [](const Posted& each) { return each.entry.part; };
            if (posted.entry.purpose == Purpose::Reversal && posted.gross() == -gone.gross &&
                std::ranges::count(scene.voucher, posted.entry.part, partOf) == 1) {
                absorbed.emplace(posted.voucherId, posted.entry.part);
            }
        }
    }

    void dropLast(const Scene& scene, Source source) {
        const Key key = source == Ledger ? scene.key : scene.paidKey();
        if (const auto records = exports.records(key, source); !records.empty()) {
            if (source == Ledger) {
                absorbReversal(scene, *records.back());
            }
            exports.drop(key, *records.back());
        }
    }

    void change(const Key& key, Source source, std::int64_t Row::* field) {
        if (const auto records = exports.records(key, source); !records.empty()) {
            records.front()->*field += 7;
        }
    }

    /// Leaves the ledger of each feed with just what its channel's lead says.
    void correctInPlace(const Scene& scene) {
        for (const Key& key : {scene.key, scene.key.inOtherFeed()}) {
            std::erase_if(exports.rows[key], [](const Row& row) { return row.source == Ledger; });
            if (const auto paid = exports.records(key, Channel); !paid.empty()) {
                exports.add(key, Ledger, *paid.front());
            }
        }
        absorbAll(scene);
    }

    /// A later export gives the ledger's last record again: with the channel's figure, or else as closed.
    void restate(const Scene& scene) {
        const auto booked = exports.records(scene.key, Ledger);
        if (booked.empty()) {
            return;
        }
        const auto paid = exports.records(scene.key, Channel);
        const bool rebooks = booked.size() == 1 && !paid.empty() && paid.front()->moved();
        const Row last = *booked.back();
        exports.restate(scene.key, last, rebooks ? *paid.front() : Row{last.gross, last.fee, "CLOSED"}, 16);
        rebooks ? absorbAll(scene) : absorbReversal(scene, last);
    }

    /// `slip` is added to a field of the last row, in the feed that was paid.
    void listVoucher(const Scene& scene, std::int64_t Row::* field = &Row::gross, std::int64_t slip = 0) {
        for (const Key& key : {scene.key, scene.key.inOtherFeed()}) {
            list(key, scene.voucher, scene.voucher.front().voucherId);
        }
        exports.rows.at(scene.paidKey()).back().*field += slip;
    }

    std::vector<Arrival> lateArrivals() {
        return {
            {"nothing", [](const Scene&) {}},
            {"callback", [this](const Scene& s) { exports.add(s.paidKey(), Ledger, s.receipt(16)); }},
            {"callback-same-day", [this](const Scene& s) { exports.add(s.paidKey(), Ledger, s.receipt(14)); }},
            {"booked-again", [this](const Scene& s) { exports.add(s.key, Ledger, s.booking(15)); }},
            {"receipt", [this](const Scene& s) { exports.add(s.key, Channel, s.booking(16)); }},
            {"second-charge", [this](const Scene& s) { exports.add(s.paidKey(), Channel, s.receipt(15)); }},
            {"channel-amount", [this](const Scene& s) { change(s.paidKey(), Channel, &Row::gross); }},
            {"channel-fee", [this](const Scene& s) { change(s.paidKey(), Channel, &Row::fee); }},
            {"channel-drops", [this](const Scene& s) { dropLast(s, Channel); }},
            {"ledger-amount", [this](const Scene& s) { change(s.key, Ledger, &Row::gross); }},
            {"ledger-fee", [this](const Scene& s) { change(s.key, Ledger, &Row::fee); }},
            {"ledger-drops", [this](const Scene& s) { dropLast(s, Ledger); }},
            {"all-vanish",
             [this](const Scene& s) {
                 for (const Source source : {Ledger, Ledger, Channel, Channel}) {
                     dropLast(s, source);
                 }
             }},
            {"in-place", [this](const Scene& s) { correctInPlace(s); }},
            {"restated", [this](const Scene& s) { restate(s); }},
            {"listed", [this](const Scene& s) { listVoucher(s); }},
            {"listed-wrong-amount", [this](const Scene& s) { listVoucher(s, &Row::gross, 100); }},
            {"listed-wrong-fee", [this](const Scene& s) { listVoucher(s, &Row::fee, 5); }},
            {"listed-twice",
             [this](const Scene& s) {
                 listVoucher(s);
                 listVoucher(s);
             }},
            {"listed-and-in-place",
             [this](const Scene& s) {
                 correctInPlace(s);
                 listVoucher(s);
             }},
            {"listed-and-restated",
             [this](const Scene& s) {
                 restate(s);
                 listVoucher(s);
             }},
        };
    }

    void followWithArrivals(Fees fees, bool clearFirst) {
        const std::vector<Arrival> arrivals = lateArrivals();
        const std::vector<Scene> scenes = post(fees, arrivals);
        if (clearFirst) {
            clearEachOrder();
        }
        for (const Scene& scene : scenes) {
            arrivals[scene.arrival].second(scene);
        }
        runAll();
        std::set<Key> unreported = unequal();
        for (const auto& [key, raised] : gaps()) {
            EXPECT_EQ(unreported.erase(key), 1U) << "a false alarm: " << textOf(raised.front());
        }
        EXPECT_EQ(unreported, std::set<Key>());
        fixAll();
        expectSettled();
    }

    void clearEachOrder() {
        std::map<std::string, std::vector<std::int64_t>> byOrder;
        for (const SuspenseItem& item : must(suspenseItems(*session))) {
            byOrder[item.subject.tradeNo].push_back(item.id);
        }
        must(approve(*boss, eachOf(byOrder, [&](const auto& order) {
            return must(proposeClearing(*session, order.second, "", {"Aged"}));
        })));
        EXPECT_EQ(items(), Lines());
    }
};

TEST_P(Table, EveryRowIsCancelledToNothingAndFixedAgain) {
    const std::vector<Scene> scenes = post(Fees::Both, {{"once", {}}});
    clearEachOrder();
    for (const Scene& scene : scenes) {
        cancel(scene.voucher.front().voucherId);
    }
    EXPECT_TRUE(must(netEffect(eachOf(journal(), &Posted::entry))).empty());
    EXPECT_EQ(items(), Lines());
    const auto reopened = gaps();
    for (const Scene& scene : scenes) {
        const Draft draft = must(draftFix(*session, reopened.at(scene.key).front().id, scene.row->options)).draft;
        EXPECT_EQ(textOf(draft.entries), scene.entries) << scene.key;
    }
    fixAll();
    expectSettled();
}

ON_EACH_DATABASE(Table);

using LateArrivals = Table;

TEST_P(LateArrivals, WithFees) {
    followWithArrivals(Fees::Both, false);
}

TEST_P(LateArrivals, WithFeesThatTheLedgerDoesNotKeep) {
    followWithArrivals(Fees::Channel, false);
}

TEST_P(LateArrivals, WithoutFeesAfterSuspenseWasCleared) {
    followWithArrivals(Fees::None, true);
}

ON_SQLITE(LateArrivals);

} // namespace
} // namespace recondesk::test
