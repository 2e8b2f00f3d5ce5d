#pragma once

#include "domain/Proposal.h"
#include "store/Packing.h"

/// How a draft is stored.
namespace recondesk::store {

template <>
struct Fields<Money> {
    static auto of(auto& money) { return std::tie(money.minor, money.currency); }
};
template <>
struct Fields<Subject> {
    static auto of(auto& subject) { return std::tie(subject.tradeNo, subject.refundNo, subject.unkeyed); }
};
template <>
struct Fields<Figure> {
    static auto of(auto& figure) { return std::tie(figure.gross, figure.feeMinor, figure.bookedTo); }
};
template <>
struct Fields<FieldChange> {
    static auto of(auto& change) { return std::tie(change.field, change.before, change.after); }
};
template <>
struct Fields<FixOptions> {
    static auto of(auto& options) { return std::tie(options.kind, options.differenceOnly, options.accounts); }
};
template <>
struct Fields<VoucherLine> {
    static auto of(auto& line) {
        return std::tie(line.account, line.accountName, line.debitMinor, line.creditMinor, line.editable, line.suspense,
                        line.settles);
    }
};
template <>
struct Fields<JournalEntry> {
    static auto of(auto& entry) {
        return std::tie(entry.colour, entry.purpose, entry.summary, entry.currency, entry.lines, entry.part);
    }
};
template <>
struct Fields<Correction> {
    static auto of(auto& part) {
        return std::tie(part.feedId, part.subject, part.keyHash, part.effects, part.original, part.replacement,
                        part.alikeBefore, part.allBefore, part.originalKey, part.standing, part.bookedOn.number);
    }
};
template <>
struct Fields<Draft> {
    static auto of(auto& draft) {
        return std::tie(draft.kind, draft.feedId, draft.subject, draft.diffIds, draft.stakes, draft.options,
                        draft.entries, draft.corrections, draft.cancels, draft.changes, draft.userId);
    }
};

} // namespace recondesk::store
