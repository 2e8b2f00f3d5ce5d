#include "matching/SharedDay.h"

#include "domain/Parallel.h"
#include "domain/Vectors.h"

namespace recondesk::matching {
namespace {

struct Held {
    KeyHash hash;
    std::size_t feed;
    const PackedRecord* record;

    bool isMovedIn(Source source) const { return static_cast<Source>(record->source) == source && record->moved(); }
};

bool isAnswered(std::span<const Held> alike) {
    const PackedRecord& first = *alike.front().record;
    const auto paid = std::ranges::find_if(alike, [](const Held& each) { return each.isMovedIn(Source::Channel); });
    if (paid == alike.end()) {
        return std::ranges::all_of(
            alike, [&](const Held& each) { return !each.record->moved() && each.record->state == first.state; });
    }
    // Another feed's booking must be the very one that the paid feed has, or it is a second booking.
    const auto booked = std::ranges::find_if(
        alike, [&](const Held& each) { return each.feed == paid->feed && each.isMovedIn(Source::Ledger); });
    return std::ranges::all_of(alike, [&](const Held& each) {
        return each.feed == paid->feed ||
               (each.record->key() == paid->record->key() && !each.isMovedIn(Source::Channel) &&
                (!each.isMovedIn(Source::Ledger) ||
                 (booked != alike.end() && booked->record->time == each.record->time)));
    });
}

} // namespace

std::vector<KeyHash> unansweredKeys(std::span<const RecordSet* const> feeds, unsigned threads) {
    std::vector<std::vector<KeyHash>> partitions(RecordSet::partitionCount);
    std::ignore = forEachIndex(partitions.size(), threads, [&](std::size_t partition, unsigned) {
        std::vector<Held> all;
        std::vector<const PackedRecord*> listed;
        for (std::size_t feed = 0; feed < feeds.size(); ++feed) {
            feeds[feed]->list(partition, listed);
            append(all, eachOf(listed, [&](const PackedRecord* record) { return Held{record->hash, feed, record}; }));
        }
        std::ranges::sort(all, {}, &Held::hash);
        for (auto begin = all.begin(), end = begin; begin != all.end(); begin = end) {
            end = std::find_if(begin, all.end(), [&](const Held& each) { return each.hash != begin->hash; });
            if (!isAnswered({begin, end})) {
                partitions[partition].push_back(begin->hash);
            }
        }
        return Result<>();
    });
    std::vector<KeyHash> keys;
    for (const auto& partition : partitions) {
        append(keys, partition);
    }
    return keys;
}

} // namespace recondesk::matching
