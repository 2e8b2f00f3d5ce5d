#pragma once

#include <bit>
#include <cstdint>
#include <initializer_list>
#include <vector>

namespace recondesk {

template <typename Enum>
class EnumSet {
public:
    constexpr EnumSet() = default;
    constexpr EnumSet(std::initializer_list<Enum> members) {
        for (const Enum member : members) {
            insert(member);
        }
    }
    static constexpr EnumSet fromBits(std::int64_t bits) {
        EnumSet set;
        set.m_bits = static_cast<std::uint16_t>(bits);
        return set;
    }

    constexpr void insert(Enum member) { m_bits |= 1U << static_cast<unsigned>(member); }
    constexpr bool contains(Enum member) const { return ((m_bits >> static_cast<unsigned>(member)) & 1U) != 0; }
    constexpr bool overlaps(EnumSet other) const { return (m_bits & other.m_bits) != 0; }
    constexpr bool empty() const { return m_bits == 0; }
    constexpr int bits() const { return m_bits; }

    /// In the enum's order.
    std::vector<Enum> members() const {
        std::vector<Enum> found;
        for (unsigned rest = m_bits; rest != 0; rest &= rest - 1) {
            found.push_back(static_cast<Enum>(std::countr_zero(rest)));
        }
        return found;
    }

    constexpr auto operator<=>(const EnumSet&) const = default;

private:
    std::uint16_t m_bits = 0;
};

} // namespace recondesk
