#pragma once

#include "domain/Calendar.h"
#include "domain/Diff.h"

namespace recondesk {

/// Why the book's balance is not the statement's.
enum class BalanceItem : std::uint8_t {
    ReceivedNotBooked,
    PaidNotBooked,
    BookedNotReceived,
    BookedNotPaid,
    Opening,    ///< Open at go-live, and still.
    Fees,       ///< What the channel kept, less the fees that were booked. It lists no items.
    Payouts,    ///< And other rows that are no trades. Its items are of the month only.
    Vouchers,   ///< Posted, but not yet delivered.
    Misentered, ///< What a voucher has over the entries that the ledger lists for it.
};

struct OpenItem {
    Subject subject;
    std::uint64_t keyHash = 0;
    Day since;
    std::int64_t amountMinor = 0; ///< What it adds on the way from the book's balance to the statement's.
    std::string voucherNumber;    ///< Of the two lines about vouchers.
};

struct BalanceLine {
    BalanceItem item{};
    std::int64_t amountMinor = 0;
    std::vector<OpenItem> items; ///< Oldest first.
};

/// The balance-to-balance 调节表 of one feed and currency, at the end of a day.
struct BalanceProof {
    Currency currency;
    bool hasOpening = false; ///< If not, both balances count from 0 at the feed's first run.
    std::int64_t bookMinor = 0;
    std::int64_t deliveredMinor = 0; ///< The part of that from delivered vouchers that no ledger export lists.
    std::int64_t statementMinor = 0;
    std::vector<BalanceLine> lines;    ///< In the enum's order, without the empty ones.
    std::int64_t unexplainedMinor = 0; ///< The statement's balance less the book's and the lines.
};

/// Money that one day's files bring, of a trade that belongs to another day.
struct PeriodShift {
    Subject subject;
    std::uint64_t keyHash = 0;
    Source source = Source::Ledger;
    Day filed;
    Day period;
    Money amount; ///< Signed.
};

template <>
struct Codes<BalanceItem> {
    static constexpr auto all =
        std::to_array<std::string_view>({"received_not_booked", "paid_not_booked", "booked_not_received",
                                         "booked_not_paid", "opening", "fees", "payouts", "vouchers", "misentered"});
};

} // namespace recondesk
