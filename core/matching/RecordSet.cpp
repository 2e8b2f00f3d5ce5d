#include "matching/RecordSet.h"

#include <algorithm>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace recondesk::matching {
namespace {

constexpr std::size_t pageBytes = 4096;
constexpr std::size_t slabBytes = std::size_t{2} << 20;

struct FreeSlab {
    void operator()(std::byte* slab) const { ::operator delete(slab, std::align_val_t{slabBytes}); }
};
using Slab = std::unique_ptr<std::byte, FreeSlab>;

Slab newSlab([[maybe_unused]] bool huge) {
    Slab slab(static_cast<std::byte*>(::operator new(slabBytes, std::align_val_t{slabBytes})));
#ifdef __linux__
    // Faulting memory in 4 KB at a time takes as long as parsing.
    if (huge) {
        madvise(slab.get(), slabBytes, MADV_HUGEPAGE);
    }
#endif
    return slab;
}

} // namespace

ProofTrade PackedRecord::trade() const {
    const std::string_view tradeNo = key().substr(0, key().find('\0'));
    const std::string_view refundNo = key().substr(std::min(key().size(), tradeNo.size() + 1));
    return {{std::string(tradeNo), std::string(refundNo)}, signedMinor(), hash};
}

/// One thread's share of every partition.
class RecordSet::Writer {
public:
    PackedRecord* reserve(KeyHash hash, std::size_t bytes) {
        Tail& tail = m_tails[partitionOf(hash)];
        if (static_cast<std::size_t>(tail.end - tail.next) < bytes) [[unlikely]] {
            turnPage(partitionOf(hash));
        }
        auto* record = new (tail.next) PackedRecord;
        tail.next += bytes;
        __builtin_prefetch(tail.next + 64, 1);
        return record;
    }

    void count(const PackedRecord& record) {
        Counts& counts = m_counts[static_cast<Source>(record.source)];
        ++counts.rows;
        counts.givesFees = counts.givesFees || record.feeMinor != PackedRecord::noFee;
        counts.earliest = std::min(counts.earliest, record.time);
        counts.latest = std::max(counts.latest, record.time);
        if (record.moved()) {
            counts.sums[record.currency] += record.signedMinor();
            counts.seen[record.currency] = true;
        }
    }

    void addTo(Tally& tally, Source source) const {
        const Counts& counts = m_counts[source];
        tally.rows += counts.rows;
        tally.givesFees = tally.givesFees || counts.givesFees;
        tally.earliest = std::min<Instant>(tally.earliest, counts.earliest);
        tally.latest = std::max<Instant>(tally.latest, counts.latest);
        for (std::size_t currency = 0; currency < counts.sums.size(); ++currency) {
            if (counts.seen[currency]) {
                tally.moved.add(Currency::fromIndex(static_cast<std::uint8_t>(currency)), counts.sums[currency]);
            }
        }
    }

    void list(std::size_t partition, std::vector<const PackedRecord*>& into) const {
        const std::vector<Page>& pages = m_pages[partition];
        for (std::size_t index = 0; index < pages.size(); ++index) {
            const bool last = index + 1 == pages.size();
            const std::byte* const end = last ? m_tails[partition].next : pages[index].end;
            // Each record's length gives the next one's place, so the processor cannot read ahead by itself.
            const std::ptrdiff_t ahead = last ? 0 : pages[index + 1].begin - pages[index].begin;
            for (const std::byte* at = pages[index].begin; at != end; at += into.back()->bytes()) {
                __builtin_prefetch(at + ahead);
                into.push_back(std::launder(reinterpret_cast<const PackedRecord*>(at)));
            }
        }
    }

private:
    struct Page {
        std::byte* begin;
        std::byte* end;
    };
    struct Tail {
        std::byte* next = nullptr;
        std::byte* end = nullptr;
    };
    struct Counts {
        std::int64_t rows = 0;
        bool givesFees = false;
        std::uint32_t earliest = UINT32_MAX;
        std::uint32_t latest = 0;
        std::array<WideSum, 256> sums{};
        std::array<bool, 256> seen{};
    };

