#include "matching/Join.h"

#include "domain/Parallel.h"
#include "matching/Lottery.h"

#include <algorithm>
#include <bit>

namespace recondesk::matching {
namespace {

/// The records that share one hash.
struct Group {
    KeyHash hash;
    PerSource<const PackedRecord*> records;
    bool crowded = false; ///< A source has more than one.
    bool watched = false;
    bool suspect = false;
};

/// One thread's part of the join.
class PartitionJoiner {
public:
    PartitionJoiner(const Rules& rules, const JoinOptions& options)
        : m_rules(rules), m_options(options), m_lottery(options.sampleSize, options.sampleSeed) {}

    void join(const RecordSet& set, std::size_t partition) {
        set.list(partition, m_records);
        group();
        mark(m_options.watched, partition, &Group::watched);
        mark(m_options.suspect, partition, &Group::suspect);
        for (const Group& trade : m_groups) {
            settle(trade);
        }
    }

    void addTo(JoinResult& result, Lottery& lottery) const {
        lottery.merge(m_lottery);
        result.plainTrades += m_result.plainTrades;
        result.plainRows += m_result.plainRows;
        for (std::size_t currency = 0; currency < m_sums.size(); ++currency) {
            const Currency unit = Currency::fromIndex(static_cast<std::uint8_t>(currency));
            if (m_sums[currency] != 0) {
                result.plainMoved.add(unit, m_sums[currency]);
            }
            if (const auto& [gross, ledgerFees, channelFees] = m_plainSums[currency];
                gross != 0 || ledgerFees != 0 || channelFees != 0) {
                PlainSums& all = result.plainSums[unit];
                all = {all.gross + gross, all.ledgerFees + ledgerFees, all.channelFees + channelFees};
            }
        }
        append(result.left, m_result.left);
        append(result.doubtful, m_result.doubtful);
        append(result.setAside, m_result.setAside);
    }

private:
    /// Holds a group's number plus one, or 0 while free.
    std::uint32_t& slotOf(KeyHash hash) {
        const std::size_t mask = m_slots.size() - 1;
        std::size_t at = hash & mask;
        while (m_slots[at] != 0 && m_groups[m_slots[at] - 1].hash != hash) {
            at = (at + 1) & mask;
        }
        return m_slots[at];
    }

    void mark(std::span<const KeyHash> hashes, std::size_t partition, bool Group::* flag) {
        for (const KeyHash hash : std::ranges::equal_range(hashes, partition, {}, RecordSet::partitionOf)) {
            if (const std::uint32_t slot = slotOf(hash); slot != 0) {
                m_groups[slot - 1].*flag = true;
            }
        }
    }

    void group() {
        m_slots.assign(std::bit_ceil(m_records.size() * 2 + 1), 0);
        m_groups.clear();
        for (const PackedRecord* record : m_records) {
            std::uint32_t& slot = slotOf(record->hash);
            if (slot == 0) {
                m_groups.push_back({.hash = record->hash});
                slot = static_cast<std::uint32_t>(m_groups.size());
            }
            Group& trade = m_groups[slot - 1];
            const PackedRecord*& place = trade.records[static_cast<Source>(record->source)];
            if (place == nullptr) [[likely]] {
                place = record;
            } else {
                trade.crowded = true;
                m_result.setAside.push_back(record->position);
            }
        }
    }

    bool plainlyAgrees(const Group& trade) const {
        const PackedRecord* first = nullptr;
        bool someStayPaid = false;
        for (const PackedRecord* record : trade.records.values) {
            first = first != nullptr ? first : record;
            someStayPaid = someStayPaid || (record != nullptr && record->staysPaid != 0);
        }
        const State state = comparableState(static_cast<State>(first->state), someStayPaid);
        for (const PackedRecord* record : trade.records.values) {
            if (record != nullptr &&
                (record->unusual != 0 || !m_options.day.contains(record->time) ||
                 comparableState(static_cast<State>(record->state), someStayPaid) != state ||
                 record->amountMinor != first->amountMinor || record->currency != first->currency ||
                 record->out != first->out || (record != first && record->key() != first->key()))) {
                return false;
            }
        }
        if (!movedMoney(state)) {
            return true;
        }
        const auto [ledger, channel, upstream] = trade.records.values;
        return state != State::Unmapped && ledger != nullptr && channel != nullptr &&
               (upstream != nullptr || !m_options.threeWay) &&
               (ledger->feeMinor == channel->feeMinor || ledger->feeMinor == PackedRecord::noFee ||
                channel->feeMinor == PackedRecord::noFee) &&
               m_rules.calendar.dayOf(ledger->time) == m_rules.calendar.dayOf(channel->time);
    }

    void settle(const Group& trade) {
        const auto [ledger, channel, upstream] = trade.records.values;
        const bool ordinary = !trade.crowded && !trade.suspect;
        const bool left = ordinary && m_options.shared && channel == nullptr;
        if (left && !trade.watched) {
            std::ranges::copy_if(trade.records.values, std::back_inserter(m_result.left), std::identity());
            return;
        }
        const bool plain = ordinary && !left && plainlyAgrees(trade);
        const bool moved = plain && ledger != nullptr && ledger->moved();
        if (moved) {
            PlainSums& sums = m_plainSums[ledger->currency];
            sums.gross += ledger->signedMinor();
            sums.ledgerFees += ledger->feeOrZero();
            sums.channelFees += channel->feeOrZero();
        }
        if (plain && !trade.watched) [[likely]] {
            ++m_result.plainTrades;
            m_result.plainRows += std::ssize(trade.records.values) - std::ranges::count(trade.records.values, nullptr);
            if (moved) {
                m_sums[ledger->currency] += ledger->signedMinor();
                m_lottery.enter(*ledger);
            }
            return;
        }
        if (!plain && !left) {
            m_result.doubtful.push_back(trade.hash);
        }
        for (const PackedRecord* record : trade.records.values) {
            if (record != nullptr) {
                m_result.setAside.push_back(record->position);
            }
        }
    }

    const Rules& m_rules;
    const JoinOptions& m_options;
    Lottery m_lottery;
    std::vector<const PackedRecord*> m_records;
    std::vector<std::uint32_t> m_slots;
    std::vector<Group> m_groups;
    JoinResult m_result;
    std::array<WideSum, 256> m_sums{};
    std::array<PlainSums, 256> m_plainSums{};
};

} // namespace

Result<JoinResult> join(const RecordSet& records, const Rules& rules, const JoinOptions& options, Progress& progress) {
    progress.begin(Progress::Stage::Matching, RecordSet::partitionCount);
    std::vector<PartitionJoiner> joiners(options.threads, PartitionJoiner(rules, options));
    RD_CHECK(forEachIndex(RecordSet::partitionCount, options.threads, [&](std::size_t partition, unsigned worker) {
        joiners[worker].join(records, partition);
        progress.advance();
        return progress.stopIfCancelled();
    }));
    JoinResult result;
    Lottery lottery(options.sampleSize, options.sampleSeed);
    for (const PartitionJoiner& joiner : joiners) {
        joiner.addTo(result, lottery);
    }
    result.sample = lottery.winners();
    std::ranges::sort(result.doubtful);
    std::ranges::sort(result.setAside);
    return result;
}

} // namespace recondesk::matching
