#include "domain/Vectors.h"
#include "store/PoolQueries.h"
#include "store/Proposals.h"
#include "workflow/ReportBasis.h"

#include <climits>

namespace recondesk::workflow {
namespace {

Result<> visitDiffs(const ReportBasis& basis, const std::vector<store::DiffFate>& fates, const DiffVisitor& visit) {
    return inPages(fates, [&](std::span<const store::DiffFate> page) -> Result<> {
        RD_TRY(const auto diffs, store::diffsById(basis.database, eachOf(page, &store::DiffFate::id)));
        for (std::size_t index = 0; index < diffs.size(); ++index) {
            RD_CHECK(visit(diffs[index], page[index]));
        }
        return {};
    });
}

/// Diffs in groups, counted by type and with their sums at stake: a table for each currency.
class DiffTally {
public:
    /// Groups are shown by rank, and then by their terms.
    using Group = std::pair<int, std::string>;

    /// `always` are shown even when they are empty.
    explicit DiffTally(std::vector<Group> always = {}) : m_always(std::move(always)) {}

    void add(const Group& group, const Diff& diff, bool withStake = true) {
        auto& [groups, all] =
            m_byCurrency[diff.exposure == Exposure::None ? diff.amount.currency : diff.stake.currency];
        for (Sums* sums : {&groups[group], &all}) {
            ++sums->counts[diff.type()];
            sums->stakes[diff.exposure] += withStake ? diff.stake.minor : 0;
        }
    }

    Result<> addTables(const std::string& code, const std::string& groupColumn, Report& report) {
        using enum ReportCell::Kind;
        std::vector<ReportColumn> columns{{groupColumn}};
        for (const std::string_view type : Codes<DiffType>::all) {
            columns.push_back({std::string(type), Count});
        }
        append(columns,
               std::vector<ReportColumn>{
                   {"diffs", Count}, {"share", Share}, {"long", Amount}, {"short", Amount}, {"other", Amount}});
        for (auto& [currency, tally] : m_byCurrency) {
            auto& [groups, all] = tally;
            ReportTable table{code, columns, "", std::string(currency.code())};
            for (const Group& group : m_always) {
                groups.try_emplace(group);
            }
            for (auto& [group, sums] : groups) {
                RD_TRY(ReportCells cells, sums.cells(group.second, all, currency));
                table.add(std::move(cells));
            }
            RD_TRY(ReportCells cells, all.cells("total", all, currency));
            table.addTotal(std::move(cells));
            report.summaries.push_back(std::move(table));
        }
        return {};
    }

private:
    struct Sums {
        TypeCounts counts;
        std::map<Exposure, WideSum> stakes;

        Result<ReportCells> cells(const std::string& term, const Sums& all, Currency currency) {
            ReportCells row{ReportCell::term(term)};
            append(row, counts.values);
            append(row, ReportCells{counts.total(), ReportCell::share(counts.total(), all.counts.total())});
            for (const Exposure exposure : {Exposure::Long, Exposure::Short, Exposure::Other}) {
                RD_TRY(const std::int64_t minor, narrow(stakes[exposure]));
                row.emplace_back(Money{minor, currency});
            }
            return row;
        }
    };

    std::vector<Group> m_always;
    std::map<Currency, std::pair<std::map<Group, Sums>, Sums>> m_byCurrency;
};

/// One row of the deadlines' summary.
struct Punctuality {
    std::int64_t met = 0;
    std::int64_t missed = 0;
    std::int64_t running = 0;

