#pragma once

#include "domain/Calendar.h"

#include <filesystem>

namespace recondesk::bench {

enum class Bills : std::uint8_t { With, Without };

/// Writes one day's shuffled ledger.csv, channel.csv and upstream.csv, and the channel's rows again as wechat.csv and,
/// in GBK, alipay.csv. One trade in `faultEvery` has one fault.
void generateDay(const std::filesystem::path& folder, std::size_t trades, std::size_t faultEvery, int day = 0,
                 Bills bills = Bills::With);

/// Days count from 0, and so do trades, on from one day to the next.
Day dayNumbered(int day);
std::string tradeNumbered(std::uint64_t number);

} // namespace recondesk::bench
