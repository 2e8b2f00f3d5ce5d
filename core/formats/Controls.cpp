#include "formats/Controls.h"

#include "formats/Limits.h"

#include <ranges>

namespace recondesk::formats {
namespace {

template <typename Steps>
std::vector<Fault> breaksIn(Steps&& steps) {
    std::vector<Fault> faults;
    std::optional<WideSum> balance;
    for (const BalanceStep* step : steps) {
        balance = balance.transform([step](WideSum before) { return before + step->change; });
        if (balance && step->after && *balance != *step->after && faults.size() < limits::reportedFaults) {
            const int exponent = step->currency.exponent();
            faults.push_back({step->offset,
                              {ErrorCode::BalanceBroken,
                               {decimalText(*step->after, exponent), decimalText(*balance, exponent),
                                decimalText(magnitude(*balance - *step->after), exponent)}}});
        }
        balance = step->after ? *step->after : balance;
    }
    return faults;
}

/// Rows of one second come in any order, and people sort files. In some order they still form a chain if each balance
/// but one is also the balance before another row.
bool chainInSomeOrder(const std::vector<const BalanceStep*>& steps) {
    std::vector<WideSum> before;
    std::vector<WideSum> after;
    for (const BalanceStep* step : steps) {
        if (!step->after) {
            return false;
        }
        before.push_back(*step->after - step->change);
        after.push_back(*step->after);
    }
    std::ranges::sort(before);
    std::ranges::sort(after);
    std::vector<WideSum> unmatched;
    std::ranges::set_difference(after, before, std::back_inserter(unmatched));
    return unmatched.size() <= 1;
}

} // namespace

void ControlSums::add(const BalanceStep& step) {
    const auto leadsTo = [](const BalanceStep& earlier, const BalanceStep& later) {
        return earlier.currency == later.currency && earlier.after && later.after &&
               *earlier.after + later.change == *later.after;
    };
    if (steps.size() >= 3) {
        const BalanceStep& first = steps.end()[-3];
        BalanceStep& between = steps.end()[-2];
        BalanceStep& last = steps.back();
        const bool forwards = leadsTo(first, between) && leadsTo(between, last) && leadsTo(last, step);
        if (forwards || (leadsTo(between, first) && leadsTo(last, between) && leadsTo(step, last))) {
            between.change += last.change;
            between.after = forwards ? last.after : between.after;
            steps.pop_back();
        }
    }
    steps.push_back(step);
}

void ControlSums::add(const ControlSums& other) {
    totals.resize(other.totals.size());
    std::ranges::transform(totals, other.totals, totals.begin(), std::plus());
    net += other.net;
    balance.add(other.balance);
    std::ranges::inplace_merge(steps, steps.insert(steps.end(), other.steps.begin(), other.steps.end()), {},
                               &BalanceStep::offset);
}

std::vector<Fault> compareTotals(std::span<const StatedTotal> totals, const ControlSums& sums) {
    std::vector<Fault> faults;
    for (const auto& [total, actual] : std::views::zip(totals, sums.totals)) {
        if (auto error = total.mismatch(actual); error && (!total.mayBeNet || total.value != sums.net)) {
            faults.push_back({total.offset, std::move(*error)});
        }
    }
    return faults;
}

std::vector<Fault> checkBalances(const std::vector<BalanceStep>& steps) {
    std::map<Currency, std::vector<const BalanceStep*>> byCurrency;
    for (const BalanceStep& step : steps) {
        byCurrency[step.currency].push_back(&step);
    }
    std::vector<Fault> faults;
    for (const auto& [currency, chain] : byCurrency) {
        const auto forwards = breaksIn(chain);
        const auto backwards = forwards.empty() ? forwards : breaksIn(chain | std::views::reverse);
        if (!backwards.empty() && !chainInSomeOrder(chain)) {
            faults.append_range(backwards.size() < forwards.size() ? backwards : forwards);
        }
    }
    return faults;
}

} // namespace recondesk::formats