    void turnPage(std::size_t partition) {
        if (m_slabUsed == slabBytes) {
            m_slabs.push_back(newSlab(!m_slabs.empty()));
            m_slabUsed = 0;
        }
        std::vector<Page>& pages = m_pages[partition];
        if (!pages.empty()) {
            pages.back().end = m_tails[partition].next;
        }
        std::byte* const page = m_slabs.back().get() + m_slabUsed;
        m_slabUsed += pageBytes;
        pages.push_back({page, page});
        m_tails[partition] = {page, page + pageBytes};
    }

    std::array<Tail, partitionCount> m_tails;
    std::array<std::vector<Page>, partitionCount> m_pages;
    std::vector<Slab> m_slabs;
    std::size_t m_slabUsed = slabBytes;
    PerSource<Counts> m_counts;
};

RecordSet::RecordSet(unsigned workers, std::int64_t feedId) : m_writers(workers), m_feedId(feedId) {
    std::ranges::generate(m_writers, [] { return std::make_unique<Writer>(); });
}
RecordSet::RecordSet(RecordSet&&) noexcept = default;
RecordSet& RecordSet::operator=(RecordSet&&) noexcept = default;
RecordSet::~RecordSet() = default;

void RecordSet::add(unsigned worker, Source source, std::uint64_t base, std::span<const RecordView> records) {
    Writer& writer = *m_writers[worker];
    for (const RecordView& record : records) {
        const std::size_t tradeBytes = record.tradeNo.size();
        const std::size_t keyBytes = tradeBytes + (record.refundNo.empty() ? 0 : 1 + record.refundNo.size());
        const std::int64_t fee = record.feeMinor.value_or(0);
        const bool hugeFee = fee <= PackedRecord::noFee || fee > INT32_MAX;
        const PackedRecord packed{
            .hash = keyHash(record.tradeNo, record.refundNo, record),
            .amountMinor = record.amountMinor,
            .position = base + record.offset,
            .keyBytes = keyBytes,
            .currency = record.currency.index(),
            .source = static_cast<std::uint64_t>(source),
            .state = static_cast<std::uint64_t>(record.state),
            .out = record.direction == Direction::Out,
            .staysPaid = record.staysPaidAfterRefund,
            .unusual = tradeBytes == 0 || record.kind != RowKind::Trade || hugeFee ||
                       (record.bookedTo != 0 && record.bookedTo != m_feedId),
            .time = static_cast<std::uint32_t>(record.time),
            .feeMinor = record.feeMinor && !hugeFee ? static_cast<std::int32_t>(fee) : PackedRecord::noFee,
        };
        PackedRecord* const stored = writer.reserve(packed.hash, packed.bytes());
        *stored = packed;
        char* const key = reinterpret_cast<char*>(stored + 1);
        record.tradeNo.copy(key, tradeBytes);
        if (!record.refundNo.empty()) {
            // No id has a zero byte.
            key[tradeBytes] = '\0';
            record.refundNo.copy(key + tradeBytes + 1, record.refundNo.size());
        }
        writer.count(packed);
    }
}

std::vector<RecordSet> RecordSet::split(std::span<const TimeSpan> spans) const {
    std::vector<RecordSet> sets;
    sets.reserve(spans.size());
    std::generate_n(std::back_inserter(sets), spans.size(), [] { return RecordSet(1); });
    std::vector<const PackedRecord*> records;
    for (std::size_t partition = 0; partition < partitionCount; ++partition) {
        list(partition, records);
        for (const PackedRecord* record : records) {
            const auto span = std::ranges::upper_bound(spans, Instant{record->time}, {}, &TimeSpan::end);
            Writer& writer = *sets.at(span - spans.begin()).m_writers.front();
            std::memcpy(writer.reserve(record->hash, record->bytes()), record, record->bytes());
            writer.count(*record);
        }
    }
    return sets;
}

Tally RecordSet::tally(Source source) const {
    Tally tally;
    for (const auto& writer : m_writers) {
        writer->addTo(tally, source);
    }
    return tally;
}

std::optional<TimeSpan> RecordSet::span() const {
    Tally all;
    for (const auto& writer : m_writers) {
        for (const Source source : allSources) {
            writer->addTo(all, source);
        }
    }
    return all.rows > 0 ? std::optional(TimeSpan{all.earliest, all.latest + 1}) : std::nullopt;
}

void RecordSet::list(std::size_t partition, std::vector<const PackedRecord*>& into) const {
    into.clear();
    for (const auto& writer : m_writers) {
        writer->list(partition, into);
    }
}

} // namespace recondesk::matching
