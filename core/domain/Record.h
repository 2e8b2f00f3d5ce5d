#pragma once

#include "domain/Calendar.h"
#include "domain/Codes.h"
#include "domain/EnumSet.h"
#include "domain/Money.h"

#include <array>

namespace recondesk {

enum class Source : std::uint8_t { Ledger, Channel, Upstream };
enum class Direction : std::uint8_t { In, Out };
/// In the order in which a trade passes through them.
enum class State : std::uint8_t { Pending, Unmapped, Paid, Refunded, Closed };
enum class RowKind : std::uint8_t {
    Trade,
    Reversal, ///< Takes back the payment that has the same key.
    Other,    ///< A payout, an account fee or the like: part of the totals, but of no order.
};

using Sources = EnumSet<Source>;
inline constexpr std::array allSources{Source::Ledger, Source::Channel, Source::Upstream};

template <typename T>
struct PerSource {
    std::array<T, allSources.size()> values{};

    constexpr T& operator[](Source source) { return values[static_cast<std::size_t>(source)]; }
    constexpr const T& operator[](Source source) const { return values[static_cast<std::size_t>(source)]; }
    bool operator==(const PerSource&) const = default;
};

constexpr bool movedMoney(State state) {
    return state != State::Pending && state != State::Closed;
}

/// The fields of a record that are not text.
struct Facts {
    std::int64_t amountMinor = 0; ///< Never negative.
    std::optional<std::int64_t> feeMinor;
    Instant time = 0;
    Currency currency;
    Direction direction = Direction::In;
    State state = State::Paid;
    RowKind kind = RowKind::Trade;
    bool staysPaidAfterRefund = false; ///< A payment whose source lists refunds as rows of their own.
    /// The feed that its `channel` column names, or 0. Once it is judged, only a ledger's record that names another
    /// feed than its trade's has one.
    std::int32_t bookedTo = 0;

    constexpr bool moved() const { return movedMoney(state); }
    constexpr std::int64_t signedMinor() const { return direction == Direction::In ? amountMinor : -amountMinor; }
    constexpr Money signedAmount() const { return {signedMinor(), currency}; }
    auto operator<=>(const Facts&) const = default;
};

/// A record whose text still lies in the reader's buffer.
struct RecordView : Facts {
    std::string_view tradeNo;
    std::string_view refundNo;
    std::string_view serial;
    std::string_view status;
    std::uint64_t offset = 0; ///< Of its row, in the file's text.
};

/// Where a record was read.
struct Origin {
    Day runDay;   ///< The day whose run took the file.
    int file = 0; ///< Which of that run's files.
    std::int64_t runId = 0;
    std::uint64_t offset = 0;
    std::int64_t line = 0;
    std::string text; ///< The whole row, as UTF-8.

    bool operator==(const Origin&) const = default;
};

struct Record : Facts {
    Source source = Source::Ledger;
    std::string tradeNo;
    std::string refundNo;
    std::string serial; ///< The channel's own number.
    std::string status; ///< The source's own word.
    std::string voucherNo;
    Origin origin;

    /// What it adds to the channel's side of the books: its signed amount, negated if it is the ledger's.
    std::int64_t towardsChannel() const { return source == Source::Ledger ? -signedMinor() : signedMinor(); }
};

template <>
struct Codes<Source> {
    static constexpr auto all = std::to_array<std::string_view>({"ledger", "channel", "upstream"});
};
template <>
struct Codes<Direction> {
    static constexpr auto all = std::to_array<std::string_view>({"in", "out"});
};
template <>
struct Codes<State> {
    static constexpr auto all = std::to_array<std::string_view>({"PENDING", "UNMAPPED", "PAID", "REFUNDED", "CLOSED"});
};
template <>
struct Codes<RowKind> {
    static constexpr auto all = std::to_array<std::string_view>({"trade", "reversal", "other"});
};

} // namespace recondesk
