#pragma once

#include "domain/Diff.h"

namespace recondesk::matching {

/// Brings a trade's records together; whole keys then decide. Workspaces store it, so it must never change.
/// The top orderHashBits depend on the trade number alone, which lets an index find an order with its refunds.
using KeyHash = std::uint64_t;

KeyHash keyHash(std::string_view tradeNo, std::string_view refundNo, const Facts& facts);

inline KeyHash keyHash(const Record& record) {
    return keyHash(record.tradeNo, record.refundNo, record);
}

} // namespace recondesk::matching
