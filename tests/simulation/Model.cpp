#include "Model.h"

#include <algorithm>
#include <cctype>

namespace recondesk::simulation {
namespace {

using enum Source;
using Leads = std::map<Source, Row>;

State stateOf(const Row& row) {
    std::string word = row.status;
    std::ranges::transform(word, word.begin(), [](unsigned char letter) { return std::toupper(letter); });
    if (word == "PAID" || word == "SUCCESS" || word == "SETTLED") {
        return row.refundNo.empty() ? State::Paid : State::Refunded;
    }
    if (word == "CLOSED" || word == "FAILED") {
        return State::Closed;
    }
    if (word == "REFUNDED") {
        return State::Refunded;
    }
    return word == "PENDING" ? State::Pending : State::Unmapped;
}

bool moved(const Row& row) {
    return stateOf(row) != State::Pending && stateOf(row) != State::Closed;
}

std::int64_t signedAmount(const Row& row) {
    return row.direction == Direction::In ? row.amount : -row.amount;
}

std::int64_t negatedForLedger(const Row& row) {
    return row.source == Ledger ? -signedAmount(row) : signedAmount(row);
}

struct Trade {
    Rows records;                ///< Each counted once, with its newest status.
    std::map<Day, Rows> rowsRun; ///< Every copy, under the day that took it.
};

std::vector<Trade> tradesOf(const Days& days) {
    using RecordId = std::pair<decltype(Row().identity()), int>;
    std::map<RecordId, std::map<Day, Rows>> copies;
    for (const auto& [day, input] : days) {
        for (const Source source : allSources) {
            for (const Rows& file : input[source]) {
                std::map<RecordId::first_type, int> repeats;
                for (const Row& row : file) {
                    copies[{row.identity(), repeats[row.identity()]++}][day].push_back(row);
                }
            }
        }
    }
    std::vector<Trade> trades;
    std::map<std::pair<std::string, std::string>, std::size_t> byKey;
    for (const auto& [id, byDay] : copies) {
        const Row newest = std::ranges::max(byDay.rbegin()->second, {}, stateOf);
        std::size_t index = trades.size();
        if (!newest.tradeNo.empty()) {
            index = byKey.try_emplace({newest.tradeNo, newest.refundNo}, index).first->second;
        }
        Trade& trade = index < trades.size() ? trades[index] : trades.emplace_back();
        trade.records.push_back(newest);
        for (const auto& [day, rows] : byDay) {
            std::ranges::copy(rows, std::back_inserter(trade.rowsRun[day]));
        }
    }
    return trades;
}

/// Puts each source's lead before its other records.
Rows byPreference(const Rows& records) {
    Rows sorted = records;
    std::ranges::sort(sorted, {}, [&](const Row& row) {
        const bool shared = std::ranges::any_of(records, [&](const Row& other) {
            return other.source != row.source && !row.serial.empty() && other.serial == row.serial;
        });
        return std::tuple(!moved(row), !shared, row.time, row.amount, row.direction, row.currency, row.serial,
                          stateOf(row), row.status, row.fee);
    });
    return sorted;
}

/// Empty if the leads agree; otherwise the odd one out, if there is one.
template <typename Field>
std::optional<Sources> disagreement(const Leads& leads, Field field) {
    std::map<std::decay_t<std::invoke_result_t<Field, const Row&>>, std::vector<Source>> camps;
    for (const auto& [source, lead] : leads) {
        camps[std::invoke(field, lead)].push_back(source);
    }
    if (camps.size() < 2) {
        return std::nullopt;
    }
    Sources odd;
    for (const auto& [value, camp] : camps) {
        if (leads.size() == 3 && camps.size() == 2 && camp.size() == 1) {
            odd.insert(camp.front());
        }
    }
    return odd;
}

class Judge {
public:
    Judge(const Rows& records, const FeedSettings& settings, Verdict& verdict)
        : m_settings(settings), m_verdict(verdict) {
        for (const Row& row : byPreference(records)) {
            if (!m_leads.try_emplace(row.source, row).second && moved(row)) {
                m_duplicates[{row.source, row.currency}] += negatedForLedger(row);
            }
        }
        m_first = m_leads.begin()->second;
        for (const auto& [source, lead] : m_leads) {
            if (moved(lead)) {
                m_first = m_firstMovedAt ? m_first : lead;
                m_firstMovedAt = std::min(lead.time, m_firstMovedAt.value_or(lead.time));
            }
        }
    }

