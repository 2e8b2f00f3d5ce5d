#pragma once

#include "domain/Movement.h"
#include "matching/Trade.h"

#include <span>

namespace recondesk::matching {

/// Works out what a feed's tracked keys do to its balances, day by day.
class Movements {
public:
    struct Terms {
        std::int64_t feedId = 0;
        const Calendar& calendar;
        Source periodBy = Source::Channel;
        bool ledgerFees = false; ///< The feed's ledger gives fees.
    };

    explicit Movements(const Terms& terms) : m_terms(terms) {}

    /// Counts each record once, and a later export's change to it on that export's day.
    Result<> add(const Trade& trade);
    /// Takes back a record that its run counted among the trades that plainly agreed.
    void takeBack(const Record& record);
    std::vector<Movement> finish() { return std::move(m_all); }

private:
    Movement patternFor(const Trade& trade) const;
    Result<> addEntry(const Entry& entry, const Movement& pattern, Day lastDay);
    Result<> book(const Record& record, Day day, int sign, Movement movement);

    Terms m_terms;
    std::vector<Movement> m_all;
    std::map<std::tuple<std::int64_t, Day, Day, Currency>, std::size_t> m_ofTrade; ///< Indexes into m_all.
};

} // namespace recondesk::matching
