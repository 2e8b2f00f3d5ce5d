#include "workflow/ReportBasis.h"

#include "domain/SignOff.h"
#include "domain/Vectors.h"
#include "store/Directory.h"
#include "store/Runs.h"
#include "workflow/Balances.h"
#include "workflow/Overview.h"

namespace recondesk::workflow {
namespace {

/// No figure may pass for whole while a day's files are not in it.
void addUnreconciled(const ReportBasis& basis, const ReportScope& scope, DayRange days, Report& report) {
    ReportTable table{"unreconciled", {{"feed"}, {"from"}, {"to"}, {"state"}}};
    for (const auto& [feedId, verdict] : basis.byFeed) {
        for (const Blocker& gap : verdict.blockers) {
            if (scope.covers(feedId) && !gap.type && gap.from <= days.to && gap.to >= days.from) {
                table.add({basis.settings.feed(feedId)->name, std::max(gap.from, days.from), std::min(gap.to, days.to),
                           ReportCell::term("gap", gap.kind)});
            }
        }
    }
    if (!table.rows.empty()) {
        report.summaries.push_back(std::move(table));
    }
}

} // namespace

Result<ReportBasis> ReportBasis::load(Session& session) {
    store::Database& database = session.database();
    RD_TRY(Settings settings, store::loadSettings(database));
    RD_TRY(Calendar calendar, Calendar::inZone(settings.policy.hours.timeZone));
    RD_TRY(auto runs, store::runs(database, {}));
    const Instant now = session.now();
    RD_TRY(Overview days, overview(database, settings, now));
    return ReportBasis{
        database,       std::move(settings), std::move(calendar), now, session.user().name, std::move(days.byFeed),
        std::move(runs)};
}

Result<> ReportBasis::loadBalances(std::span<const DayRange> periods, std::optional<std::int64_t> feedId) {
    std::vector<Day> days;
    for (const DayRange period : periods) {
        append(days, std::array{period.from.firstOfMonth() + -1, asOf(period)});
    }
    sortUnique(days);
    for (const Feed& feed : ReportScope{{}, feedId}.feedsOf(settings)) {
        RD_TRY(auto proofs, balanceProofs(database, settings, feed.id, days));
        for (std::size_t index = 0; index < days.size(); ++index) {
            balances[{feed.id, days[index]}] = std::move(proofs.at(index));
        }
    }
    return {};
}

std::vector<Feed> ReportScope::feedsOf(const Settings& settings) const {
    std::vector<Feed> feeds = settings.feeds;
    std::erase_if(feeds, [this](const Feed& feed) { return !covers(feed.id); });
    return feeds;
}

Result<Report> makeReport(const ReportBasis& basis, ReportKind kind, const ReportScope& scope) {
    const bool atOneMoment = kind == ReportKind::Balances || kind == ReportKind::Ageing;
    const bool ofOneFeed = scope.feedId && kind != ReportKind::SignOffs;
    const DayRange days = kind == ReportKind::SignOffs ? DayRange::monthOf(scope.days.from) : scope.days;
    Report report{
        kind,
        {atOneMoment ? ReportFact{"as_of", basis.asOf(days)} : ReportFact{"period", ReportCell::id(periodText(days))},
         {"feed", ofOneFeed ? basis.settings.feed(*scope.feedId)->name : ReportCell::term("all_feeds")},
         {"made_by", basis.userName},
         {"made_at", basis.time(basis.now)},
         {"time_zone", basis.settings.policy.hours.timeZone}}};
    if (atOneMoment || kind == ReportKind::Proof) {
        addUnreconciled(basis, scope, {atOneMoment ? Day() : days.from, days.to}, report);
    }
    constexpr std::array parts{addProof, addBalances, addAgeing, addCauses, addDeadlines, addJournal, addSignOffs};
    RD_CHECK(parts.at(static_cast<std::size_t>(kind))(basis, {days, scope.feedId}, report));
    return report;
}

} // namespace recondesk::workflow
