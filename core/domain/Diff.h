#pragma once

#include "domain/Record.h"

namespace recondesk {

enum class DiffType : std::uint8_t { E1, E2, E3, E4, E5 };
inline constexpr std::array allDiffTypes{DiffType::E1, DiffType::E2, DiffType::E3, DiffType::E4, DiffType::E5};

/// By type, then by code.
enum class Reason : std::uint8_t {
    Amount,
    Currency,
    Fee,
    Status,
    UnmappedStatus,
    Direction,
    Duplicate,
    Missing,
    Remainder, ///< Something arrived after a voucher, so that the ledger and its vouchers no longer make the channel.
    WrongChannel, ///< The ledger names another feed than the one whose channel has the money.
    CrossDay,
    AwaitingChannel,
};

constexpr DiffType typeOf(Reason reason) {
    using enum DiffType;
    return std::array{E1, E1, E1, E2, E2, E3, E3, E3, E3, E3, E4, E5}.at(static_cast<std::size_t>(reason));
}

/// Which way the money at stake points.
enum class Exposure : std::uint8_t {
    None,
    Long,  ///< The channel has money that the ledger lacks.
    Short, ///< The ledger has money that the channel lacks.
    Other, ///< At stake, but no gap between ledger and channel: only the orders, currencies or feeds differ.
};

/// The trade that a diff is about.
struct Subject {
    std::string tradeNo;
    std::string refundNo;
    std::string unkeyed; ///< For a record without a trade number: its content, and which repeat of it this is.

    auto operator<=>(const Subject&) const = default;
};

/// The part of a key's hash that an order's payment and refunds share. See matching/KeyHash.h.
inline constexpr int orderHashBits = 48;
constexpr std::int64_t orderOf(std::uint64_t keyHash) {
    return static_cast<std::int64_t>(keyHash >> (64 - orderHashBits));
}

/// One way in which the sources disagree about one trade.
struct Diff {
    Subject subject;
    Reason reason{};
    Sources side;
    Money amount;
    Exposure exposure = Exposure::None;
    Money stake; ///< Negative when short; 0 when nothing is at stake.
    /// What diffs with a common cause share. UnmappedStatus: the words, joined by " / ". Status: the three sources'
    /// state codes, joined by "/", empty for a source that has none. Amount: "x100" for a slip of units. Else empty.
    std::string causeDetail;

    DiffType type() const { return typeOf(reason); }
    /// Whether it is about money that the ledger and the channel disagree on, which is what a voucher mends.
    bool isGap() const {
        return exposure == Exposure::Long || exposure == Exposure::Short || reason == Reason::WrongChannel ||
               (reason == Reason::Currency && !side.contains(Source::Upstream));
    }
    auto operator<=>(const Diff&) const = default;
};

enum class DiffStatus : std::uint8_t {
    New,
    AutoFixing,
    Ticket,
    InProgress,
    AwaitingApproval,
    AutoFixed,
    Resolved,
    Corrected,
    FalseAlarm,
    Superseded,
};

constexpr bool isOpen(DiffStatus status) {
    return status < DiffStatus::AutoFixed;
}

/// What a record does in its trade.
enum class RecordRole : std::uint8_t {
    Lead,   ///< Stands for its source in the comparison.
    Extra,  ///< Another record of that source.
    Repeat, ///< The same record again, in another export. Not counted.
};

struct Evidence {
    Record record;
    RecordRole role = RecordRole::Extra;
    std::int64_t sourceRecords = 0; ///< How many its source has for the trade, repeats aside, listed or not.
    bool moved = false;             ///< It moved money, and no reversal has taken that back.
};

template <>
struct Codes<DiffType> {
    static constexpr auto all = std::to_array<std::string_view>({"E1", "E2", "E3", "E4", "E5"});
};
template <>
struct Codes<Reason> {
    static constexpr auto all = std::to_array<std::string_view>(
        {"amount", "currency", "fee", "status", "unmapped_status", "direction", "duplicate", "missing", "remainder",
         "wrong_channel", "cross_day", "awaiting_channel"});
};
template <>
struct Codes<Exposure> {
    static constexpr auto all = std::to_array<std::string_view>({"none", "long", "short", "other"});
};
template <>
struct Codes<DiffStatus> {
    static constexpr auto all =
        std::to_array<std::string_view>({"new", "auto_fixing", "ticket", "in_progress", "awaiting_approval",
                                         "auto_fixed", "resolved", "corrected", "false_alarm", "superseded"});
};
template <>
struct Codes<RecordRole> {
    static constexpr auto all = std::to_array<std::string_view>({"lead", "extra", "repeat"});
};

} // namespace recondesk