    std::optional<Instant> firstMovedAt() const { return m_firstMovedAt; }

    /// Without `until`, nothing is yet known to be complete.
    void classify(bool threeWay, std::optional<Instant> until) {
        for (const auto& [where, sum] : m_duplicates) {
            m_verdict.findings.insert(
                {m_first.tradeNo, m_first.refundNo, Reason::Duplicate, {where.first}, sum, where.second, sum != 0});
        }
        checkStatus();
        if (m_firstMovedAt) {
            checkPresence(threeWay, until);
            checkMoney();
            checkDay();
        }
    }

private:
    bool hasBoth() const { return m_leads.contains(Ledger) && m_leads.contains(Channel); }
    bool movedIn(Source source) const { return m_leads.contains(source) && moved(m_leads.at(source)); }

    void raise(Reason reason, Sources side, std::int64_t amount, bool atStake = false) {
        m_verdict.findings.insert(
            {m_first.tradeNo, m_first.refundNo, reason, side, amount, m_first.currency, atStake || amount != 0});
    }

    std::int64_t gap() const {
        if (hasBoth() && signedAmount(m_leads.at(Channel)) != signedAmount(m_leads.at(Ledger))) {
            return signedAmount(m_leads.at(Channel)) - signedAmount(m_leads.at(Ledger));
        }
        return m_leads.contains(Upstream) ? signedAmount(m_leads.at(Upstream)) - signedAmount(m_leads.begin()->second)
                                          : 0;
    }

    void checkPresence(bool threeWay, std::optional<Instant> until) {
        Sources lacking;
        for (const Source source : allSources) {
            if (!m_leads.contains(source) && (threeWay || source != Upstream)) {
                lacking.insert(source);
            }
        }
        if (lacking.empty()) {
            return;
        }
        if (!until || *until - *m_firstMovedAt < m_settings.graceSeconds) {
            ++m_verdict.inTransit;
            return;
        }
        const bool awaiting =
            lacking == Sources{Channel} && movedIn(Ledger) && *until - *m_firstMovedAt < m_settings.delayWindowSeconds;
        raise(awaiting ? Reason::AwaitingChannel : Reason::Missing, lacking, negatedForLedger(m_first));
    }

    void checkMoney() {
        if (const auto odd = disagreement(m_leads, &Row::currency)) {
            raise(Reason::Currency, *odd, 0, true);
            return;
        }
        if (const auto oddDirection = disagreement(m_leads, &Row::direction)) {
            raise(Reason::Direction, *oddDirection, gap());
        } else if (const auto oddAmount = disagreement(m_leads, &Row::amount)) {
            raise(Reason::Amount, *oddAmount, gap());
        }
        if (hasBoth()) {
            const auto ours = m_leads.at(Ledger).fee;
            const auto theirs = m_leads.at(Channel).fee;
            if (ours && theirs && ours != theirs) {
                raise(Reason::Fee, {}, *ours - *theirs);
            }
        }
    }

    void checkStatus() {
        Leads mapped;
        Sources unmapped;
        for (const auto& [source, lead] : m_leads) {
            if (stateOf(lead) == State::Unmapped) {
                unmapped.insert(source);
            } else {
                mapped.emplace(source, lead);
            }
        }
        // Where one of the two lacks the trade, the one-sided diff already holds that money.
        const bool atStake = hasBoth() && movedIn(Ledger) != movedIn(Channel) &&
                             m_leads.at(movedIn(Ledger) ? Ledger : Channel).amount != 0;
        if (!unmapped.empty()) {
            raise(Reason::UnmappedStatus, unmapped, 0, atStake);
        }
        if (const auto odd = disagreement(mapped, stateOf)) {
            raise(Reason::Status, *odd, 0, atStake);
        }
    }

