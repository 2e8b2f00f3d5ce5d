#include "matching/Classifier.h"

#include "domain/Correction.h"

#include <algorithm>

namespace recondesk::matching {
namespace {

struct Comparison {
    bool differs = false;
    Sources oddOneOut;
};

Exposure exposureOf(WideSum channelLessLedger) {
    return channelLessLedger == 0 ? Exposure::None : channelLessLedger > 0 ? Exposure::Long : Exposure::Short;
}

/// Runs every check on one trade, each on its own.
class Checks {
public:
    Checks(const Trade& trade, const Rules& rules, const Coverage& coverage)
        : m_trade(trade), m_rules(rules), m_coverage(coverage), m_ledger(trade.lead(Source::Ledger)),
          m_channel(trade.lead(Source::Channel)), m_upstream(trade.lead(Source::Upstream)) {
        for (const Entry* lead : {m_upstream, m_channel, m_ledger}) {
            m_firstMoved = moved(lead) ? lead : m_firstMoved;
        }
        m_currency = (m_firstMoved != nullptr ? *m_firstMoved : trade.entries.front())->currency;
        m_verdict.threeWay = m_upstream != nullptr || coverage.threeWay(trade);
    }

    Result<Verdict> run() {
        RD_CHECK(checkDuplicates());
        if (m_firstMoved != nullptr) {
            checkPresence();
            if (m_verdict.inTransit && mayBePaidElsewhere()) {
                return std::move(m_verdict);
            }
            RD_CHECK(checkMoney());
            checkChannel();
            checkDays();
        }
        checkStatuses();
        std::ranges::sort(m_verdict.diffs, {},
                          [](const Diff& diff) { return std::tuple(diff.reason, diff.side, diff.amount.currency); });
        return std::move(m_verdict);
    }

private:
    static bool moved(const Entry* lead) { return lead != nullptr && lead->moved(); }

    Diff& add(Reason reason, Sources side) {
        const Money none{0, m_currency};
        return m_verdict.diffs.emplace_back(
            Diff{.subject = m_trade.subject, .reason = reason, .side = side, .amount = none, .stake = none});
    }

    static void putAtStake(Diff& diff, Money money, bool betweenLedgerAndChannel) {
        diff.exposure = betweenLedgerAndChannel || money.minor == 0 ? exposureOf(money.minor) : Exposure::Other;
        diff.stake = {diff.exposure == Exposure::Other ? std::abs(money.minor) : money.minor, money.currency};
    }

    Diff& addWithAmount(Reason reason, Sources side, Money amount, bool betweenLedgerAndChannel) {
        Diff& diff = add(reason, side);
        diff.amount = amount;
        putAtStake(diff, amount, betweenLedgerAndChannel);
        return diff;
    }

    /// Compares the leads for which `value` gives one.
    template <typename Value>
    Comparison compare(Value value) const {
        const auto of = [&](const Entry* lead) {
            return lead != nullptr ? std::optional<std::int64_t>(value(*lead)) : std::nullopt;
        };
        const auto ledger = of(m_ledger);
        const auto channel = of(m_channel);
        const auto upstream = of(m_upstream);
        const auto differ = [](const auto& left, const auto& right) { return left && right && left != right; };
        Comparison result{.differs = differ(ledger, channel) || differ(ledger, upstream) || differ(channel, upstream)};
        if (result.differs && ledger && channel && upstream) {
            result.oddOneOut = channel == upstream  ? Sources{Source::Ledger}
                               : ledger == upstream ? Sources{Source::Channel}
                               : ledger == channel  ? Sources{Source::Upstream}
                                                    : Sources{};
        }
        return result;
    }

    Result<> checkDuplicates() {
        PerSource<MoneySums> extras;
        for (const Entry& entry : m_trade.entries) {
            if (!entry.lead && entry.moved()) {
                extras[entry->source].add({entry->towardsChannel(), entry->currency});
            }
        }
        for (const Source source : allSources) {
            RD_TRY(const std::vector<Money> sums, extras[source].totals());
            for (const Money sum : sums) {
                addWithAmount(Reason::Duplicate, {source}, sum, source != Source::Upstream);
            }
        }
        return {};
    }

    /// A customer who gives up at one channel often pays through another.
    bool mayBePaidElsewhere() const { return m_coverage.shared && !moved(m_channel); }

    void checkPresence() {
        Sources lacking;
        Instant earliest = (*m_firstMoved)->time;
        for (const Source source : allSources) {
            const Entry* lead = m_trade.lead(source);
            if (lead == nullptr && (source != Source::Upstream || m_verdict.threeWay)) {
                lacking.insert(source);
            }
            earliest = moved(lead) ? std::min(earliest, (*lead)->time) : earliest;
        }
        if (lacking.empty() && !mayBePaidElsewhere()) {
            return;
        }
        const Day day = m_rules.calendar.dayOf(earliest);
        const std::int64_t age = m_coverage.until(day) - earliest;
        m_verdict.inTransit = age < m_rules.graceSeconds;
        m_verdict.young = age < youngSeconds;
        const bool late = lacking == Sources{Source::Channel} && moved(m_ledger) && age < m_rules.delayWindowSeconds;
        if (m_verdict.inTransit || late) {
            m_verdict.waitingSince = day;
        }
        if (!m_verdict.inTransit && !lacking.empty()) {
            const bool gap = (moved(m_ledger) && m_channel == nullptr) || (moved(m_channel) && m_ledger == nullptr);
            addWithAmount(late ? Reason::AwaitingChannel : Reason::Missing, lacking,
                          {(*m_firstMoved)->towardsChannel(), m_currency}, gap);
        }
    }

