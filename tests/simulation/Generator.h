#pragma once

#include "Model.h"

#include <random>

namespace recondesk::simulation {

/// Avoids the standard distributions, whose results differ between libraries, so that a seed means one case anywhere.
class Dice {
public:
    explicit Dice(int seed) : m_engine(static_cast<unsigned>(seed)) {}

    int between(int low, int high) {
        return low + static_cast<int>(m_engine() % static_cast<unsigned>(high - low + 1));
    }
    bool chance(int percent) { return between(1, 100) <= percent; }
    template <typename T>
    T& among(std::vector<T>& choices) {
        return choices[m_engine() % choices.size()];
    }
    template <typename T>
    T oneOf(std::vector<T> choices) {
        return among(choices);
    }
    template <typename T>
    void shuffle(std::vector<T>& items) {
        for (std::size_t count = items.size(); count > 1; --count) {
            std::swap(items[count - 1], items[m_engine() % count]);
        }
    }

private:
    std::mt19937 m_engine;
};

inline constexpr Day firstDay{20'710};

FeedSettings randomSettings(Dice& dice);
/// All three sources' records of trades that begin in the `dayCount` days from firstDay, many with several faults.
Rows randomRecords(Dice& dice, const FeedSettings& settings, int dayCount, int tradeCount);
/// Deals the records into one to three overlapping files for each source.
Input randomInput(Dice& dice, const Rows& records, bool threeWay);
/// Deals the records into daily exports, with strays, late rows, re-exports and days that are left out.
Days randomDays(Dice& dice, const Rows& records, int dayCount);
/// A bad export of the same day: rows are lost, or have other amounts or statuses.
Input spoiled(Dice& dice, Input input);
/// The file's text, in a random column order and spelling.
std::string csvText(Dice& dice, const Rows& file);

} // namespace recondesk::simulation
