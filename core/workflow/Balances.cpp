#include "workflow/Balances.h"

#include "accounting/Balancer.h"
#include "store/Movements.h"

#include <algorithm>
#include <numeric>

namespace recondesk::workflow {
namespace {

using accounting::Balancer;

Result<std::vector<Balancer::Effect>> effectsOn(store::Database& database, const Settings& settings,
                                                std::int64_t feedId, Day through) {
    RD_TRY(const Calendar calendar, Calendar::inZone(settings.policy.hours.timeZone));
    RD_TRY(const auto corrections, store::datedCorrections(database, through));
    std::vector<Balancer::Effect> effects;
    for (const auto& [part, posted, handedOver] : corrections) {
        for (const Figure& figure : part.effects) {
            if ((figure.bookedTo != 0 ? figure.bookedTo : part.feedId) == feedId) {
                effects.push_back({part.subject, figure, part.voucherNumber, posted,
                                   handedOver != 0 ? std::optional(calendar.dayOf(handedOver)) : std::nullopt,
                                   part.sight == LedgerSight::InPlace});
            }
        }
    }
    return effects;
}

} // namespace

Result<std::vector<std::vector<BalanceProof>>> balanceProofs(store::Database& database, const Settings& settings,
                                                             std::int64_t feedId, std::span<const Day> days) {
    std::vector<std::vector<BalanceProof>> proofs(days.size());
    if (days.empty()) {
        return proofs;
    }
    RD_TRY(auto movements, store::movementsOf(database, feedId, std::ranges::max(days)));
    RD_TRY(const auto effects, effectsOn(database, settings, feedId, std::ranges::max(days)));
    std::ranges::sort(movements, {}, [](const Movement& each) { return std::tie(each.day, each.subject); });
    const auto base = std::ranges::find(movements, Movement::Kind::Base, &Movement::kind);
    Balancer balancer(base != movements.end() ? std::optional(base->day) : std::nullopt);
    std::vector<std::size_t> order(days.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::size_t index) { return days[index]; });
    for (auto next = movements.begin(); const std::size_t index : order) {
        for (; next != movements.end() && next->day <= days[index]; ++next) {
            balancer.add(*next);
        }
        RD_TRY(proofs[index], balancer.proofsAt(days[index], effects));
    }
    return proofs;
}

Result<std::vector<PeriodShift>> periodShifts(store::Database& database, std::int64_t feedId, DayRange days) {
    RD_TRY(const auto movements, store::shiftedMovements(database, feedId, days));
    std::vector<PeriodShift> shifts;
    for (const Movement& each : movements) {
        for (const auto& [source, flow] : {std::pair(Source::Ledger, each.ledger), {Source::Channel, each.channel}}) {
            if (flow.gross != 0) {
                shifts.push_back(
                    {each.subject, each.keyHash, source, each.day, each.period, {flow.gross, each.currency}});
            }
        }
    }
    std::ranges::sort(shifts, {},
                      [](const PeriodShift& each) { return std::tie(each.filed, each.subject, each.source); });
    return shifts;
}

} // namespace recondesk::workflow