    Result<> addGap(Reason reason, Sources side) {
        const bool between =
            m_ledger != nullptr && m_channel != nullptr && (*m_ledger)->signedMinor() != (*m_channel)->signedMinor();
        const Entry& to = between || m_upstream == nullptr ? *m_channel : *m_upstream;
        const Entry& from = m_ledger != nullptr ? *m_ledger : *m_channel;
        RD_TRY(const std::int64_t gap, narrow(WideSum{to->signedMinor()} - from->signedMinor()));
        Diff& diff = addWithAmount(reason, side, {gap, m_currency}, between);
        const auto [smaller, larger] = std::minmax(from->amountMinor, to->amountMinor);
        if (reason == Reason::Amount && WideSum{smaller} * 100 == larger) {
            diff.causeDetail = "x100";
        }
        return {};
    }

    /// Amounts are not compared once a currency differs. Where only the orders' does, that must not hide a real gap.
    Result<> stakeHiddenGap(Diff& diff) const {
        if (!moved(m_ledger) || !moved(m_channel)) {
            return {};
        }
        RD_TRY(const auto gaps, remainderOf({Figure::of(*m_ledger->newest)}, {Figure::of(*m_channel->newest)}, {}));
        if (!gaps.empty()) {
            putAtStake(diff, gaps.front(), true);
        }
        return {};
    }

    Result<> checkMoney() {
        if (const auto currencies = compare([](const Entry& lead) { return lead->currency.index(); });
            currencies.differs) {
            Diff& diff = add(Reason::Currency, currencies.oddOneOut);
            diff.exposure = Exposure::Other;
            diff.stake.minor = (*m_firstMoved)->amountMinor;
            return currencies.oddOneOut.contains(Source::Upstream) ? stakeHiddenGap(diff) : Result<>();
        }
        if (const auto directions = compare([](const Entry& lead) { return lead->direction == Direction::In; });
            directions.differs) {
            RD_CHECK(addGap(Reason::Direction, directions.oddOneOut));
        } else if (const auto amounts = compare([](const Entry& lead) { return lead->amountMinor; }); amounts.differs) {
            RD_CHECK(addGap(Reason::Amount, amounts.oddOneOut));
        }
        if (m_ledger != nullptr && m_channel != nullptr && (*m_ledger)->feeMinor && (*m_channel)->feeMinor &&
            (*m_ledger)->feeMinor != (*m_channel)->feeMinor) {
            RD_TRY(const std::int64_t gap, narrow(WideSum{*(*m_ledger)->feeMinor} - *(*m_channel)->feeMinor));
            addWithAmount(Reason::Fee, {}, {gap, m_currency}, true);
        }
        return {};
    }

    void checkChannel() {
        if (moved(m_ledger) && moved(m_channel) && (*m_ledger)->bookedTo != 0) {
            addWithAmount(Reason::WrongChannel, {Source::Ledger}, {(*m_ledger)->signedMinor(), m_currency}, false);
        }
    }

    void checkDays() {
        if (moved(m_ledger) && moved(m_channel) &&
            m_rules.calendar.dayOf((*m_ledger)->time) != m_rules.calendar.dayOf((*m_channel)->time) &&
            std::abs((*m_ledger)->time - (*m_channel)->time) > m_rules.graceSeconds) {
            add(Reason::CrossDay, {});
        }
    }

    void addStatusDiff(Reason reason, Sources side, std::string detail) {
        Diff& diff = add(reason, side);
        diff.causeDetail = std::move(detail);
        if (m_ledger != nullptr && m_channel != nullptr && m_ledger->moved() != m_channel->moved()) {
            const Entry& mover = m_ledger->moved() ? *m_ledger : *m_channel;
            putAtStake(diff, {mover->towardsChannel(), mover->currency}, true);
        }
    }

    void checkStatuses() {
        Sources unmapped;
        std::string words;
        std::string states;
        bool someStayPaid = false;
        for (const Source source : allSources) {
            const Entry* lead = m_trade.lead(source);
            states += source == Source::Ledger ? "" : "/";
            if (lead != nullptr && lead->state == State::Unmapped) {
                words += (unmapped.empty() ? "" : " / ") + (*lead)->status;
                unmapped.insert(source);
            } else if (lead != nullptr) {
                states += codeOf(lead->state);
                someStayPaid = someStayPaid || ((*lead)->staysPaidAfterRefund && !lead->reversed);
            }
        }
        if (!unmapped.empty()) {
            addStatusDiff(Reason::UnmappedStatus, unmapped, std::move(words));
        }
        const auto mapped = compare([&](const Entry& lead) {
            return lead.state == State::Unmapped
                       ? std::nullopt
                       : std::optional(static_cast<int>(comparableState(lead.state, someStayPaid)));
        });
        if (mapped.differs) {
            addStatusDiff(Reason::Status, mapped.oddOneOut, std::move(states));
        }
    }

    const Trade& m_trade;
    const Rules& m_rules;
    const Coverage& m_coverage;
    const Entry* m_ledger;
    const Entry* m_channel;
    const Entry* m_upstream;
    const Entry* m_firstMoved = nullptr;
    Currency m_currency;
    Verdict m_verdict;
};

} // namespace

Result<Verdict> classify(const Trade& trade, const Rules& rules, const Coverage& coverage) {
    return !trade.entries.empty() && trade.isOrder() ? Checks(trade, rules, coverage).run() : Verdict{};
}

} // namespace recondesk::matching
