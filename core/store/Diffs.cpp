#include "store/Diffs.h"

#include "domain/Vectors.h"
#include "store/DayCounts.h"

namespace recondesk::store {
namespace {

const std::string selectDiffs =
    "SELECT trade_no, refund_no, unkeyed, reason, side, amount_minor, currency, exposure, stake_minor, stake_currency, "
    "cause_detail, id, feed_id, run_day, status, version, raised_by_run, closed_by_run, superseded_by, key_hash, "
    "assignee_id, (SELECT name FROM users WHERE users.id = diffs.assignee_id), priority, due_at, escalated, looped, "
    "root_cause, fingerprint, raised_in_audit FROM diffs WHERE ";

Priority readPriority(Row& row) {
    const std::int64_t rank = row.integer();
    const bool known = rank >= 0 && rank < std::ssize(Codes<Priority>::all);
    return row.expect(known ? std::optional(static_cast<Priority>(rank)) : std::nullopt);
}

StoredDiff readDiff(Row& row) {
    // clang-format off
    return {{{row.text(), row.text(), row.text()}, row.code<Reason>(), Sources::fromBits(row.integer()),
             {row.integer(), row.currency()}, row.code<Exposure>(), {row.integer(), row.currency()}, row.text()},
            row.integer(), row.integer(), row.day(), row.code<DiffStatus>(), row.integer(), row.integer(),
            row.integer(), row.integer(), static_cast<std::uint64_t>(row.integer()),
            {row.integer(), row.text(), readPriority(row), row.integer(), row.flag(), row.flag(), row.text()},
            row.text(), row.integer()};
    // clang-format on
}

/// Unique among open diffs, once hashed. One column stands for these seven, which MySQL could not index.
ByteWriter identityOf(const StoredDiff& diff) {
    ByteWriter out;
    out.number(diff.feedId).text(diff.subject.tradeNo).text(diff.subject.refundNo).text(diff.subject.unkeyed);
    out.text(codeOf(diff.reason)).count(diff.side.bits()).number(diff.amount.minor).text(diff.amount.currency.code());
    return out;
}

Value escalateAt(const StoredDiff& diff) {
    if (!isOpen(diff.status)) {
        return {};
    }
    return nullIfZero(diff.ticket.escalated ? -1 : diff.status == DiffStatus::AwaitingApproval ? 0 : diff.ticket.due);
}

Result<> linkSuccessors(Database& database, std::span<const StoredDiff* const> diffs) {
    constexpr std::size_t slice = 200;
    for (; !diffs.empty(); diffs = diffs.subspan(std::min(slice, diffs.size()))) {
        std::string cases;
        std::vector<std::int64_t> ids;
        for (const StoredDiff* diff : diffs.first(std::min(slice, diffs.size()))) {
            ids.push_back(diff->id);
            cases += " WHEN " + std::to_string(diff->id) + " THEN " + std::to_string(diff->supersededBy);
        }
        RD_CHECK(database.executeIn("UPDATE diffs SET superseded_by = CASE id" + cases + " END WHERE id IN ", ids));
    }
    return {};
}

DiffLife lifeWhenRaised(const StoredDiff& diff) {
    return {diff.feedId, diff.day, diff.type(), diff.raisedIn};
}

Result<> recount(Database& database, const std::map<std::int64_t, DiffEdit>& edits) {
    DiffCounts changes;
    std::map<std::int64_t, std::int64_t> lastRuns;
    for (const auto& [id, edit] : edits) {
        const StoredDiff& diff = *edit.diff;
        DiffLife before = lifeWhenRaised(diff);
        // A loop is flagged in the very edit that takes the diff out of New.
        before.looped = diff.ticket.looped && edit.fromStatus != DiffStatus::New;
        DiffLife after = before;
        after.looped = diff.ticket.looped;
        after.autoFixed = diff.status == DiffStatus::AutoFixed;
        if (!isOpen(diff.status)) {
            if (!lastRuns.contains(diff.feedId)) {
                RD_TRY(lastRuns[diff.feedId], lastRunMoment(database, diff.feedId));
            }
            after.closedSince = lastRuns.at(diff.feedId);
        }
        if (isOpen(edit.fromStatus) && after != before) {
            --changes[before];
            ++changes[after];
        }
    }
    return addToCounts(database, changes);
}

} // namespace

Result<ById<StoredDiff>> findDiffs(Database& database, std::span<const std::int64_t> ids) {
    return database.collectIn(selectDiffs + "id IN ", ids, readDiff).transform(byId<StoredDiff>);
}

Result<std::vector<StoredDiff>> diffsOfOrders(Database& database, std::span<const std::uint64_t> keyHashes) {
    std::vector<std::int64_t> orders = eachOf(keyHashes, orderOf);
    sortUnique(orders);
    RD_TRY(auto diffs, database.collectIn(selectDiffs + "order_hash IN ", orders, readDiff));
    std::ranges::sort(diffs, {}, &StoredDiff::id);
    return diffs;
}

Result<std::vector<StoredDiff>> diffsAfter(Database& database, std::int64_t id, std::int64_t most) {
    return database.collect(selectDiffs + "id > ? ORDER BY id LIMIT " + std::to_string(most), {id}, readDiff);
}

Result<std::vector<StoredDiff>> overdueDiffs(Database& database, Instant now, std::int64_t most) {
    return database.collect(selectDiffs + "escalate_at BETWEEN 1 AND ? ORDER BY escalate_at LIMIT " +
                                std::to_string(most),
                            {now}, readDiff);
}

void RaisedDigest::add(const StoredDiff& diff, std::string_view stake, std::string_view fingerprint) {
    m_hash.add(identityOf(diff).number(diff.day.number).count(diff.keyHash).text(stake).text(fingerprint).bytes());
}

Result<> insertDiffs(Database& database, std::span<const StoredDiff> diffs) {
    DiffCounts raised;
    for (const StoredDiff& diff : diffs) {
        ++raised[lifeWhenRaised(diff)];
    }
    RD_CHECK(addToCounts(database, raised));
    return database.insert(
        "diffs (id, feed_id, run_day, key_hash, order_hash, trade_no, refund_no, unkeyed, diff_type, reason, side, "
        "amount_minor, currency, exposure, stake_minor, stake_currency, cause_detail, status, version, is_open, "
        "open_identity, fingerprint, raised_by_run, raised_in_audit, due_at, escalate_at)",
        diffs.size(), [&](std::size_t index) {
            const StoredDiff& diff = diffs[index];
            // clang-format off
            return Values{diff.id, diff.feedId, diff.day, diff.keyHash, orderOf(diff.keyHash), diff.subject.tradeNo,
                          diff.subject.refundNo, diff.subject.unkeyed, diff.type(), diff.reason, diff.side.bits(),
                          diff.amount.minor, diff.amount.currency, diff.exposure, diff.stake.minor, diff.stake.currency,
                          diff.causeDetail, diff.status, diff.version, true,
                          Sha256().add(identityOf(diff).bytes()).finish(), diff.fingerprint, diff.raisedByRun,
                          diff.raisedIn, diff.ticket.due, escalateAt(diff)};
            // clang-format on
        });
}

Result<> saveDiffs(Database& database, const std::map<std::int64_t, DiffEdit>& edits, Instant now,
                   std::int64_t moment) {
    // Diffs that change alike share a statement.
    std::map<std::pair<std::string, Values>, std::vector<std::int64_t>> alike;
    std::vector<const StoredDiff*> superseded;
    for (const auto& [id, edit] : edits) {
        const StoredDiff& diff = *edit.diff;
        const Ticket& ticket = diff.ticket;
        std::string more;
        Values values;
        if (edit.newEvidence) {
            more += "exposure = ?, stake_minor = ?, stake_currency = ?, cause_detail = ?, fingerprint = ?, ";
            values = {diff.exposure, diff.stake.minor, diff.stake.currency, diff.causeDetail, diff.fingerprint};
        }
        if (!isOpen(diff.status)) {
            more += "is_open = 0, open_identity = NULL, closed_at = ?, closed_in_audit = ?, closed_by_run = ?, ";
            values.insert(values.end(), {now, moment, nullIfZero(diff.closedByRun)});
        }
        values.insert(values.end(), {diff.status, diff.version, nullIfZero(ticket.assigneeId),
                                     static_cast<int>(ticket.priority), ticket.due, escalateAt(diff), ticket.escalated,
                                     ticket.looped, ticket.rootCause, edit.fromStatus, edit.fromVersion});
        alike[{std::move(more), std::move(values)}].push_back(id);
        if (diff.supersededBy != 0) {
            superseded.push_back(&diff);
        }
    }
    for (const auto& [change, ids] : alike) {
        RD_CHECK(database.changeEach("UPDATE diffs SET " + change.first +
                                         "status = ?, version = ?, assignee_id = ?, priority = ?, due_at = ?, "
                                         "escalate_at = ?, escalated = ?, looped = ?, root_cause = ? "
                                         "WHERE status = ? AND version = ? AND id IN ",
                                     ids, change.second));
    }
    RD_CHECK(recount(database, edits));
    return linkSuccessors(database, superseded);
}

Result<std::vector<std::int64_t>> diffsOutside(Database& database, std::int64_t lastId) {
    return database.collect("SELECT id FROM diffs WHERE id < 1 OR id > ? LIMIT 1", {lastId}, &Row::integer);
}

Result<std::vector<std::int64_t>> misfiledDiffs(Database& database) {
    EnumSet<DiffStatus> open;
    for (auto status = DiffStatus::New; isOpen(status);
         status = static_cast<DiffStatus>(static_cast<int>(status) + 1)) {
        open.insert(status);
    }
    Condition opened;
    opened.addAnyOf("status", open);
    RD_TRY(auto misfiled, database.collect("SELECT id FROM diffs WHERE is_open <> CASE WHEN " + opened.sql +
                                               " THEN 1 ELSE 0 END ORDER BY id LIMIT 1",
                                           {}, &Row::integer));
    RD_TRY(const auto miscount, misfiled.empty() ? firstMiscount(database) : std::nullopt);
    if (!miscount) {
        return misfiled;
    }
    return database.collect("SELECT MIN(id) FROM diffs WHERE feed_id = ? AND run_day = ? AND diff_type = ?",
                            {miscount->feedId, miscount->day, miscount->type}, &Row::integer);
}

} // namespace recondesk::store
