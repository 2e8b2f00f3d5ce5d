#pragma once

#include <filesystem>

namespace recondesk::bench {

/// Writes one day's shuffled ledger.csv, channel.csv and upstream.csv, and the channel's rows again as wechat.csv and,
/// in GBK, alipay.csv. One trade in `faultEvery` has one fault.
void generateDay(const std::filesystem::path& folder, std::size_t trades, std::size_t faultEvery);

} // namespace recondesk::bench
