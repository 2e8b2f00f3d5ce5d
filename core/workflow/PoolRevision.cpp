#include "workflow/PoolRevision.h"

#include <algorithm>

namespace recondesk::workflow {
namespace {

bool isSameDiff(const Diff& left, const Diff& right) {
    return left.reason == right.reason && left.side == right.side && left.amount == right.amount;
}

/// A run's own closings are undone by the evidence coming back; a person's or a fix's are not.
bool isSettled(DiffStatus status) {
    return !isOpen(status) && status != DiffStatus::FalseAlarm && status != DiffStatus::Superseded;
}

/// Whether `later` is the same matter as `earlier`, grown older or with another amount.
bool continues(const Diff& earlier, const Diff& later) {
    const auto matter = [](Reason reason) { return reason == Reason::AwaitingChannel ? Reason::Missing : reason; };
    const bool sideMatters = matter(later.reason) == Reason::Missing || later.reason == Reason::Duplicate;
    return matter(earlier.reason) == matter(later.reason) && (!sideMatters || earlier.side.overlaps(later.side));
}

const Subject& subjectOf(const store::FoundDiff& found) {
    return found.diff.subject;
}

} // namespace

store::PoolChanges revisePool(std::vector<store::KnownDiff> known, std::vector<store::FoundDiff> found) {
    std::ranges::sort(known, {}, [](const store::KnownDiff& diff) { return std::tie(diff.subject, diff.id); });
    store::PoolChanges changes;
    std::vector<bool> stands(known.size());
    for (store::FoundDiff& now : found) {
        const auto past = std::ranges::equal_range(known, now.diff.subject, {}, &Diff::subject);
        const auto open = std::ranges::find_if(
            past, [&](const auto& diff) { return isOpen(diff.status) && isSameDiff(diff, now.diff); });
        if (open != past.end()) {
            stands[open - known.begin()] = true;
            changes.standing.push_back({*open, std::move(now)});
        } else if (std::ranges::none_of(past, [&](const store::KnownDiff& diff) {
                       return isSettled(diff.status) && isSameDiff(diff, now.diff) &&
                              diff.fingerprint == now.grounds.fingerprint;
                   })) {
            changes.raised.push_back(std::move(now));
        }
    }
    for (std::size_t index = 0; index < known.size(); ++index) {
        if (stands[index] || !isOpen(known[index].status)) {
            continue;
        }
        const auto raised = std::ranges::equal_range(changes.raised, known[index].subject, {}, subjectOf);
        const auto successor =
            std::ranges::find_if(raised, [&](const auto& now) { return continues(known[index], now.diff); });
        auto& closing = changes.closed.emplace_back(store::PoolChanges::Closing{std::move(known[index])});
        if (successor != raised.end()) {
            closing.successor = successor - changes.raised.begin();
        }
    }
    return changes;
}

} // namespace recondesk::workflow
