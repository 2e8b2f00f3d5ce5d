#pragma once

#include "domain/Audit.h"
#include "domain/Correction.h"

#include <span>

namespace recondesk {

enum class Colour : std::uint8_t { Red, Blue };

enum class Purpose : std::uint8_t {
    Reversal,     ///< The ledger's original entry, in red.
    Rebooking,    ///< What is right.
    Difference,   ///< Those two, netted.
    Suspense,     ///< Cash that the ledger has no order for.
    Parking,      ///< A booking that the channel does not show yet.
    Cancellation, ///< An entry of an earlier voucher, with its signs turned.
    Clearing,     ///< Takes an item out of suspense.
};

/// One side is 0. A red line's amount is negative, on the same side as the original's.
struct VoucherLine {
    std::string account;
    std::string accountName;
    std::int64_t debitMinor = 0;
    std::int64_t creditMinor = 0;
    bool editable = false;    ///< The proposer may choose another account. Never a channel's cash.
    bool suspense = false;    ///< Posting it makes a suspense item.
    std::int64_t settles = 0; ///< The suspense item that it clears, or 0.

    bool operator==(const VoucherLine&) const = default;
};

/// Balances, in one currency.
struct JournalEntry {
    Colour colour{};
    Purpose purpose{};
    std::string summary; ///< 摘要, which cites the original.
    Currency currency;
    std::vector<VoucherLine> lines;
    int part = 0; ///< Which of the voucher's corrections it belongs to.

    bool operator==(const JournalEntry&) const = default;
};
using Entries = std::vector<JournalEntry>;

/// With its signs turned. Of a red entry, that is the ledger's own entry that it reverses.
JournalEntry opposite(JournalEntry entry);

/// The entry that has this line. Lines count from 1, across the entries. Null if there is none.
const JournalEntry* entryOfLine(const Entries& entries, std::int64_t line);

struct AccountEffect {
    std::string account;
    std::string accountName;
    Money net; ///< Positive for a debit.
};

/// By account and currency, leaving out those that come to 0.
Result<std::vector<AccountEffect>> netEffect(const Entries& entries);
/// The sum of the debit column for each currency, which is also the credit column's. Red amounts count against it.
Result<std::vector<Money>> columnTotals(const Entries& entries);
/// Fails with VoucherBroken unless each entry balances and each line's sign suits its colour.
Result<> checkBalanced(const Entries& entries);

/// Every line, as the audit trail has it: "line 1" is "red debit -100.00 CNY 101201 其他货币资金 | 摘要".
FieldChanges lineChanges(const Entries& before, const Entries& after);

inline constexpr std::string_view voucherPrefix = "RD";
/// Such as RD202609-0001.
std::string voucherNumber(Day date, std::int64_t sequence);
/// Such as 202609.
std::string periodOf(Day date);

/// 大写, such as 人民币壹佰元贰角整; 负 marks a negative amount.
std::string amountInCapitals(Money amount);

/// A line on a suspense account. Two that come to 0 settle each other.
struct SuspenseItem {
    /// Its voucher's id times this, plus its line's number.
    static constexpr std::int64_t linesPerVoucher = 10'000;

    std::int64_t id = 0;
    std::string voucherNumber;
    std::int64_t feedId = 0;
    Subject subject;
    std::uint64_t keyHash = 0;
    std::string account;
    std::string accountName;
    Money amount; ///< Positive for a debit (暂付, 在途), negative for a credit (暂收).
    Instant openedAt = 0;
    std::int64_t settledBy = 0; ///< The other item, or 0 while it is open.
    bool escalated = false;
    std::int64_t pendingProposal = 0; ///< The one that would clear or cancel it, or 0.

    std::int64_t voucherId() const { return id / linesPerVoucher; }
    std::int64_t ageInDays(Instant now) const { return (now - openedAt) / secondsPerDay; }
};

template <>
struct Codes<Colour> {
    static constexpr auto all = std::to_array<std::string_view>({"red", "blue"});
};
template <>
struct Codes<Purpose> {
    static constexpr auto all = std::to_array<std::string_view>(
        {"reversal", "rebooking", "difference", "suspense", "parking", "cancellation", "clearing"});
};

} // namespace recondesk
