#pragma once

#include "domain/Proof.h"
#include "matching/KeyHash.h"

#include <cstring>
#include <memory>
#include <span>

namespace recondesk::matching {

/// What the join needs of a record, followed in memory by its key. The rest is read again if the trade differs.
struct PackedRecord {
    static constexpr std::int32_t noFee = INT32_MIN;
    static constexpr std::uint64_t mostBytes = std::uint64_t{1} << 39;

    KeyHash hash;
    std::int64_t amountMinor;
    std::uint64_t position : 39; ///< Its row's offset, in all the files end to end.
    std::uint64_t keyBytes : 9;
    std::uint64_t currency : 8;
    std::uint64_t source : 2;
    std::uint64_t state : 3;
    std::uint64_t out : 1;
    std::uint64_t staysPaid : 1;
    std::uint64_t unusual
        : 1; ///< Always goes to the classifier: no key, no ordinary trade, a huge fee or another feed's.
    std::uint32_t time;
    std::int32_t feeMinor;

    std::string_view key() const { return {reinterpret_cast<const char*>(this + 1), keyBytes}; }
    ProofTrade trade() const;
    std::size_t bytes() const { return bytesFor(keyBytes); }
    static constexpr std::size_t bytesFor(std::size_t keyLength) {
        return sizeof(PackedRecord) + (keyLength + 7) / 8 * 8;
    }
    bool moved() const { return movedMoney(static_cast<State>(state)); }
    std::int64_t feeOrZero() const { return feeMinor == noFee ? 0 : feeMinor; }
    std::int64_t signedMinor() const { return out != 0 ? -amountMinor : amountMinor; }
};
static_assert(sizeof(PackedRecord) == 32);

/// Rows and sums, counted as records come in. The proof checks the join against them.
struct Tally {
    std::int64_t rows = 0;
    MoneySums moved;
    bool givesFees = false;
    Instant earliest = TimeSpan::always().end;
    Instant latest = 0;
};

/// The records of one match, in partitions by key that each fit a core's cache.
class RecordSet {
public:
    static constexpr int partitionBits = 8;
    static constexpr std::size_t partitionCount = std::size_t{1} << partitionBits;
    static constexpr std::size_t partitionOf(KeyHash hash) { return hash >> (64 - partitionBits); }

    /// A record that is booked to another feed than `feedId` is unusual.
    explicit RecordSet(unsigned workers, std::int64_t feedId = 0);
    RecordSet(RecordSet&&) noexcept;
    RecordSet& operator=(RecordSet&&) noexcept;
    ~RecordSet();

    /// Different workers may add at the same time. `base` is where the records' file starts among all the files.
    void add(unsigned worker, Source source, std::uint64_t base, std::span<const RecordView> records);
    /// One set for each span, which must follow each other without gaps and cover every record.
    std::vector<RecordSet> split(std::span<const TimeSpan> spans) const;

    Tally tally(Source source) const;
    /// From the earliest record to just past the latest. Empty if there are none.
    std::optional<TimeSpan> span() const;
    /// Replaces `into` with a partition's records, in no particular order.
    void list(std::size_t partition, std::vector<const PackedRecord*>& into) const;

private:
    class Writer;
    std::vector<std::unique_ptr<Writer>> m_writers;
    std::int64_t m_feedId;
};

} // namespace recondesk::matching