    ReportCells cells(const std::string& term) const {
        return {
            ReportCell::term(term), met + missed + running, met, missed, running, ReportCell::share(met, met + missed)};
    }
};

} // namespace

Result<> forEachDiff(const ReportBasis& basis, const ReportScope& scope, const DiffVisitor& visit) {
    for (const Feed& feed : scope.feedsOf(basis.settings)) {
        RD_TRY(const auto fates, store::diffsOfDays(basis.database, feed.id, scope.days));
        RD_CHECK(visitDiffs(basis, fates, visit));
    }
    return {};
}

std::vector<ReportColumn> diffColumns() {
    using enum ReportCell::Kind;
    return {{"diff", Count},      {"feed"},     {"date"},   {"reason"}, {"trade_no"}, {"refund_no"},
            {"at_stake", Amount}, {"currency"}, {"status"}, {"holder"}, {"cause"},    {"closed_at"}};
}

ReportCells diffCells(const ReportBasis& basis, const StoredDiff& diff, const store::DiffFate& fate) {
    const bool atStake = diff.exposure != Exposure::None;
    const std::string& cause = diff.ticket.rootCause;
    return {diff.id,
            basis.settings.feed(diff.feedId)->name,
            diff.day,
            ReportCell::term("reason", diff.reason),
            ReportCell::id(diff.subject.tradeNo),
            ReportCell::id(diff.subject.refundNo),
            atStake ? diff.stake : ReportCell(),
            atStake ? diff.stake.currency : ReportCell(),
            ReportCell::term("status", diff.status),
            diff.ticket.assigneeName,
            cause.empty() ? ReportCell() : ReportCell::term("cause." + cause),
            basis.time(fate.closedAt)};
}

Result<> addAgeing(const ReportBasis& basis, const ReportScope& scope, Report& report) {
    const std::vector<DiffTally::Group> bands{{0, "age_0"}, {2, "age_2"}, {8, "age_8"}, {31, "age_31"}, {91, "age_91"}};
    const Day asOf = basis.asOf(scope.days);
    DiffTally tally(bands);
    ReportTable list{"open_diffs", diffColumns()};
    list.columns.insert(list.columns.begin(), {"age", ReportCell::Kind::Count});
    for (const Feed& feed : scope.feedsOf(basis.settings)) {
        RD_TRY(const auto fates, store::diffsOpenAfter(basis.database, feed.id, asOf, basis.spanOf({asOf, asOf}).end));
        RD_CHECK(visitDiffs(basis, fates, [&](const StoredDiff& diff, const store::DiffFate& fate) -> Result<> {
            // The handler settles it as part of its run, which is always after its day.
            if (diff.type() == DiffType::E4 && diff.status == DiffStatus::AutoFixed) {
                return {};
            }
            const int age = asOf.number - diff.day.number;
            tally.add(*std::prev(std::ranges::upper_bound(bands, age, {}, &DiffTally::Group::first)), diff);
            ReportCells cells{std::int64_t{age}};
            append(cells, diffCells(basis, diff, fate));
            list.add(std::move(cells), {ReportLink::To::Diff, diff.id});
            return {};
        }));
    }
    std::ranges::stable_sort(list.rows, std::greater(), [](const ReportRow& row) { return row.cells.front().number; });
    report.lists.push_back(std::move(list));
    return tally.addTables("ageing", "age_band", report);
}

Result<> addCauses(const ReportBasis& basis, const ReportScope& scope, Report& report) {
    DiffTally tally;
    RD_CHECK(forEachDiff(basis, scope, [&](const StoredDiff& diff, const store::DiffFate&) -> Result<> {
        const std::string& cause = diff.ticket.rootCause;
        if (isOpen(diff.status)) {
            tally.add({INT_MAX - 1, "still_open"}, diff);
        } else if (diff.status == DiffStatus::FalseAlarm || diff.status == DiffStatus::Superseded) {
            // Its money was never at stake, or is counted with the diff that took its place.
            tally.add({INT_MAX, ReportCell::term("status", diff.status).text}, diff, false);
        } else {
            const auto rank = static_cast<int>(std::ranges::find(builtInCauses, cause) - builtInCauses.begin());
            tally.add({rank, cause.empty() ? "no_cause" : "cause." + cause}, diff);
        }
        return {};
    }));
    return tally.addTables("causes", "cause", report);
}

Result<> addDeadlines(const ReportBasis& basis, const ReportScope& scope, Report& report) {
    using enum ReportCell::Kind;
    std::map<std::string, Punctuality> tickets;
    Punctuality approvals;
    Punctuality all;
    ReportTable missed{"missed", {{"task"}, {"id", Count}, {"feed"}, {"trade_no"}, {"user"}, {"due"}, {"done_at"}}};
    // Nothing is escalated while nobody is signed in, so the times count too.
    const auto isMissed = [&](Punctuality& kind, Instant due, Instant doneAt, bool escalated) {
        const bool late = escalated || (doneAt == 0 ? basis.now : doneAt) > due;
        for (Punctuality* counts : {&kind, &all}) {
            ++(late ? counts->missed : (doneAt == 0 ? counts->running : counts->met));
        }
        return late;
    };

    RD_CHECK(forEachDiff(basis, scope, [&](const StoredDiff& diff, const store::DiffFate& fate) -> Result<> {
        using enum DiffStatus;
        const auto& ticket = diff.ticket;
        const bool answered = diff.status == AwaitingApproval || diff.status == Resolved || diff.status == Corrected;
        if (ticket.due == 0 || (!answered && !isOpen(diff.status) && !ticket.escalated)) {
            return {};
        }
        const Instant doneAt = answered && fate.answeredAt != 0 ? fate.answeredAt : fate.closedAt;
        const ReportCell task = ReportCell::term("ticket", diff.type());
        if (isMissed(tickets[task.text], ticket.due, doneAt, ticket.escalated)) {
            missed.add({task, diff.id, basis.settings.feed(diff.feedId)->name, ReportCell::id(diff.subject.tradeNo),
                        ticket.assigneeName, basis.time(ticket.due), basis.time(doneAt)},
                       {ReportLink::To::Diff, diff.id});
        }
        return {};
    }));

    RD_TRY(const auto ids, store::proposalsMade(basis.database, basis.spanOf(scope.days)));
    RD_CHECK(inPages(ids, [&](std::span<const std::int64_t> page) -> Result<> {
        RD_TRY(const auto proposals, store::proposalsById(basis.database, page));
        for (const Proposal& proposal : proposals) {
            const bool dropped =
                proposal.status == ProposalStatus::Withdrawn || proposal.status == ProposalStatus::Void;
            const Decision last = proposal.status == ProposalStatus::Approved && !proposal.approvals.empty()
                                      ? proposal.approvals.back()
                                      : proposal.ended.value_or(Decision());
            const Feed* feed = basis.settings.feed(proposal.draft.feedId);
            if (scope.covers(proposal.draft.feedId) && (!dropped || proposal.escalated) &&
                isMissed(approvals, proposal.due, last.time, proposal.escalated)) {
                missed.add({ReportCell::term("approvals"), proposal.id, feed != nullptr ? feed->name : ReportCell(),
                            ReportCell::id(proposal.draft.subject.tradeNo), last.userName, basis.time(proposal.due),
                            basis.time(last.time)},
                           {ReportLink::To::Proposal, proposal.id});
            }
        }
        return {};
    }));

    ReportTable summary{
        "deadlines",
        {{"task"}, {"count", Count}, {"met", Count}, {"missed", Count}, {"running", Count}, {"share_met", Share}}};
    for (const auto& [term, counts] : tickets) {
        summary.add(counts.cells(term));
    }
    summary.add(approvals.cells("approvals"));
    summary.addTotal(all.cells("total"));
    report.summaries.push_back(std::move(summary));
    report.lists.push_back(std::move(missed));
    return {};
}

} // namespace recondesk::workflow
