#pragma once

#include <algorithm>
#include <cstdint>

/// The limits that docs/formats.md states.
namespace recondesk::formats::limits {

inline constexpr std::size_t rowBytes = std::size_t{1} << 20;
inline constexpr std::uint64_t lineBytes = std::uint64_t{512} << 20; ///< XML and JSON may have all rows on one line.
inline constexpr std::size_t nesting = 64;
inline constexpr std::size_t columns = 1000;
inline constexpr std::size_t idBytes = 250;
inline constexpr std::size_t linesAboveHeader = 200;
inline constexpr std::size_t reportedFaults = 100;
inline constexpr std::uint64_t archiveBytes = std::uint64_t{2} << 30;
inline constexpr std::uint64_t mostUnpackedBytes = std::uint64_t{8} << 30;

/// Statements pack 5 to 30 times, so one that packs past 100 times is not a statement.
constexpr std::uint64_t unpackedBytes(std::uint64_t packedBytes) {
    return std::clamp(packedBytes * 100, std::uint64_t{64} << 20, mostUnpackedBytes);
}

} // namespace recondesk::formats::limits
