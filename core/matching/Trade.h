#pragma once

#include "domain/Diff.h"
#include "matching/KeyHash.h"

#include <span>

namespace recondesk::matching {

/// One payment, refund or posting of a source, however many exports list it.
struct Entry {
    const Record* newest = nullptr;    ///< Gives its status.
    std::vector<const Record*> others; ///< The same record in other exports, if any.
    State state = State::Paid;         ///< Closed once a reversal has taken it back.
    bool reversed = false;
    bool serialShared = false; ///< Another source has its serial too. Set only where there is a lead to choose.
    bool lead = false;

    const Record* operator->() const { return newest; }
    bool moved() const { return movedMoney(state); }
};

/// Everything that is known about one key. It points into the records that it was gathered from.
struct Trade {
    Subject subject;
    KeyHash hash = 0;
    std::vector<Entry> entries; ///< By source; each source's lead first.

    const Entry* lead(Source source) const;
    /// Payouts and the like are gathered one by one too, for the proof.
    bool isOrder() const { return entries.front()->kind != RowKind::Other; }
    /// The first day whose run has a record of it.
    Day firstRunDay() const;
    /// Up to 100 records of each source, since a placeholder like "N/A" can stand on any number of rows.
    std::vector<Evidence> evidence() const;
    /// Takes two entries for one record, which a later export has stated anew.
    void restate(const Entry& earlier, Entry& later);
};

using KeyedRecord = std::pair<KeyHash, const Record*>;

/// Groups records into trades. A record that several exports list becomes one entry.
std::vector<Trade> gatherTrades(std::vector<KeyedRecord> hashed);

} // namespace recondesk::matching
