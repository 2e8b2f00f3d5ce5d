#include "store/PoolQueries.h"

#include "store/Diffs.h"
#include "store/Lists.h"

#include <algorithm>

namespace recondesk::store {
namespace {

Condition conditionFor(const DiffFilter& filter, Engine engine) {
    Condition condition;
    if (filter.openness == Openness::Closed) {
        condition.add("is_open = 0");
    } else if (filter.openness == Openness::Open && !filter.onlyEscalated && !filter.lateAt) {
        // Only open diffs have an escalate_at, whose index can then count them alone.
        condition.add("is_open = 1");
    } else if (filter.openness == Openness::Any && filter.feedId && filter.from) {
        // Lets the index of days in.
        condition.add("is_open IN (0, 1)");
    }
    if (filter.feedId) {
        condition.add("feed_id = ?", {*filter.feedId});
    }
    condition.addAnyOf("diff_type", filter.types);
    condition.addAnyOf("status", filter.statuses);
    if (filter.assigneeId) {
        condition.add("assignee_id = ?", {*filter.assigneeId});
    }
    if (filter.onlyEscalated) {
        condition.add(filter.openness == Openness::Open ? "escalate_at = -1" : "escalated = 1");
    }
    if (filter.onlyLooped) {
        condition.add("looped = 1");
    }
    if (filter.lateAt) {
        condition.add("escalate_at BETWEEN -1 AND ?", {*filter.lateAt});
    }
    if (filter.openAt) {
        condition.add("raised_in_audit < ? AND (is_open = 1 OR closed_in_audit >= ?)",
                      {*filter.openAt, *filter.openAt});
    }
    if (filter.from) {
        condition.add("run_day >= ?", {*filter.from});
    }
    if (filter.to) {
        condition.add("run_day <= ?", {*filter.to});
    }
    if (filter.cause) {
        condition.add("reason = ? AND side = ? AND cause_detail = ?",
                      {filter.cause->reason, filter.cause->side.bits(), filter.cause->detail});
    }
    if (!filter.text.empty()) {
        const auto like = [&](const char* column) { return isLike(column, engine); };
        const std::string pattern = containing(filter.text);
        condition.add('(' + like("trade_no") + " OR " + like("refund_no") + " OR (reason = ? AND " +
                          like("cause_detail") + "))",
                      {pattern, pattern, Reason::UnmappedStatus, pattern});
    }
    return condition;
}

std::string orderClause(DiffOrder order) {
    const std::string way = order.descending ? " DESC" : "";
    const std::string byTrade = ", trade_no, refund_no, id";
    switch (order.by) {
    case DiffOrder::By::Trade:
        return "trade_no" + way + ", refund_no" + way + ", unkeyed, diff_type, reason, id";
    case DiffOrder::By::Type:
        return "diff_type" + way + ", reason" + way + byTrade;
    case DiffOrder::By::Stake:
        return "ABS(stake_minor)" + way + byTrade;
    case DiffOrder::By::Status:
        return "status" + way + byTrade;
    case DiffOrder::By::Day:
        return "run_day" + way + byTrade;
    case DiffOrder::By::Feed:
        return "(SELECT name FROM feeds WHERE feeds.id = diffs.feed_id)" + way + byTrade;
    case DiffOrder::By::Urgency:
        return std::string("priority") + (order.descending ? "" : " DESC") + ", (due_at = 0)" + way + ", due_at" + way +
               byTrade;
    case DiffOrder::By::Assignee:
        return "COALESCE((SELECT name FROM users WHERE users.id = diffs.assignee_id), '')" + way + byTrade;
    }
    return "id";
}

/// Adds up the groups of any number of queries.
class Summer {
public:
    Result<> add(Database& database, const Condition& condition) {
        return database.query("SELECT reason, side, cause_detail, exposure, stake_currency, COUNT(*), SUM(stake_minor) "
                              "FROM diffs WHERE " +
                                  condition.sql + " GROUP BY reason, side, cause_detail, exposure, stake_currency",
                              condition.values, [this](Row& row) {
                                  Sums& cause =
                                      m_byCause[{row.code<Reason>(), Sources::fromBits(row.integer()), row.text()}];
                                  const auto exposure = row.code<Exposure>();
                                  const Currency currency = row.currency();
                                  const std::int64_t count = row.integer();
                                  const std::int64_t sum = row.integer();
                                  for (Sums* sums : {&cause, &m_all}) {
                                      sums->count += count;
                                      if (exposure != Exposure::None) {
                                          sums->stakes[currency][exposure] += sum;
                                      }
                                  }
                              });
    }

    Result<PoolSummary> finish() {
        PoolSummary summary{.count = m_all.count};
        RD_TRY(summary.stakes, totalsOf(m_all));
        for (auto& [cause, sums] : m_byCause) {
            summary.countByType.at(static_cast<std::size_t>(typeOf(cause.reason))) += sums.count;
            RD_TRY(auto stakes, totalsOf(sums));
            summary.causes.push_back({cause, sums.count, std::move(stakes)});
        }
        std::ranges::stable_sort(summary.causes, std::greater(), &CauseGroup::count);
        return summary;
    }

private:
    struct Sums {
        std::int64_t count = 0;
        std::map<Currency, std::map<Exposure, WideSum>> stakes;
    };

    static Result<std::vector<StakeTotal>> totalsOf(Sums& sums) {
        std::vector<StakeTotal> totals;
        for (auto& [currency, byExposure] : sums.stakes) {
            StakeTotal& total = totals.emplace_back(StakeTotal{currency});
            RD_TRY(total.longMinor, narrow(byExposure[Exposure::Long]));
            RD_TRY(total.shortMinor, narrow(byExposure[Exposure::Short]));
            RD_TRY(total.otherMinor, narrow(byExposure[Exposure::Other]));
        }
        return totals;
    }

    Sums m_all;
    std::map<Cause, Sums> m_byCause;
};

} // namespace

Result<std::vector<std::int64_t>> diffIds(Database& database, const DiffFilter& filter, DiffOrder order) {
    const Condition condition = conditionFor(filter, database.engine());
    return database.collect("SELECT id FROM diffs WHERE " + condition.sql + " ORDER BY " + orderClause(order),
                            condition.values, &Row::integer);
}

Result<std::vector<StoredDiff>> diffsById(Database& database, std::span<const std::int64_t> ids) {
    RD_TRY(const auto found, findDiffs(database, ids));
    return inOrderOf(ids, found);
}

Result<std::int64_t> countDiffs(Database& database, const DiffFilter& filter) {
    const Condition condition = conditionFor(filter, database.engine());
    return database.first("SELECT COUNT(*) FROM diffs WHERE " + condition.sql, condition.values, &Row::integer);
}

Result<std::vector<Day>> daysWithOpen(Database& database, std::int64_t feedId, Reason reason) {
    return database.collect(
        "SELECT DISTINCT run_day FROM diffs WHERE is_open = 1 AND feed_id = ? AND reason = ? ORDER BY run_day",
        {feedId, reason}, &Row::day);
}

Result<PoolSummary> summarise(Database& database, const DiffFilter& filter) {
    Summer summer;
    RD_CHECK(summer.add(database, conditionFor(filter, database.engine())));
    return summer.finish();
}

Result<PoolSummary> summarise(Database& database, std::span<const std::int64_t> ids) {
    Summer summer;
    RD_CHECK(inSlices(ids, [&](const std::string& list) { return summer.add(database, {.sql = "id IN " + list}); }));
    return summer.finish();
}

} // namespace recondesk::store
