#include "vouchers/Bookkeeping.h"

#include "domain/Vectors.h"

#include <random>

namespace recondesk::test {
namespace {

using namespace workflow;
using enum Source;

/// Some orders, each with a payment and a refund in two feeds, to which anything may happen in any order.
class Story : public Bookkeeping {
public:
    explicit Story(int seed) : m_seed(seed), m_random(seed) {}

    void TestBody() override {
        SetUp();
        if (session) {
            play();
        }
        TearDown();
    }

private:
    static constexpr int orders = 6;
    static constexpr int rounds = 14;

    void play() {
        threeWay = m_seed % 2 == 0;
        exports.fees = static_cast<Fees>(m_seed % 3);
        for (int count = 0; count < 4 * orders; ++count) {
            const Key key = anyKey();
            const Source source = oneOf(allSources);
            exports.add(key, source, anyRow(key));
        }
        runAll();
        for (int round = 0; round < rounds && !HasFailure(); ++round) {
            SCOPED_TRACE("round " + std::to_string(round));
            act();
            expectEveryGapReported();
            for (int count = 0; count < orders; ++count) {
                changeExports();
            }
            runSomeDays();
            expectEveryGapReported();
        }
        decide(true);
        runAll();
        expectEveryGapReported();
        fixAll();
        expectEveryGapReported();
        EXPECT_EQ(runAll(), 0);
        EXPECT_EQ(atStake(), std::set<Key>());
    }

    // The standard's distributions differ between libraries, and a seed must not.
    int below(std::size_t bound) { return static_cast<int>(m_random() % bound); }
    template <typename Range>
    std::ranges::range_value_t<Range> oneOf(const Range& range) {
        return range[below(range.size())];
    }

    Key anyKey() { return {"T" + std::to_string(below(orders)), below(3) == 0 ? "R" : "", below(3) / 2}; }
    Row anyRow(const Key& key) {
        const std::int64_t gross = below(4) == 0 ? 9000 : 10000;
        return {(below(12) == 0) == key.refund.empty() ? -gross : gross, below(6) == 0 ? 83 : 61,
                below(10) == 0 ? "CLOSED" : "PAID", below(15) == 0 ? "USD" : "CNY", 14 + below(3)};
    }

    void changeExports() {
        const Key key = anyKey();
        const Source source = below(7) == 0 ? Upstream : below(2) == 0 ? Ledger : Channel;
        Rows& rows = exports.rows[key];
        const int what = below(10);
        if (what < 3 || rows.empty()) {
            exports.add(key, source, anyRow(key));
        } else if (what < 6) {
            Row& row = rows[below(rows.size())];
            const Row other = anyRow(key);
            if (m_restated.contains({key, row.second})) {
                return;
            }
            if (what < 5) {
                exports.drop(key, row);
            } else {
                std::tie(row.gross, row.fee, row.status) = std::tie(other.gross, other.fee, other.status);
            }
        } else if (!m_journal.empty()) {
            followVoucher(m_journal[m_journal.size() - 1 - below(std::min<std::size_t>(m_journal.size(), 12))]);
        }
    }

    /// The bookkeeper enters a voucher under its number, or corrects the record as one of its entries says.
    void followVoucher(const Posted& posted) {
        const Key& key = posted.key;
        if (below(3) == 0) {
            list(key, m_journal, posted.voucherId);
            return;
        }
        const Correction part = must(proposalById(*session, posted.voucherId)).draft.corrections.at(posted.entry.part);
        const auto records = exports.records(key, Ledger);
        const auto original = std::ranges::find_if(records, [&](const Row* row) {
            return part.original && row->moved() && !m_restated.contains({key, row->second}) &&
                   part.original->agreesWith({{row->gross, Currency::fromCode(row->currency).value()}, row->fee});
        });
        const auto rowOf = [](const Figure& figure) {
            return Row{figure.gross.minor, figure.feeMinor.value_or(0), "PAID",
                       std::string(figure.gross.currency.code())};
        };
        if (original != records.end()) {
            const Row row = **original;
            const auto earlier = m_restated.lower_bound({key, 0});
            if (part.replacement && row.day < 16 && std::ranges::contains(lastRun.rows[key], row) &&
                (earlier == m_restated.end() || earlier->first != key) && below(2) == 0) {
                exports.restate(key, row, rowOf(*part.replacement), 16);
                m_restated.emplace(key, row.second);
                return;
            }
            exports.drop(key, row);
        }
        if (part.replacement) {
            exports.add(key, Ledger, rowOf(*part.replacement));
        }
    }

    void runSomeDays() {
        for (int count = 0; count < 3; ++count) {
            const int day = 14 + below(3);
            runDay(day, below(3) / 2);
        }
    }

