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

/// A gap that a voucher mended is hidden by the voucher itself, and so comes back if that is cancelled.
bool hides(const StoredDiff& past, const FoundDiff& now) {
    return isSettled(past.status) && past.status != DiffStatus::Corrected && isSameDiff(past, now.diff) &&
           past.fingerprint == now.grounds.fingerprint;
}

bool comesBack(const StoredDiff& past, const Diff& now) {
    return isSettled(past.status) && (continues(past, now) || (past.isGap() && now.isGap()));
}

const Subject& subjectOf(const FoundDiff& found) {
    return found.diff.subject;
}

} // namespace

PoolChanges revisePool(std::vector<StoredDiff> known, std::vector<FoundDiff> found) {
    std::ranges::sort(known, {}, [](const StoredDiff& diff) { return std::tie(diff.subject, diff.id); });
    PoolChanges changes;
    std::vector<bool> stands(known.size());
    for (FoundDiff& now : found) {
        const auto past = std::ranges::equal_range(known, now.diff.subject, {}, &Diff::subject);
        const auto open = std::ranges::find_if(
            past, [&](const auto& diff) { return isOpen(diff.status) && isSameDiff(diff, now.diff); });
        if (open != past.end()) {
            stands[open - known.begin()] = true;
            changes.standing.push_back({open->id, open->fingerprint != now.grounds.fingerprint, std::move(now)});
        } else if (std::ranges::none_of(past, [&](const StoredDiff& diff) { return hides(diff, now); })) {
            now.looped = std::ranges::any_of(past, [&](const StoredDiff& diff) { return comesBack(diff, now.diff); });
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
        auto& closing = changes.closed.emplace_back(PoolChanges::Closing{known[index].id});
        if (successor != raised.end()) {
            closing.successor = successor - changes.raised.begin();
        }
    }
    return changes;
}

} // namespace recondesk::workflow
