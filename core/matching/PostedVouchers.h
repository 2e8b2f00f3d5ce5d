#pragma once

#include "domain/Correction.h"
#include "matching/Classifier.h"

namespace recondesk::matching {

/// Counts posted vouchers on the ledger's side of their trades, so that nothing is corrected twice.
class PostedVouchers {
public:
    PostedVouchers() = default;
    /// Takes the corrections of the keys that are about to be judged, in the order of posting.
    explicit PostedVouchers(const std::vector<Correction>& corrections);

    /// Sets aside, as no trades, the ledger's rows that are vouchers' own entries. `named` holds the corrections of
    /// the vouchers whose numbers the rows give.
    Result<> setAsideListed(std::span<Record> records, std::span<const Correction> named);

    /// The classifier's verdict, in which a remainder stands for the gaps that a voucher has mended.
    /// Threads may call it at once, for different trades.
    Result<Verdict> classify(Trade& trade, const Rules& rules, const Coverage& coverage);

    /// The corrected trades that classify has not met.
    std::vector<Trade> unmetTrades() const;
    /// The corrections of which the ledger now shows something else than was stored.
    std::vector<Correction> changed() const;

private:
    struct Corrected {
        std::vector<Correction> stored;
        std::vector<Correction> now;
        bool met = false;
    };

    std::map<Subject, Corrected> m_trades;
};

} // namespace recondesk::matching
