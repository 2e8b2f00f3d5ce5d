#include "matching/Movements.h"

#include "domain/Voucher.h"

#include <algorithm>

namespace recondesk::matching {
namespace {

Flow& flowOf(Movement& movement, Source source) {
    return source == Source::Ledger ? movement.ledger : movement.channel;
}

bool moved(const Entry* lead) {
    return lead != nullptr && lead->moved();
}

} // namespace

/// Its period is day 0 unless the trade is a cross-day one.
Movement Movements::patternFor(const Trade& trade) const {
    const Record& first = *trade.entries.front().newest;
    const Entry* ledger = trade.lead(Source::Ledger);
    const Entry* channel = trade.lead(Source::Channel);
    Movement pattern{.subject = trade.subject, .keyHash = trade.hash, .out = first.direction == Direction::Out};
    if (!trade.isOrder()) {
        const bool voucher = first.voucherNo.starts_with(voucherPrefix);
        pattern.kind = voucher ? Movement::Kind::Voucher : Movement::Kind::NoTrade;
        pattern.voucherNumber = voucher ? first.voucherNo : "";
    }
    pattern.feesCompare =
        (moved(ledger) || m_terms.ledgerFees) && std::ranges::all_of(trade.entries, [](const Entry& entry) {
            return entry->source == Source::Upstream || !entry.moved() || entry->feeMinor;
        });
    if (moved(ledger) && moved(channel) &&
        m_terms.calendar.dayOf((*ledger)->time) != m_terms.calendar.dayOf((*channel)->time)) {
        pattern.period = m_terms.calendar.dayOf((*trade.lead(m_terms.periodBy))->time);
    }
    return pattern;
}

Result<> Movements::book(const Record& record, Day day, int sign, Movement movement) {
    movement.feedId = record.bookedTo != 0 ? record.bookedTo : m_terms.feedId;
    movement.day = day;
    movement.period = movement.period == Day() ? day : movement.period;
    movement.currency = record.currency;
    const auto [place, isNew] =
        m_ofTrade.try_emplace({movement.feedId, day, movement.period, record.currency}, m_all.size());
    Flow& flow = flowOf(isNew ? m_all.emplace_back(std::move(movement)) : m_all[place->second], record.source);
    RD_TRY(flow.gross, narrow(flow.gross + WideSum{record.signedMinor()} * sign));
    RD_TRY(flow.fee, narrow(flow.fee + WideSum{record.feeMinor.value_or(0)} * sign));
    return {};
}

/// `lastDay` is the last whose files say anything of a reversal.
Result<> Movements::addEntry(const Entry& entry, const Movement& pattern, Day lastDay) {
    std::map<Day, const Record*> byDay;
    for (const Record* copy : entry.others) {
        const Record*& known = byDay[copy->origin.runDay];
        known = known == nullptr || copy->state > known->state ? copy : known;
    }
    byDay[entry->origin.runDay] = entry.newest;
    // As in the day's proof, a stray counts on its own day once that day's files have it too.
    const auto ownDay = byDay.find(m_terms.calendar.dayOf(entry->time));
    const Record* counted = nullptr;
    const auto recount = [&](Day day, const Record* now) -> Result<> {
        RD_CHECK(counted != nullptr ? book(*counted, day, -1, pattern) : Result<>());
        counted = now;
        return now != nullptr ? book(*now, day, 1, pattern) : Result<>();
    };
    for (auto copy = ownDay != byDay.end() ? ownDay : byDay.begin(); copy != byDay.end(); ++copy) {
        RD_CHECK(recount(copy->first, copy->second->moved() ? copy->second : nullptr));
    }
    return entry.reversed ? recount(lastDay, nullptr) : Result<>();
}

Result<> Movements::add(const Trade& trade) {
    if (trade.entries.empty()) {
        return {};
    }
    const std::size_t first = m_all.size();
    m_ofTrade.clear();
    Day lastDay;
    for (const Entry& entry : trade.entries) {
        lastDay = entry.reversed ? std::max(lastDay, entry->origin.runDay) : lastDay;
    }
    const Movement ofLeads = patternFor(trade);
    Movement ofExtras = ofLeads;
    ofExtras.period = {};
    for (const Entry& entry : trade.entries) {
        RD_CHECK(entry->source == Source::Upstream ? Result<>()
                                                   : addEntry(entry, entry.lead ? ofLeads : ofExtras, lastDay));
    }
    const auto isEmpty = [](const Movement& each) { return each.ledger == Flow() && each.channel == Flow(); };
    m_all.erase(
        std::ranges::remove_if(m_all.begin() + static_cast<std::ptrdiff_t>(first), m_all.end(), isEmpty).begin(),
        m_all.end());
    return {};
}

void Movements::takeBack(const Record& record) {
    if (record.source != Source::Upstream && record.moved()) {
        const Day day = record.origin.runDay;
        Movement& movement = m_all.emplace_back(Movement{.kind = Movement::Kind::Plain,
                                                         .feedId = m_terms.feedId,
                                                         .day = day,
                                                         .currency = record.currency,
                                                         .period = day,
                                                         .keyHash = keyHash(record)});
        flowOf(movement, record.source) = {-record.signedMinor(), -record.feeMinor.value_or(0)};
    }
}

} // namespace recondesk::matching
