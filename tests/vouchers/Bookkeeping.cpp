#include "vouchers/Bookkeeping.h"

#include "domain/Vectors.h"
#include "support/Balances.h"

namespace recondesk::test {

using namespace workflow;

std::int64_t Posted::debitOf(const std::string& account) const {
    std::int64_t sum = 0;
    for (const VoucherLine& line : entry.lines) {
        sum += line.account == account ? line.debitMinor - line.creditMinor : 0;
    }
    return sum;
}

void Bookkeeping::SetUp() {
    Office::SetUp();
    if (session) {
        m_feedIds = {feed.id, must(addFeed(*session, "支付宝", feedSettings)).id};
    }
}

void Bookkeeping::TearDown() {
    if (session) {
        expectSoundJournal();
    }
    Office::TearDown();
}

void Bookkeeping::add(const Key& key, const Rows& ledger, const Rows& channel, const Rows& orders) {
    const PerSource<const Rows*> given{{&ledger, &channel, &orders}};
    for (const Source source : allSources) {
        for (const Row& row : *given[source]) {
            exports.add(key, source, row);
        }
    }
}

std::int64_t Bookkeeping::runDay(int day, int feedIndex) {
    // A new trade that agrees makes the files differ from the last run's.
    const Rows plain{{.gross = 500, .fee = 3, .day = day}};
    add({"plain" + std::to_string(++m_runs), "", feedIndex}, plain, plain, plain);
    RunRequest asked{.feedId = m_feedIds.at(feedIndex), .from = september(day), .to = september(day), .threads = 1};
    for (const Source source : allSources) {
        if (threeWay || source != Source::Upstream) {
            asked.paths[source] = {
                folder.write(std::string(codeOf(source)) + ".csv", exports.file(feedIndex, day, source))};
        }
    }
    const recondesk::Run done = must(reconcile(*session, asked, progress)).at(0).run;
    lastRun.copyDay(exports, feedIndex, day);
    expectSoundProof(done, feedIndex, day);
    return done.counts.raised;
}

void Bookkeeping::expectSoundProof(const recondesk::Run& run, int feedIndex, int day) {
    std::map<std::string, std::int64_t> unexplained;
    for (const auto& [key, rows] : lastRun.rows) {
        for (const Row& row : rows) {
            if (key.feed == feedIndex && row.exportDay == day && row.moved() && row.source != Source::Upstream) {
                unexplained[row.currency] += row.source == Source::Channel ? row.gross : -row.gross;
            }
        }
    }
    for (const Proof& proof : must(runDetail(*session, run.id)).proofs) {
        for (const ProofLine& line : proof.lines) {
            unexplained[std::string(proof.currency.code())] -= line.amountMinor;
        }
    }
    for (const auto& [currency, minor] : unexplained) {
        EXPECT_EQ(minor, 0) << "in the proof of day " << day << " in " << currency;
    }
}

std::int64_t Bookkeeping::runAll() {
    std::int64_t raised = 0;
    for (const int day : {14, 15, 16}) {
        raised += runDay(day, 0);
        raised += runDay(day, 1);
    }
    return raised;
}

void Bookkeeping::list(const Key& key, std::span<const Posted> journal, std::int64_t voucherId) {
    for (const Posted& posted : journal) {
        if (posted.voucherId == voucherId && posted.key == key && posted.cash() != 0) {
            exports.add(key, Source::Ledger,
                        {posted.gross(), posted.gross() - posted.cash(), "PAID",
                         std::string(posted.entry.currency.code()), 16, posted.number});
        }
    }
}

Key Bookkeeping::keyOf(std::int64_t feedId, const Subject& subject) const {
    return {subject.tradeNo, subject.refundNo, feedId == m_feedIds[0] ? 0 : 1};
}

std::map<Key, std::vector<StoredDiff>> Bookkeeping::gaps() {
    std::map<Key, std::vector<StoredDiff>> found;
    for (StoredDiff& diff : diffs({})) {
        if (diff.isGap()) {
            const Key key = keyOf(diff.feedId, diff.subject);
            found[key].push_back(std::move(diff));
        }
    }
    return found;
}

Draft Bookkeeping::draftOf(const Key& key, const FixOptions& options) {
    return must(draftFix(*session, gapOf(key), options)).draft;
}

void Bookkeeping::fixEach(const std::vector<std::int64_t>& diffIds, const FixOptions& options) {
    const auto targets = eachOf(diffIds, [](std::int64_t id) { return Target{id}; });
    must(claim(*session, targets));
    std::vector<std::int64_t> proposals;
    for (const Outcome& outcome : must(propose(*session, targets, options, "other", {"Checked"}))) {
        if (!outcome.error) {
            proposals.push_back(outcome.proposalId);
        } else if (outcome.error->code != ErrorCode::AwaitsApproval) {
            ADD_FAILURE() << textOf(diffById(outcome.id)) << ": " << message(*outcome.error);
        }
    }
    sortUnique(proposals);
    for (const Outcome& outcome : must(approve(*boss, proposals))) {
        EXPECT_FALSE(outcome.error) << message(*outcome.error);
    }
}

void Bookkeeping::fixAll() {
    // A cancellation reopens the other trades of its voucher, so one round may not be enough.
    constexpr int mostRounds = 6;
    for (int round = 0; round < mostRounds; ++round) {
        const auto left = gaps();
        if (left.empty()) {
            return;
        }
        fixEach(eachOf(left, [](const auto& each) { return each.second.front().id; }));
    }
    ADD_FAILURE() << "The fixes never end: " << testing::PrintToString(open());
}

Proposal Bookkeeping::cancel(std::int64_t voucherId) {
    return approved(must(proposeCancellation(*session, voucherId, {"Wrong"})));
}

Proposal Bookkeeping::clear(const std::vector<std::int64_t>& itemIds, const std::string& account) {
    return approved(must(proposeClearing(*session, itemIds, account, {"Aged"})));
}

std::vector<std::int64_t> Bookkeeping::itemIds() {
    return eachOf(must(suspenseItems(*session)), &SuspenseItem::id);
}

Lines Bookkeeping::items() {
    return eachOf(must(suspenseItems(*session)), [](const SuspenseItem& item) {
        return item.subject.tradeNo + ' ' + item.account + ' ' + item.amount.text();
    });
}

std::vector<Proposal> Bookkeeping::vouchers() {
    const ProposalFilter posted{.statuses = {ProposalStatus::Approved}, .kinds = ProposalFilter::vouchers};
    return must(proposalsById(*session, must(proposalIds(*session, posted, ProposalOrder::Number))));
}

std::vector<Posted> Bookkeeping::journal() {
    std::vector<Posted> all;
    for (const Proposal& voucher : vouchers()) {
        for (const JournalEntry& entry : voucher.draft.entries) {
            const Correction& part = voucher.draft.corrections.at(entry.part);
            all.push_back({voucher.id, voucher.number, keyOf(part.feedId, part.subject), entry,
                           part.sight == LedgerSight::InPlace});
        }
    }
    return all;
}

std::set<Key> Bookkeeping::unequal() {
    std::map<std::pair<Key, std::string>, std::int64_t> left;
    for (const auto& [key, rows] : lastRun.rows) {
        for (const auto& [source, sign] : {std::pair(Source::Channel, 1), std::pair(Source::Ledger, -1)}) {
            for (const auto& [currency, minor] : lastRun.cash(key, source)) {
                left[{key, currency}] += sign * minor;
            }
        }
    }
    for (const Posted& posted : journal()) {
        EXPECT_EQ(posted.debitOf("101201") + posted.debitOf("101202"), posted.cash()) << posted.key;
        if (!absorbed.contains({posted.voucherId, posted.entry.part}) && !lastRun.lists(posted.key, posted.number)) {
            left[{posted.key, std::string(posted.entry.currency.code())}] -= posted.cash();
        }
    }
    expectOpenItems(left);
    std::set<Key> keys;
    for (const auto& [place, minor] : left) {
        if (minor != 0) {
            keys.insert(place.first);
        }
    }
    return keys;
}

void Bookkeeping::expectOpenItems(const std::map<std::pair<Key, std::string>, std::int64_t>& left) {
    std::map<std::pair<int, std::string>, std::int64_t> unlisted;
    for (const auto& [place, minor] : left) {
        unlisted[{place.first.feed, place.second}] += minor;
    }
    for (const int index : {0, 1}) {
        for (const BalanceProof& proof : balancesOf(*session, m_feedIds.at(index), september(400))) {
            for (const BalanceLine& line : proof.lines) {
                const bool open = line.item != BalanceItem::Fees && line.item != BalanceItem::Vouchers;
                unlisted[{index, std::string(proof.currency.code())}] -= open ? line.amountMinor : 0;
            }
        }
    }
    for (const auto& [place, minor] : unlisted) {
        EXPECT_EQ(minor, 0) << "in " << place.second << " is not among the open items of feed " << place.first;
    }
}

void Bookkeeping::expectSoundJournal() {
    const Chart chart = must(loadSettings(*session)).chart;
    std::map<std::pair<std::string, Currency>, std::int64_t> withoutItems;
    std::map<std::string, int> counts;
    for (const Proposal& voucher : vouchers()) {
        EXPECT_EQ(std::stoi(voucher.number.substr(9)), ++counts[voucher.number.substr(0, 8)]);
        for (const JournalEntry& entry : voucher.draft.entries) {
            std::int64_t balance = 0;
            for (const VoucherLine& line : entry.lines) {
                const std::int64_t debit = line.debitMinor - line.creditMinor;
                balance += debit;
                withoutItems[{line.account, entry.currency}] += chart.at(line.account).suspense ? debit : 0;
            }
            EXPECT_EQ(balance, 0) << voucher.number;
        }
    }
    for (const SuspenseItem& item : must(suspenseItems(*session))) {
        withoutItems[{item.account, item.amount.currency}] -= item.amount.minor;
    }
    for (const auto& [account, minor] : withoutItems) {
        EXPECT_EQ(minor, 0) << "of the balance of " << account.first << " is in no open item";
    }
}

std::string textOf(const Entries& entries) {
    std::string text;
    for (const JournalEntry& entry : entries) {
        text.append(text.empty() ? "" : "; ").append(codeOf(entry.colour));
        text += entry.currency == Currency() ? "" : ' ' + std::string(entry.currency.code());
        for (const VoucherLine& line : entry.lines) {
            const std::string amount = Money{line.debitMinor + line.creditMinor, entry.currency}.text();
            text +=
                (line.debitMinor != 0 ? " Dr " : " Cr ") + line.account + ' ' + amount.substr(0, amount.find(".00"));
        }
    }
    return text;
}

} // namespace recondesk::test
