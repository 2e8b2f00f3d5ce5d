#include "domain/SignOff.h"
#include "store/Runs.h"
#include "workflow/Balances.h"
#include "workflow/ReportBasis.h"

namespace recondesk::workflow {
namespace {

/// A period's proofs in one currency, summed.
struct PeriodProof {
    struct Line {
        std::int64_t trades = 0;
        WideSum minor = 0;
        ReportLink link;
    };

    PerSource<WideSum> filed;
    std::map<ProofItem, Line> lines;
    PerSource<WideSum> movedOut; ///< Negated.
    PerSource<WideSum> movedIn;
};

class ProofReport {
public:
    ProofReport(const ReportBasis& basis, DayRange days) : m_basis(basis), m_days(days) {}

    Result<> addFeed(const Feed& feed, Report& report) {
        m_sums.clear();
        for (const Run& run : m_basis.runs) {
            if (run.feedId == feed.id && run.current && run.kind != RunKind::Opening && m_days.contains(run.day)) {
                RD_CHECK(addRun(feed, run));
            }
        }
        RD_CHECK(addShifts(feed));
        for (const auto& [currency, sums] : m_sums) {
            RD_CHECK(addSummary(feed, currency, sums, report));
        }
        return {};
    }

    std::vector<ReportTable> takeLists() {
        std::vector<ReportTable> lists;
        for (ReportTable* list : {isMonth(m_days) ? &m_byDay : &m_trades, &m_shifts, &m_runs}) {
            lists.push_back(std::move(*list));
        }
        return lists;
    }

private:
    using enum ReportCell::Kind;

    Result<> addRun(const Feed& feed, const Run& run) {
        m_runs.add({feed.name, run.day, run.id, ReportCell::term("run", run.kind), run.counts.trades,
                    run.counts.matched, run.counts.inTransit, run.userName, m_basis.time(run.time), run.note});
        RD_TRY(const auto proofs, store::proofsOf(m_basis.database, run.id));
        for (const auto& [currency, ledger, channel, lines] : proofs) {
            PeriodProof& sums = m_sums[currency];
            sums.filed[Source::Ledger] += ledger;
            sums.filed[Source::Channel] += channel;
            RD_TRY(const std::int64_t gap, narrow(WideSum{channel} - ledger));
            m_byDay.add({feed.name, run.day, currency, Money{ledger, currency}, Money{gap, currency},
                         Money{channel, currency}});
            for (const ProofLine& line : lines) {
                PeriodProof::Line& sum = sums.lines[line.item];
                sum.trades += line.tradeCount;
                sum.minor += line.amountMinor;
                // Those two are no differences, and can be most of a file.
                if (!isMonth(m_days) && line.item != ProofItem::Repeated && line.item != ProofItem::OtherFeeds) {
                    RD_TRY(sum.link, addTrades(feed, run, currency, line.item));
                }
            }
        }
        return {};
    }

    Result<ReportLink> addTrades(const Feed& feed, const Run& run, Currency currency, ProofItem item) {
        const ReportLink first{ReportLink::To::ListRow, std::ssize(m_trades.rows)};
        RD_TRY(const auto trades, store::proofTradesOf(m_basis.database, run.id, currency, item));
        for (const ProofTrade& trade : trades) {
            m_trades.add({feed.name, ReportCell::term("proof", item), ReportCell::id(trade.subject.tradeNo),
                          ReportCell::id(trade.subject.refundNo), Money{trade.amountMinor, currency}, currency});
        }
        return trades.empty() ? ReportLink() : first;
    }

    Result<> addShifts(const Feed& feed) {
        RD_TRY(const auto shifts, periodShifts(m_basis.database, feed.id, m_days));
        for (const PeriodShift& shift : shifts) {
            const bool leaves = m_days.contains(shift.filed);
            if (leaves == m_days.contains(shift.period)) {
                continue;
            }
            PeriodProof& sums = m_sums[shift.amount.currency];
            (leaves ? sums.movedOut : sums.movedIn)[shift.source] += leaves ? -shift.amount.minor : shift.amount.minor;
            m_shifts.add({feed.name, ReportCell::term(leaves ? "moved_out" : "moved_in"),
                          ReportCell::id(shift.subject.tradeNo), ReportCell::id(shift.subject.refundNo),
                          ReportCell::term("source", shift.source), shift.filed, shift.period, shift.amount,
                          shift.amount.currency});
        }
        return {};
    }

    static Result<> addSummary(const Feed& feed, Currency currency, const PeriodProof& sums, Report& report) {
        Result<> fits;
        const auto money = [&](WideSum minor) {
            const auto narrowed = narrow(minor);
            fits = narrowed ? fits : Failure(narrowed.error());
            return Money{narrowed.value_or(0), currency};
        };
        const std::string code(currency.code());
        ReportTable proof{"proof", {{"line"}, {"trades", Count}, {"amount", Amount}}, feed.name, code};
        proof.addTotal({ReportCell::term("ledger_total"), {}, money(sums.filed[Source::Ledger])});
        for (const auto& [item, line] : sums.lines) {
            proof.add({ReportCell::term("proof", item), line.trades, money(line.minor)}, line.link);
        }
        proof.addTotal({ReportCell::term("channel_total"), {}, money(sums.filed[Source::Channel])});

        ReportTable attribution{"attribution", {{"line"}, {"ledger", Amount}, {"channel", Amount}}, feed.name, code};
        PerSource<WideSum> after;
        PerSource<WideSum> own = sums.filed;
        if (const auto others = sums.lines.find(ProofItem::OtherFeeds); others != sums.lines.end()) {
            own[Source::Ledger] += others->second.minor;
        }
        for (const auto& [term, part] :
             {std::pair{"as_filed", own}, std::pair{"moved_out", sums.movedOut}, std::pair{"moved_in", sums.movedIn}}) {
            attribution.add({ReportCell::term(term), money(part[Source::Ledger]), money(part[Source::Channel])});
            std::ranges::transform(after.values, part.values, after.values.begin(), std::plus());
        }
        attribution.addTotal(
            {ReportCell::term("attributed"), money(after[Source::Ledger]), money(after[Source::Channel])});
        report.summaries.push_back(std::move(proof));
        report.summaries.push_back(std::move(attribution));
        return fits;
    }

    const ReportBasis& m_basis;
    DayRange m_days;
    std::map<Currency, PeriodProof> m_sums; ///< Of the feed at hand.
    // clang-format off
    ReportTable m_trades{"items", {{"feed"}, {"line"}, {"trade_no"}, {"refund_no"}, {"amount", Amount}, {"currency"}}};
    ReportTable m_byDay{"days", {{"feed"}, {"date"}, {"currency"}, {"ledger", Amount}, {"difference", Amount},
                                 {"channel", Amount}}};
    ReportTable m_shifts{"shifts", {{"feed"}, {"line"}, {"trade_no"}, {"refund_no"}, {"source"}, {"filed_on"},
                                    {"belongs_to"}, {"amount", Amount}, {"currency"}}};
    ReportTable m_runs{"runs", {{"feed"}, {"date"}, {"run", Count}, {"state"}, {"trades", Count}, {"matched", Count},
                                {"in_transit", Count}, {"user"}, {"time"}, {"note"}}};
    // clang-format on
};

} // namespace

Result<> addProof(const ReportBasis& basis, const ReportScope& scope, Report& report) {
    ProofReport proof(basis, scope.days);
    for (const Feed& feed : scope.feedsOf(basis.settings)) {
        RD_CHECK(proof.addFeed(feed, report));
    }
    report.lists = proof.takeLists();
    return {};
}

} // namespace recondesk::workflow
