#pragma once

#include "support/Office.h"
#include "vouchers/Exports.h"

namespace recondesk::test {

/// An entry of a posted voucher, as the journal has it.
struct Posted {
    std::int64_t voucherId = 0;
    std::string number;
    Key key;
    JournalEntry entry;
    bool takenInPlace = false; ///< In the product's opinion.

    std::int64_t debitOf(const std::string& account) const;
    std::int64_t cash() const { return debitOf(key.feed == 0 ? "101201" : "101202"); }
    std::int64_t gross() const { return cash() + debitOf("660301"); }
};

/// An office with two feeds, and an oracle that knows only the files and the journal's lines.
class Bookkeeping : public Office {
protected:
    void SetUp() override;
    /// The journal's invariants must hold when the test ends.
    void TearDown() override;

    void add(const Key& key, const Rows& ledger, const Rows& channel, const Rows& orders = {});
    /// Runs the day afresh even if the exports have not changed, and checks its proof. Gives how many diffs it raised.
    std::int64_t runDay(int day, int feedIndex = 0);
    /// Both feeds, from the 14th to the 16th.
    std::int64_t runAll();
    /// Enters one voucher's entries for the trade in the ledger's export of the 16th, under its number.
    void list(const Key& key, std::span<const Posted> journal, std::int64_t voucherId);

    Key keyOf(std::int64_t feedId, const Subject& subject) const;
    /// The open diffs between ledger and channel.
    std::map<Key, std::vector<StoredDiff>> gaps();
    std::int64_t gapOf(const Key& key) { return gaps().at(key).front().id; }
    Draft draftOf(const Key& key, const FixOptions& options = {});
    Proposal fix(const Key& key, const FixOptions& options = {}) { return approved(proposeFix(gapOf(key), options)); }
    /// Proposes and approves in bulk. Diffs that wait for another of these proposals are passed over.
    void fixEach(const std::vector<std::int64_t>& diffIds, const FixOptions& options = {});
    /// Approves the default fixes until no gap is open.
    void fixAll();
    Proposal cancel(std::int64_t voucherId);
    Proposal clear(const std::vector<std::int64_t>& itemIds, const std::string& account = {});
    std::vector<std::int64_t> itemIds();
    /// Such as "A 224101 -100.00".
    Lines items();

    std::vector<Posted> journal();
    /// The trades whose ledger rows and vouchers do not come to the channel's cash, in the files that were last run.
    std::set<Key> unequal();
    void expectSoundJournal();

    Exports exports;
    Exports lastRun;
    bool threeWay = false;
    /// The vouchers' parts that the ledger's own records have taken in, which must not be counted twice.
    std::set<std::pair<std::int64_t, int>> absorbed;

private:
    std::vector<Proposal> vouchers();
    void expectOpenItems(const std::map<std::pair<Key, std::string>, std::int64_t>& left);
    void expectSoundProof(const recondesk::Run& run, int feedIndex, int day);

    std::array<std::int64_t, 2> m_feedIds{};
    int m_runs = 0;
};

/// Such as "red Dr 101201 -100 Cr 600101 -100; blue USD Dr 101201 99.40 ...".
std::string textOf(const Entries& entries);

#define ON_SQLITE(Suite) INSTANTIATE_TEST_SUITE_P(, Suite, testing::Values(store::Engine::Sqlite), engineName)

} // namespace recondesk::test