    void act() {
        now += secondsPerDay;
        for (const auto& [key, raised] : gaps()) {
            if (const StoredDiff diff = diffById(oneOf(raised).id);
                diff.status != DiffStatus::AwaitingApproval && below(4) != 0) {
                proposeAnyVoucher(diff.id);
            }
        }
        if (!m_journal.empty()) {
            submitted(proposeCancellation(*session, oneOf(m_journal).voucherId, {"Wrong"}));
        }
        for (int count = 0; count < 2; ++count) {
            if (const auto ids = itemIds(); !ids.empty()) {
                const std::vector picked{oneOf(ids), oneOf(ids)};
                submitted(proposeClearing(*session, std::span(picked).first(1 + below(2)), below(4) == 0 ? "1901" : "",
                                          {"Aged"}));
            }
        }
        decide(false);
    }

    void proposeAnyVoucher(std::int64_t diffId) {
        auto kinds = must(draftFix(*session, diffId)).choices;
        // These two leave the gap to another system, which the oracle cannot see.
        std::erase(kinds, ProposalKind::Replay);
        std::erase(kinds, ProposalKind::Refund);
        const FixOptions options{below(2) == 0 ? kinds.back() : kinds.front(), below(3) == 0};
        must(claim(*session, one(diffId)));
        submitted(only(propose(*session, one(diffId), options, "other", {"Checked"})));
    }

    static void submitted(const Result<std::int64_t>& proposal) {
        using enum ErrorCode;
        const std::set expected{AwaitsApproval, AlreadyCancelled, CancelsOnly, TakenOverByLedger};
        EXPECT_TRUE(proposal || expected.contains(proposal.error().code)) << message(proposal.error());
    }

    /// Those that are left pending meet the next runs.
    void decide(bool all) {
        auto ids = must(proposalIds(*session, {.statuses = {ProposalStatus::Pending}}));
        std::erase_if(ids, [&](std::int64_t) { return !all && below(4) == 0; });
        const auto files = std::make_shared<Exports>(lastRun);
        for (const Outcome& outcome : must(approve(*boss, ids))) {
            EXPECT_FALSE(outcome.error) << message(*outcome.error);
            m_filesWhenPosted[outcome.id] = files;
        }
    }

    static Rows booked(Exports& files, const Key& key) {
        return eachOf(files.records(key, Ledger), [](const Row* row) { return *row; });
    }

    /// Only the product can say which vouchers chance has made the ledger take in. It must have had a change to go by.
    void noteAbsorbed() {
        absorbed.clear();
        for (const Posted& posted : m_journal) {
            if (posted.takenInPlace) {
                absorbed.emplace(posted.voucherId, posted.entry.part);
            }
            if (const auto before = m_filesWhenPosted.find(posted.voucherId);
                before != m_filesWhenPosted.end() &&
                !std::ranges::is_permutation(booked(*before->second, posted.key), booked(lastRun, posted.key))) {
                m_ledgerChanged.emplace(posted.voucherId, posted.key);
            }
            EXPECT_TRUE(!posted.takenInPlace || m_ledgerChanged.contains({posted.voucherId, posted.key}))
                << posted.number << ' ' << historyOf(posted.key);
        }
    }

    std::string historyOf(const Key& key) {
        std::ostringstream text;
        text << key;
        for (const Row& row : lastRun.rows[key]) {
            text << '\n'
                 << codeOf(row.source) << " of day " << row.exportDay << " #" << row.second << ' ' << row.gross << ' '
                 << row.currency << " fee " << row.fee << ' ' << row.status << ' ' << row.voucherNo;
        }
        for (const Posted& posted : m_journal) {
            if (posted.key == key) {
                text << '\n'
                     << posted.number << ' ' << textOf({posted.entry}) << (posted.takenInPlace ? " in place" : "");
            }
        }
        return text.str();
    }

    /// Matching compares no fees of extra records that come to 0.
    std::set<Key> atStake() {
        std::set<Key> keys = unequal();
        for (const StoredDiff& diff : diffs({})) {
            if (diff.reason == Reason::Duplicate && diff.amount.minor == 0 && exports.fees == Fees::Both) {
                keys.erase(keyOf(diff.feedId, diff.subject));
            }
        }
        return keys;
    }

    void expectEveryGapReported() {
        m_journal = journal();
        noteAbsorbed();
        const auto reported = gaps();
        for (const Key& key : atStake()) {
            EXPECT_TRUE(reported.contains(key)) << historyOf(key);
        }
        expectSoundJournal();
    }

    int m_seed;
    std::mt19937 m_random;
    std::vector<Posted> m_journal;
    std::set<std::pair<Key, int>> m_restated;
    std::map<std::int64_t, std::shared_ptr<Exports>> m_filesWhenPosted;
    std::set<std::pair<std::int64_t, Key>> m_ledgerChanged;
};

int numberIn(const char* variable, int otherwise) {
    const char* text = std::getenv(variable);
    return text != nullptr ? std::stoi(text) : otherwise;
}

using Chance = testing::TestWithParam<store::Engine>;

TEST_P(Chance, LedgerAndVouchersComeToTheChannel) {
    const int lastSeed = GetParam() != store::Engine::Sqlite ? 1 : numberIn("RECONDESK_SEEDS", 3);
    for (int seed = numberIn("RECONDESK_FIRST_SEED", 1); seed <= lastSeed && !HasFailure(); ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        Story(seed).TestBody();
    }
}

ON_EACH_DATABASE(Chance);

} // namespace
} // namespace recondesk::test
