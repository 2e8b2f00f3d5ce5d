#include "matching/PostedVouchers.h"

#include "domain/Vectors.h"

namespace recondesk::matching {
namespace {

std::vector<Figure> movedFigures(const Trade& trade, Source source) {
    std::vector<Figure> figures;
    for (const Entry& entry : trade.entries) {
        if (entry->source == source && entry.moved()) {
            figures.push_back(Figure::of(*entry.newest));
        }
    }
    return figures;
}

/// Whether a later day's export gives the corrected figure for the very record that was reversed.
bool restates(const Record& later, const Record& earlier, const Correction& correction) {
    return correction.original && correction.replacement && later.source == Source::Ledger &&
           earlier.source == Source::Ledger && later.origin.runDay > earlier.origin.runDay &&
           later.time == earlier.time && later.serial == earlier.serial &&
           correction.original->agreesWith(Figure::of(earlier)) &&
           correction.replacement->agreesWith(Figure::of(later));
}

void mergeRestated(Trade& trade, const Correction& correction) {
    for (const Entry& earlier : trade.entries) {
        if (!correction.original || earlier->signedAmount() != correction.original->gross) {
            continue;
        }
        for (Entry& later : trade.entries) {
            if (restates(*later.newest, *earlier.newest, correction)) {
                trade.restate(earlier, later);
                return;
            }
        }
    }
}

/// Whether the ledger has made this correction in its own records. If so, that is undone in `ledger`, so that one
/// change never confirms two corrections.
bool undoInPlace(const Correction& correction, bool wasInPlace, std::vector<Figure>& ledger) {
    const auto replaced = std::ranges::find_if(ledger, [&](const Figure& figure) {
        return correction.replacement && correction.replacement->agreesWith(figure);
    });
    const bool gone = correction.original && std::ranges::count(ledger, *correction.original) < correction.alikeBefore;
    // An original that has turned into some other figure confirms nothing, unless it was seen corrected before that.
    const bool inPlace = !correction.original     ? replaced != ledger.end() && correction.partnerInPlace
                         : correction.replacement ? gone && (replaced != ledger.end() || wasInPlace)
                                                  : gone && (std::ssize(ledger) < correction.allBefore || wasInPlace);
    if (inPlace && replaced != ledger.end()) {
        ledger.erase(replaced);
    }
    if (inPlace && correction.original) {
        ledger.push_back(*correction.original);
    }
    return inPlace;
}

/// What the rows that the ledger lists under one voucher's number have over that voucher's effects.
Result<std::vector<Figure>> excessOf(const std::vector<Record*>& rows, const std::vector<Figure>& effects) {
    std::vector<KeyedRecord> keyed;
    keyed.reserve(rows.size());
    for (const Record* row : rows) {
        keyed.emplace_back(keyHash(*row), row);
    }
    std::vector<Figure> listed;
    MoneySums gross;
    MoneySums cash;
    const auto add = [&](const Figure& figure) {
        gross.add(figure.gross);
        cash.add(figure.gross.currency, figure.cashMinor());
    };
    for (const Trade& trade : gatherTrades(std::move(keyed))) {
        append(listed, movedFigures(trade, Source::Ledger));
    }
    std::ranges::for_each(listed, add);
    for (const Figure& effect : effects) {
        add(effect.negated());
    }
    // Rows without a fee may be gross or net of it. With one, they say exactly what they did to the balance.
    const auto hasFee = [](const Figure& figure) { return figure.feeMinor.has_value(); };
    const bool feesCompare = std::ranges::all_of(listed, hasFee) && std::ranges::any_of(effects, hasFee);
    RD_TRY(const std::vector<Money> totals, (feesCompare ? cash : gross).totals());
    std::vector<Figure> excess;
    for (const Money total : totals) {
        if (total.minor != 0 && cash.of(total.currency) != 0) {
            excess.push_back({total});
        }
    }
    return excess;
}

/// Holds one voucher's corrections of a trade to those of the trade's ledger rows that give its number.
Result<> takeListed(std::span<Correction> parts, const std::vector<Record*>& rows) {
    std::vector<Record*> listed;
    std::ranges::copy_if(rows, std::back_inserter(listed),
                         [&](const Record* row) { return row->voucherNo == parts.front().voucherNumber; });
    // A record that is corrected in place may carry the number too.
    const auto isRestated = [&](const Record* row) {
        return std::ranges::any_of(parts, [&](const Correction& part) {
            return std::ranges::any_of(rows, [&](const Record* other) { return restates(*row, *other, part); });
        });
    };
    if (std::ranges::all_of(listed, isRestated)) {
        return {};
    }
    std::vector<Figure> effects;
    for (Correction& part : parts) {
        // One that was taken in place, and then overtaken, is in the ledger already: its rows are too much.
        if (part.sight != LedgerSight::InPlace) {
            append(effects, part.effects);
            part.sight = LedgerSight::Listed;
        }
    }
    RD_TRY(parts.front().misentered, excessOf(listed, effects));
    for (Record* row : listed) {
        row->kind = RowKind::Other;
    }
    return {};
}

/// For a row that names a voucher but not its trade, the amount is all that can be checked.
bool hasAmountOf(const Correction& correction, const Record& row) {
    std::vector<Figure> figures = correction.effects;
    if (correction.original && correction.replacement) {
        figures.insert(figures.end(), {correction.original->negated(), *correction.replacement});
    }
    return correction.voucherNumber == row.voucherNo && std::ranges::any_of(figures, [&](const Figure& figure) {
               return figure.gross.currency == row.currency &&
                      (figure.gross.minor == row.signedMinor() || figure.cashMinor() == row.signedMinor());
           });
}

} // namespace

PostedVouchers::PostedVouchers(const std::vector<Correction>& corrections) {
    for (const Correction& correction : corrections) {
        Corrected& trade = m_trades[correction.subject];
        trade.stored.push_back(correction);
        Correction& now = trade.now.emplace_back(correction);
        now.misentered.clear();
        now.sight = now.standing || now.sight == LedgerSight::Listed ? LedgerSight::Unseen : now.sight;
    }
}

Result<> PostedVouchers::setAsideListed(std::span<Record> records, std::span<const Correction> named) {
    if (named.empty()) {
        return {};
    }
    std::multimap<std::string_view, const Correction*> byNumber;
    for (const Correction& correction : named) {
        byNumber.emplace(correction.voucherNumber, &correction);
    }
    std::map<Corrected*, std::vector<Record*>> rowsOf;
    for (Record& record : records) {
        if (record.source != Source::Ledger) {
            continue;
        }
        const auto trade = m_trades.find({record.tradeNo, record.refundNo});
        const bool corrected = trade != m_trades.end();
        if (corrected) {
            rowsOf[&trade->second].push_back(&record);
        }
        if (!corrected || !std::ranges::contains(trade->second.now, record.voucherNo, &Correction::voucherNumber)) {
            const auto [first, last] = byNumber.equal_range(record.voucherNo);
            if (std::any_of(first, last, [&](const auto& each) { return hasAmountOf(*each.second, record); })) {
                record.kind = RowKind::Other;
            }
        }
    }
    for (const auto& [trade, rows] : rowsOf) {
        for (auto first = trade->now.begin(); first != trade->now.end();) {
            const std::span parts(first, std::find_if(first, trade->now.end(), [&](const Correction& each) {
                                      return each.voucherId != first->voucherId;
                                  }));
            first += std::ssize(parts);
            RD_CHECK(takeListed(parts, rows));
        }
    }
    return {};
}

Result<Verdict> PostedVouchers::classify(Trade& trade, const Rules& rules, const Coverage& coverage) {
    const auto found = m_trades.find(trade.subject);
    if (found == m_trades.end()) [[likely]] {
        return matching::classify(trade, rules, coverage);
    }
    auto& [stored, corrections, met] = found->second;
    met = true;
    // A restated record is one record, whatever has become of the voucher since.
    for (const Correction& correction : corrections) {
        mergeRestated(trade, correction);
    }
    RD_TRY(Verdict verdict, matching::classify(trade, rules, coverage));

    const std::vector<Figure> ledger = movedFigures(trade, Source::Ledger);
    std::vector<Figure> undone = ledger;
    std::vector<Figure> effects;
    bool anyCounts = false;
    // A trade's rebooking comes before its plain reversals, and so has first claim on a missing original.
    for (std::size_t index = 0; index < corrections.size(); ++index) {
        Correction& correction = corrections[index];
        if (correction.standing && correction.sight == LedgerSight::Unseen &&
            undoInPlace(correction, stored[index].sight == LedgerSight::InPlace, undone)) {
            correction.sight = LedgerSight::InPlace;
        }
        anyCounts = anyCounts || correction.counts() || !correction.misentered.empty();
        if (correction.counts()) {
            append(effects, correction.effects);
        }
        append(effects, correction.misentered);
    }
    if (!anyCounts) {
        return verdict;
    }
    for (Diff& diff : verdict.diffs) {
        if (diff.reason == Reason::UnmappedStatus) {
            diff.exposure = Exposure::None;
            diff.stake.minor = 0;
        }
    }
    std::erase_if(verdict.diffs, [](const Diff& diff) { return diff.isGap(); });
    RD_TRY(const std::vector<Money> remainders, remainderOf(ledger, movedFigures(trade, Source::Channel), effects));
    for (const Money amount : remainders) {
        verdict.diffs.push_back({trade.subject,
                                 Reason::Remainder,
                                 {Source::Ledger},
                                 amount,
                                 amount.minor > 0 ? Exposure::Long : Exposure::Short,
                                 amount});
    }
    return verdict;
}

std::vector<Trade> PostedVouchers::unmetTrades() const {
    std::vector<Trade> trades;
    for (const auto& [subject, trade] : m_trades) {
        if (!trade.met) {
            trades.push_back({subject, trade.now.front().keyHash});
        }
    }
    return trades;
}

std::vector<Correction> PostedVouchers::changed() const {
    std::vector<Correction> corrections;
    for (const auto& [subject, trade] : m_trades) {
        for (std::size_t index = 0; index < trade.now.size(); ++index) {
            const Correction& now = trade.now[index];
            if (now.sight != trade.stored[index].sight || now.misentered != trade.stored[index].misentered) {
                corrections.push_back(now);
            }
        }
    }
    return corrections;
}

} // namespace recondesk::matching
