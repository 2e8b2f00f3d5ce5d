#pragma once

#include "domain/Diff.h"

namespace recondesk {

/// The money of one record, or what a voucher adds to the ledger's side of a trade.
struct Figure {
    Money gross; ///< Signed.
    std::optional<std::int64_t> feeMinor;
    std::int32_t bookedTo = 0; ///< The feed whose cash it is, if not the trade's.

    static Figure of(const Facts& facts) { return {facts.signedAmount(), facts.feeMinor, facts.bookedTo}; }
    Figure negated() const {
        return {{-gross.minor, gross.currency}, feeMinor ? std::optional(-*feeMinor) : feeMinor, bookedTo};
    }
    /// What it does to the balance at the channel.
    WideSum cashMinor() const { return WideSum{gross.minor} - feeMinor.value_or(0); }
    /// A fee counts only where both give one.
    bool agreesWith(const Figure& other) const {
        return gross == other.gross && bookedTo == other.bookedTo &&
               (!feeMinor || !other.feeMinor || feeMinor == other.feeMinor);
    }
    bool operator==(const Figure&) const = default;
};

/// What the channel has over the ledger and its vouchers, in each currency where they differ. It is the gap in gross,
/// or where there is none and both sides give fees, in fees.
Result<std::vector<Money>> remainderOf(const std::vector<Figure>& ledger, const std::vector<Figure>& channel,
                                       const std::vector<Figure>& effects);

/// What the ledger's later exports show of a correction.
enum class LedgerSight : std::uint8_t {
    Unseen,
    Listed,  ///< They list the voucher's own entries, under its number.
    InPlace, ///< The record itself has been corrected or taken out.
};

/// What one part of a voucher does to one trade. Later runs count it on the ledger's side.
struct Correction {
    std::int64_t feedId = 0;
    Subject subject;
    std::uint64_t keyHash = 0;
    std::vector<Figure> effects;

    /// The ledger's record that it reverses, and the one that the ledger should have. With neither, as for suspense,
    /// the ledger cannot take it over in place.
    std::optional<Figure> original;
    std::optional<Figure> replacement;
    int alikeBefore = 0;     ///< How many of the ledger's records equalled the original.
    int allBefore = 0;       ///< How many had moved money.
    std::string originalKey; ///< Tells the original from every other record of the trade.
    bool standing = false;   ///< It counts, having been neither cancelled nor overtaken by a later voucher.
    Day bookedOn;            ///< Of what it corrects, which decides whether that is of a closed year.

    // Once posted:
    std::int64_t id = 0;
    std::int64_t voucherId = 0;
    std::string voucherNumber;
    LedgerSight sight = LedgerSight::Unseen;
    std::vector<Figure> misentered; ///< What the entries that the ledger lists have over the voucher's.
    bool partnerInPlace = true;     ///< Of a trade moved to another feed: the feed that it left has dropped it.

    /// Whether its effects are still to be added to the ledger's own records.
    bool counts() const { return standing && sight != LedgerSight::InPlace; }
};

template <>
struct Codes<LedgerSight> {
    static constexpr auto all = std::to_array<std::string_view>({"unseen", "listed", "in_place"});
};

} // namespace recondesk
