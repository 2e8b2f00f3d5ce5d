#pragma once

#include "domain/Balances.h"
#include "domain/Convergence.h"
#include "domain/Report.h"
#include "domain/Run.h"
#include "domain/Settings.h"
#include "store/ReportQueries.h"
#include "workflow/Session.h"

#include <algorithm>

/// Making reports. All of this belongs inside a snapshot or an act.
namespace recondesk::workflow {

/// What the reports of one moment share.
struct ReportBasis {
    static Result<ReportBasis> load(Session& session);
    /// Works out every feed's balances for these periods in one pass, where each report would need its own.
    Result<> loadBalances(std::span<const DayRange> periods, std::optional<std::int64_t> feedId = {});
    /// The period's last day, or today while it lasts.
    Day asOf(DayRange days) const { return std::clamp(calendar.dayOf(now), days.from, days.to); }
    TimeSpan spanOf(DayRange days) const { return {calendar.startOf(days.from), calendar.startOf(days.to + 1)}; }
    ReportCell time(Instant instant) const { return instant == 0 ? ReportCell() : calendar.localText(instant); }

    store::Database& database;
    Settings settings;
    Calendar calendar; ///< Of the working hours.
    Instant now = 0;
    std::string userName;
    std::map<std::int64_t, Convergence> byFeed; ///< The overview's.
    std::vector<Run> runs;
    std::map<std::pair<std::int64_t, Day>, std::vector<BalanceProof>> balances; ///< By feed and day.
};

struct ReportScope {
    DayRange days;                      ///< A day or a month.
    std::optional<std::int64_t> feedId; ///< Empty for all.

    bool covers(std::int64_t id) const { return feedId.value_or(id) == id; }
    std::vector<Feed> feedsOf(const Settings& settings) const;
};

/// As it stands now. One of balances needs loadBalances first.
Result<Report> makeReport(const ReportBasis& basis, ReportKind kind, const ReportScope& scope);

/// Each adds its tables.
using ReportPart = Result<>(const ReportBasis& basis, const ReportScope& scope, Report& report);
ReportPart addProof, addBalances, addAgeing, addCauses, addDeadlines, addJournal, addSignOffs;

using DiffVisitor = std::function<Result<>(const StoredDiff&, const store::DiffFate&)>;
/// The diffs that the period's runs raised, a page at a time.
Result<> forEachDiff(const ReportBasis& basis, const ReportScope& scope, const DiffVisitor& visit);
std::vector<ReportColumn> diffColumns();
ReportCells diffCells(const ReportBasis& basis, const StoredDiff& diff, const store::DiffFate& fate);

/// Calls `use` with a few thousand of the items at a time.
template <typename Item, typename Use>
Result<> inPages(const std::vector<Item>& items, Use use) {
    constexpr std::size_t page = 5000;
    for (std::size_t first = 0; first < items.size(); first += page) {
        RD_CHECK(use(std::span(items).subspan(first, std::min(page, items.size() - first))));
    }
    return {};
}

} // namespace recondesk::workflow
