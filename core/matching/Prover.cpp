#include "matching/Prover.h"

#include "domain/Voucher.h"

namespace recondesk::matching {
namespace {

template <typename Visit>
void forEachCopy(const Entry& entry, Visit visit) {
    visit(*entry.newest);
    for (const Record* other : entry.others) {
        visit(*other);
    }
}

} // namespace

Prover::Prover(Day day, const Calendar& calendar, const JoinResult& joined)
    : m_day(day), m_calendar(calendar), m_counts{.trades = joined.plainTrades, .matched = joined.plainTrades},
      m_rows(joined.plainRows + std::ssize(joined.left)), m_ledgerMoved(joined.plainMoved) {
    for (const PackedRecord* record : joined.left) {
        if (static_cast<Source>(record->source) == Source::Ledger && record->moved()) {
            leave(record->trade(), Currency::fromIndex(record->currency));
        }
    }
}

void Prover::leave(const Record& record) {
    ++m_rows;
    if (record.source == Source::Ledger && record.moved()) {
        leave({{record.tradeNo, record.refundNo}, record.signedMinor(), keyHash(record)}, record.currency);
    }
}

void Prover::leave(ProofTrade trade, Currency currency) {
    m_ledgerMoved.add({trade.amountMinor, currency});
    trade.amountMinor = -trade.amountMinor;
    m_lines[{currency, ProofItem::OtherFeeds}].push_back(std::move(trade));
}

/// Of the exports that list an entry as having moved money, its own day's counts it, or else the earliest.
const Record* Prover::countedToday(const Entry* entry) const {
    const Record* counted = nullptr;
    const auto rank = [&](const Record& copy) {
        return std::tuple(copy.origin.runDay != m_calendar.dayOf(copy.time), copy.origin.runDay, copy.origin.file);
    };
    forEachCopy(*entry, [&](const Record& copy) {
        counted = copy.moved() && (counted == nullptr || rank(copy) < rank(*counted)) ? &copy : counted;
    });
    return counted != nullptr && counted->origin.runDay == m_day ? counted : nullptr;
}

ProofItem Prover::itemFor(const Trade& trade, const Entry& entry, const Verdict& verdict) const {
    const ProofItem oneSided = entry->towardsChannel() > 0 ? ProofItem::Long : ProofItem::Short;
    const Entry* counterpart = trade.lead(entry->source == Source::Ledger ? Source::Channel : Source::Ledger);
    if (!trade.isOrder()) {
        return entry->voucherNo.starts_with(voucherPrefix) ? ProofItem::Vouchers : ProofItem::NotTrades;
    }
    if (!entry.moved()) {
        return ProofItem::Status;
    }
    if (!entry.lead) {
        return oneSided;
    }
    if (counterpart == nullptr) {
        return verdict.waitingSince ? ProofItem::InTransit : oneSided;
    }
    if (!counterpart->moved()) {
        return ProofItem::Status;
    }
    return countedToday(counterpart) != nullptr ? ProofItem::Amount : ProofItem::OtherDay;
}

Result<> Prover::add(const Trade& trade, const Verdict& verdict) {
    const std::int64_t rowsBefore = m_rows;
    std::map<std::pair<Currency, ProofItem>, WideSum> items;
    for (const Entry& entry : trade.entries) {
        const Record* const counted = countedToday(&entry);
        forEachCopy(entry, [&](const Record& copy) {
            m_rows += copy.origin.runDay == m_day ? 1 : 0;
            if (copy.origin.runDay == m_day && copy.moved() && copy.source != Source::Upstream) {
                m_ledgerMoved.add(copy.currency, copy.source == Source::Ledger ? copy.signedMinor() : 0);
                const ProofItem item = &copy == counted ? itemFor(trade, entry, verdict) : ProofItem::Repeated;
                items[{copy.currency, item}] += copy.towardsChannel();
            }
        });
    }
    if (m_rows == rowsBefore) {
        return {};
    }
    if (trade.isOrder()) {
        ++m_counts.trades;
        m_counts.inTransit += verdict.inTransit ? 1 : 0;
        m_counts.matched += verdict.diffs.empty() && !verdict.inTransit ? 1 : 0;
    }
    // A trade in transit is listed even if it is only the order system that lacks it, or has it.
    if (verdict.inTransit) {
        items[{trade.entries.front()->currency, ProofItem::InTransit}] += 0;
    }
    for (const auto& [line, sum] : items) {
        if (sum != 0 || line.second == ProofItem::InTransit) {
            RD_TRY(const std::int64_t amount, narrow(sum));
            m_lines[line].push_back({trade.subject, amount, trade.hash});
        }
    }
    return {};
}

Result<std::vector<Proof>> Prover::finish(const RecordSet& records) {
    const Tally ledger = records.tally(Source::Ledger);
    const Tally channel = records.tally(Source::Channel);
    if (m_rows != ledger.rows + channel.rows + records.tally(Source::Upstream).rows) {
        return fail(ErrorCode::ProofBroken, {"rows"});
    }
    std::map<Currency, Proof> proofs;
    RD_TRY(const std::vector<Money> ledgerTotals, ledger.moved.totals());
    RD_TRY(const std::vector<Money> channelTotals, channel.moved.totals());
    for (const Money total : ledgerTotals) {
        proofs[total.currency].ledgerMinor = total.minor;
    }
    for (const Money total : channelTotals) {
        proofs[total.currency].channelMinor = total.minor;
    }
    MoneySums explained;
    for (auto& [line, trades] : m_lines) {
        if (line.second == ProofItem::OtherFeeds) {
            std::ranges::sort(trades, {},
                              [](const ProofTrade& trade) { return std::string_view(trade.subject.tradeNo); });
        }
        WideSum sum = 0;
        for (const ProofTrade& trade : trades) {
            sum += trade.amountMinor;
        }
        RD_TRY(const std::int64_t amount, narrow(sum));
        explained.add({amount, line.first});
        proofs[line.first].lines.push_back({line.second, amount, std::ssize(trades), std::move(trades)});
    }
    std::vector<Proof> balanced;
    for (auto& [currency, proof] : proofs) {
        if (proof.ledgerMinor + explained.of(currency) != proof.channelMinor ||
            m_ledgerMoved.of(currency) != proof.ledgerMinor) {
            return fail(ErrorCode::ProofBroken, {std::string(currency.code())});
        }
        proof.currency = currency;
        balanced.push_back(std::move(proof));
    }
    return balanced;
}

} // namespace recondesk::matching
