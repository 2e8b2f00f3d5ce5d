#include "matching/Guards.h"

#include <algorithm>

namespace recondesk::matching {
namespace {

std::int64_t rowsOutside(const RecordSet& records, Source source, TimeSpan span) {
    std::int64_t outside = 0;
    std::vector<const PackedRecord*> listed;
    for (std::size_t partition = 0; partition < RecordSet::partitionCount; ++partition) {
        records.list(partition, listed);
        outside += std::ranges::count_if(listed, [&](const PackedRecord* record) {
            return static_cast<Source>(record->source) == source && !span.contains(record->time);
        });
    }
    return outside;
}

void guardSource(const GuardedInput& input, Source source, Holds& holds) {
    constexpr std::int64_t smallestMedian = 100;
    constexpr std::int64_t factor = 3;
    const Tally tally = input.records.tally(source);
    if (tally.rows == 0) {
        holds.push_back({Guard::EmptySource, {source}});
        return;
    }
    if (!input.own.contains(tally.earliest) || !input.own.contains(tally.latest)) {
        if (const std::int64_t outside = rowsOutside(input.records, source, input.own); 2 * outside > tally.rows) {
            holds.push_back({Guard::OtherDays,
                             {source},
                             outside,
                             tally.rows,
                             input.calendar.dayOf(tally.earliest),
                             input.calendar.dayOf(tally.latest)});
        }
    }
    std::vector<std::int64_t> recent = input.recentRows[source];
    std::ranges::sort(recent);
    const std::int64_t median = recent.empty() ? 0 : (recent[(recent.size() - 1) / 2] + recent[recent.size() / 2]) / 2;
    if (median >= smallestMedian && (tally.rows * factor < median || tally.rows > median * factor)) {
        holds.push_back({Guard::RowCount, {source}, tally.rows, median});
    }
}

} // namespace

Holds guardInput(const GuardedInput& input) {
    Holds holds;
    std::map<std::string, Sources> sidesOf;
    for (const Source source : allSources) {
        if (!input.fileHashes[source].empty()) {
            guardSource(input, source, holds);
        }
        for (const std::string& hash : input.fileHashes[source]) {
            if (input.records.tally(source).rows > 0) {
                sidesOf[hash].insert(source);
            }
        }
    }
    const auto shared =
        std::ranges::find_if(sidesOf, [](const auto& file) { return file.second.members().size() > 1; });
    if (shared != sidesOf.end()) {
        holds.push_back({Guard::SameFile, shared->second});
    }
    return holds;
}

void DiffGuard::add(const Diff& diff, bool young) {
    if (diff.type() != DiffType::E4 && (diff.type() != DiffType::E5 || !young)) {
        ++m_count;
        ++m_causes[{diff.reason, diff.side, diff.causeDetail}];
    }
}

Holds DiffGuard::finish(std::int64_t trades) const {
    constexpr std::int64_t mostDiffs = 100;
    constexpr std::int64_t tradesPerDiff = 100;
    if (m_count <= mostDiffs || m_count * tradesPerDiff <= trades) {
        return {};
    }
    const auto& [cause, count] = *std::ranges::max_element(m_causes, {}, [](const auto& each) { return each.second; });
    return {{.guard = Guard::TooManyDiffs, .count = m_count, .measure = trades, .cause = cause, .causeCount = count}};
}

} // namespace recondesk::matching
