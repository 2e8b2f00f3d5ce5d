#pragma once

#include "domain/Balances.h"
#include "domain/Correction.h"
#include "domain/Movement.h"

#include <span>

namespace recondesk::accounting {

/// Draws up one feed's 调节表 from its movements and vouchers, which are added in the order of their days.
class Balancer {
public:
    /// One figure of a posted correction.
    struct Effect {
        Subject subject;
        Figure figure;
        std::string voucherNumber;
        Day posted;
        std::optional<Day> delivered;
        bool inPlace = false;
    };

    /// `opening` is the day of the opening balances, if there are any.
    explicit Balancer(std::optional<Day> opening) : m_opening(opening) {}

    void add(const Movement& movement);
    /// `effects` are all the feed's, of any date.
    Result<std::vector<BalanceProof>> proofsAt(Day day, std::span<const Effect> effects) const;

private:
    struct Sum {
        WideSum gross = 0;
        WideSum fee = 0;

        WideSum cash() const { return gross - fee; }
        void add(const Flow& flow, int sign = 1) {
            gross += WideSum{flow.gross} * sign;
            fee += WideSum{flow.fee} * sign;
        }
    };

    /// What the channel has over the ledger, of one trade.
    struct Gap {
        Sum sum;
        std::uint64_t keyHash = 0;
        Day since;
        bool out = false;
        bool feesCompare = false;

        WideSum amount() const { return feesCompare ? sum.cash() : sum.gross; }
    };

    struct Account {
        Sum book;
        Sum statement;
        std::map<Subject, Gap> gaps; ///< Without those that have closed.
        WideSum notTrades = 0;
        std::vector<OpenItem> payouts;
        std::map<std::string, Sum> listed; ///< By voucher.
    };

    class Sheet;

    std::optional<Day> m_opening;
    std::map<Currency, Account> m_accounts;
};

} // namespace recondesk::accounting
