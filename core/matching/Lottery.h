#pragma once

#include "domain/Vectors.h"
#include "matching/RecordSet.h"

#include <map>

namespace recondesk::matching {

/// Draws the records with the lowest lots, so that neither their order nor the number of threads changes the draw.
class Lottery {
public:
    Lottery(std::size_t size, std::uint64_t seed) : m_size(size), m_seed(seed), m_limit(size == 0 ? 0 : UINT64_MAX) {}

    void enter(const PackedRecord& record) {
        constexpr std::uint64_t oddMixer = 0x9E37'79B9'7F4A'7C15;
        if (const std::uint64_t lot = (record.hash ^ m_seed) * oddMixer; lot < m_limit) [[unlikely]] {
            m_drawn.emplace(lot, &record);
            if (m_drawn.size() > m_size) {
                m_limit = m_drawn.extract(std::prev(m_drawn.end())).key();
            }
        }
    }

    void merge(const Lottery& other) {
        for (const auto& [lot, record] : other.m_drawn) {
            enter(*record);
        }
    }

    /// By key.
    std::vector<ProofTrade> winners() const {
        auto trades = eachOf(m_drawn, [](const auto& each) { return each.second->trade(); });
        std::ranges::sort(trades, {}, &ProofTrade::subject);
        return trades;
    }

private:
    std::size_t m_size;
    std::uint64_t m_seed;
    std::uint64_t m_limit;
    std::map<std::uint64_t, const PackedRecord*> m_drawn;
};

} // namespace recondesk::matching
