#include "matching/KeyHash.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace recondesk::matching {

KeyHash keyHash(std::string_view tradeNo, std::string_view refundNo, const Facts& facts) {
    if (tradeNo.empty()) [[unlikely]] {
        const std::string content = std::to_string(facts.time) + ' ' + std::to_string(facts.amountMinor);
        return XXH3_64bits(content.data(), content.size());
    }
    const KeyHash order = XXH3_64bits(tradeNo.data(), tradeNo.size());
    return refundNo.empty() ? order : order ^ (XXH3_64bits(refundNo.data(), refundNo.size()) >> orderHashBits);
}

} // namespace recondesk::matching