    void checkDay() {
        if (movedIn(Ledger) && movedIn(Channel)) {
            const auto [early, late] = std::minmax(m_leads.at(Ledger).time, m_leads.at(Channel).time);
            if (dayOf(early) != dayOf(late) && late - early > m_settings.graceSeconds) {
                raise(Reason::CrossDay, {}, 0);
            }
        }
    }

    const FeedSettings& m_settings;
    Verdict& m_verdict;
    Leads m_leads;
    std::map<std::pair<Source, std::string>, std::int64_t> m_duplicates;
    Row m_first; ///< The first lead that moved money, or else the first lead.
    std::optional<Instant> m_firstMovedAt;
};

bool plainlyAgrees(const Rows& rows, Day day, bool threeWay) {
    std::set<std::tuple<Direction, std::int64_t, std::string, State>> contents;
    std::set<std::int64_t> fees;
    std::set<Source> sources;
    std::set<Day> dates;
    for (const Row& row : rows) {
        contents.emplace(row.direction, row.amount, row.currency, stateOf(row));
        if (row.fee && row.source != Upstream && moved(row)) {
            fees.insert(*row.fee);
        }
        sources.insert(row.source);
        dates.insert(dayOf(row.time));
    }
    const bool alike = contents.size() == 1 && fees.size() < 2 && stateOf(rows.front()) != State::Unmapped;
    const bool complete = sources.size() == (threeWay ? 3U : 2U);
    return alike && dates == std::set{day} && rows.size() == sources.size() && (complete || !moved(rows.front()));
}

} // namespace

Rows rowsOf(const Input& input) {
    Rows rows;
    for (const Source source : allSources) {
        for (const Rows& file : input[source]) {
            std::ranges::copy(file, std::back_inserter(rows));
        }
    }
    return rows;
}

Totals totalsOf(const std::vector<Rows>& files) {
    Totals totals;
    for (const Rows& file : files) {
        for (const Row& row : file) {
            totals[row.currency] += moved(row) ? signedAmount(row) : 0;
        }
    }
    std::erase_if(totals, [](const auto& total) { return total.second == 0; });
    return totals;
}

Verdict judgeFiles(const Input& input, const FeedSettings& settings, Instant until) {
    Verdict verdict;
    for (const Trade& trade : tradesOf({{Day{}, input}})) {
        Judge(trade.records, settings, verdict).classify(!input[Upstream].empty(), until);
    }
    return verdict;
}

std::multiset<Finding> judgeDays(const Days& days, const FeedSettings& settings) {
    const auto hadUpstream = [&](Day day) { return !days.at(day)[Upstream].empty(); };
    Verdict verdict;
    for (const Trade& trade : tradesOf(days)) {
        if (std::ranges::all_of(trade.rowsRun, [&](const auto& run) {
                return plainlyAgrees(run.second, run.first, hadUpstream(run.first));
            })) {
            continue;
        }
        Judge judge(trade.records, settings, verdict);
        std::optional<Instant> until;
        if (const auto movedAt = judge.firstMovedAt()) {
            for (Day day = dayOf(*movedAt); days.contains(day); day = day + 1) {
                until = startOf(day + 1);
            }
        }
        judge.classify(hadUpstream(trade.rowsRun.begin()->first), until);
    }
    return verdict.findings;
}

Days splitByDay(const Input& input, Day from, Day to) {
    const auto [earliest, latest] = std::ranges::minmax(rowsOf(input), {}, &Row::time);
    const Day first = std::max(from, dayOf(earliest.time));
    const Day last = std::min(to, dayOf(latest.time));
    Days days;
    for (Day day = first; day <= last; day = day + 1) {
        days[day] = input;
        for (const Source source : allSources) {
            for (Rows& file : days[day][source]) {
                std::erase_if(file, [&](const Row& row) { return std::clamp(dayOf(row.time), first, last) != day; });
            }
        }
    }
    return days;
}

} // namespace recondesk::simulation
