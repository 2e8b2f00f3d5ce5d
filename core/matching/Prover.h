#pragma once

#include "domain/Run.h"
#include "matching/Classifier.h"
#include "matching/Join.h"

namespace recondesk::matching {

/// Draws up the day's proof from the trades that the join set aside, and holds it to what was read.
class Prover {
public:
    /// Records whose origin has this run day are the day's own.
    Prover(Day day, const Calendar& calendar, const JoinResult& joined);

    /// A trade of which the day's files have no record is passed over.
    Result<> add(const Trade& trade, const Verdict& verdict);

    /// For one of the day's own records that is another feed's.
    void leave(const Record& record);
    /// Fails unless every row is counted once, and each currency's sums agree to the minor unit.
    Result<std::vector<Proof>> finish(const RecordSet& records);
    /// The day's trades: all, matched and in transit.
    const RunCounts& counts() const { return m_counts; }

private:
    void leave(ProofTrade trade, Currency currency);
    const Record* countedToday(const Entry* entry) const;
    ProofItem itemFor(const Trade& trade, const Entry& entry, const Verdict& verdict) const;

    Day m_day;
    const Calendar& m_calendar;
    RunCounts m_counts;
    std::int64_t m_rows;
    MoneySums m_ledgerMoved;
    std::map<std::pair<Currency, ProofItem>, std::vector<ProofTrade>> m_lines;
};

} // namespace recondesk::matching
