#include "store/Proposals.h"

#include "domain/Vectors.h"
#include "store/Deliveries.h"
#include "store/DraftFields.h"
#include "store/Journal.h"

namespace recondesk::store {
namespace {

SubjectKey keyOf(const std::string& kind, const std::string& bytes) {
    constexpr std::size_t digits = 15;
    return std::stoll(Sha256().add(kind).add(bytes).finish().substr(0, digits), nullptr, 16);
}

const std::string joined =
    " FROM proposals p LEFT JOIN vouchers v ON v.id = p.id LEFT JOIN outbox o ON o.proposal_id = p.id ";

const std::string selectProposals =
    "SELECT p.id, p.status, p.version, p.draft, p.label, p.root_cause, p.proposer_id, "
    "(SELECT name FROM users WHERE id = p.proposer_id), p.proposed_at, p.note, p.approvals_needed, p.due_at, "
    "p.escalated, p.attachments, p.ended_by, (SELECT name FROM users WHERE id = p.ended_by), p.ended_at, p.end_note, "
    "(SELECT cancelled_by FROM cancellations WHERE voucher_id = p.id), o.handover_id, o.delivery_key, v.voucher_no, "
    "v.voucher_date" +
    joined + "WHERE p.id IN ";

Decision readDecision(Row& row) {
    return {row.integer(), row.text(), row.integer(), row.text()};
}

Proposal readProposal(Row& row) {
    Proposal proposal{.id = row.integer(),
                      .status = row.code<ProposalStatus>(),
                      .version = row.integer(),
                      .draft = row.expect(unpacked<Draft>(row.blob())),
                      .label = row.text(),
                      .rootCause = row.text(),
                      .proposed = readDecision(row),
                      .approvalsNeeded = static_cast<int>(row.integer()),
                      .due = row.integer(),
                      .escalated = row.flag(),
                      .attachments = static_cast<int>(row.integer())};
    if (Decision ended = readDecision(row); ended.time != 0) {
        proposal.ended = std::move(ended);
    }
    proposal.cancelledBy = row.integer();
    proposal.handoverId = row.integer();
    proposal.deliveryKey = row.text();
    proposal.number = row.text();
    proposal.date = proposal.posted() ? row.day() : Day();
    return proposal;
}

Result<> addJournal(Database& database, ById<Proposal>& proposals) {
    std::vector<std::int64_t> posted;
    for (auto& [id, proposal] : proposals) {
        if (proposal.posted()) {
            posted.push_back(id);
            proposal.draft.corrections.clear();
        }
    }
    RD_TRY(auto entries, entriesOf(database, posted));
    RD_TRY(auto corrections, correctionsOfVouchers(database, posted));
    for (const std::int64_t id : posted) {
        proposals.at(id).draft.entries = std::move(entries[id]);
    }
    for (Correction& correction : corrections) {
        Proposal& voucher = proposals.at(correction.voucherId);
        voucher.seenInLedger = voucher.seenInLedger || correction.sight != LedgerSight::Unseen;
        voucher.draft.corrections.push_back(std::move(correction));
    }
    return {};
}

} // namespace

SubjectKey tradeKey(std::int64_t feedId, const Subject& subject) {
    return keyOf("trade", packed(feedId, subject));
}

SubjectKey settingKey(const std::string& path) {
    return keyOf("setting", path);
}

SubjectKey userKey(std::int64_t userId) {
    return keyOf("user", packed(userId));
}

std::vector<SubjectKey> subjectsOf(const Draft& draft) {
    if (draft.userId != 0) {
        return {userKey(draft.userId)};
    }
    auto keys = eachOf(draft.changes, [](const FieldChange& change) { return settingKey(change.field); });
    append(keys, eachOf(draft.corrections, [](const Correction& part) { return tradeKey(part.feedId, part.subject); }));
    if (draft.feedId != 0) {
        keys.push_back(tradeKey(draft.feedId, draft.subject));
    }
    sortUnique(keys);
    return keys;
}

Result<std::vector<SubjectUse>> usesOf(Database& database, std::span<const SubjectKey> keys) {
    RD_TRY(auto uses,
           database.collectIn("SELECT subject_key, proposal_id, live_key FROM proposal_subjects WHERE subject_key IN ",
                              keys, [](Row& row) { return SubjectUse{row.integer(), row.integer(), row.flag()}; }));
    std::ranges::sort(uses, {}, &SubjectUse::proposalId);
    return uses;
}

Result<std::map<SubjectKey, std::int64_t>> liveSubjects(Database& database) {
    std::map<SubjectKey, std::int64_t> live;
    RD_CHECK(database.query("SELECT live_key, proposal_id FROM proposal_subjects WHERE live_key >= 0", {},
                            [&](Row& row) { live.insert(std::pair{row.integer(), row.integer()}); }));
    return live;
}

Result<> insertProposals(Database& database, std::span<const Proposal> proposals) {
    std::vector<Values> subjects;
    RD_CHECK(database.insert(
        "proposals (id, kind, status, version, feed_id, label, root_cause, proposer_id, proposed_at, note, "
        "approvals_needed, due_at, escalated, attachments, draft)",
        proposals.size(), [&](std::size_t index) {
            const Proposal& made = proposals[index];
            for (const SubjectKey key : subjectsOf(made.draft)) {
                subjects.push_back({made.id, key, key});
            }
            // clang-format off
            return Values{made.id, made.draft.kind, made.status, made.version, made.draft.feedId, made.label,
                          made.rootCause, made.proposed.userId, made.proposed.time, made.proposed.note,
                          made.approvalsNeeded, made.due, made.escalated, made.attachments, Blob{packed(made.draft)}};
            // clang-format on
        }));
    return database.insertAll("proposal_subjects (proposal_id, subject_key, live_key)", std::move(subjects));
}

Result<> keepPasswordHash(Database& database, std::int64_t proposalId, const std::string& hash) {
    return database.changeEach("UPDATE proposals SET password_hash = ? WHERE id IN ", {&proposalId, 1}, {hash});
}

Result<std::string> passwordHashOf(Database& database, std::int64_t proposalId) {
    return database.first("SELECT password_hash FROM proposals WHERE id = ?", {proposalId}, &Row::text);
}

Result<> saveProposals(Database& database, const std::map<std::int64_t, ProposalEdit>& edits) {
    std::map<Values, std::vector<std::int64_t>> alike;
    std::vector<std::int64_t> decided;
    std::vector<Values> approvals;
    for (const auto& [id, edit] : edits) {
        const Proposal& proposal = *edit.proposal;
        const Decision ended = proposal.ended.value_or(Decision());
        alike[{proposal.status, proposal.version, proposal.approvalsNeeded, proposal.escalated,
               nullIfZero(ended.userId), nullIfZero(ended.time), ended.note, edit.fromVersion}]
            .push_back(id);
        for (const Decision& approval : std::span(proposal.approvals).subspan(edit.fromApprovals)) {
            approvals.push_back({id, approval.userId, approval.time, approval.note});
        }
        if (proposal.status != ProposalStatus::Pending) {
            decided.push_back(id);
        }
    }
    for (const auto& [values, ids] : alike) {
        // Given a plain "status =", SQLite would walk every pending proposal in place of these.
        RD_CHECK(database.changeEach(
            "UPDATE proposals SET status = ?, version = ?, approvals_needed = ?, escalated = ?, ended_by = ?, "
            "ended_at = ?, end_note = ? WHERE NOT (status <> 'pending') AND version = ? AND id IN ",
            ids, values));
    }
    RD_CHECK(database.executeIn("UPDATE proposal_subjects SET live_key = NULL WHERE proposal_id IN ", decided));
    RD_CHECK(
        database.executeIn("UPDATE proposals SET password_hash = NULL WHERE kind = 'password' AND id IN ", decided));
    return database.insertAll("approvals (proposal_id, user_id, approved_at, note)", std::move(approvals));
}

Result<ById<Proposal>> findProposals(Database& database, std::span<const std::int64_t> ids) {
    RD_TRY(auto proposals, database.collectIn(selectProposals, ids, readProposal).transform(byId<Proposal>));
    RD_CHECK(database.queryIn("SELECT a.proposal_id, a.user_id, u.name, a.approved_at, a.note FROM approvals a "
                              "JOIN users u ON u.id = a.user_id WHERE a.proposal_id IN ",
                              eachOf(proposals, [](const auto& each) { return each.first; }), [&](Row& row) {
                                  std::vector<Decision>& approvals = proposals.at(row.integer()).approvals;
                                  approvals.push_back(readDecision(row));
                                  std::ranges::stable_sort(approvals, {}, &Decision::time);
                              }));
    RD_CHECK(addJournal(database, proposals));
    return proposals;
}

Result<std::vector<Proposal>> proposalsById(Database& database, std::span<const std::int64_t> ids) {
    RD_TRY(const auto found, findProposals(database, ids));
    return inOrderOf(ids, found);
}

Result<std::vector<std::int64_t>> proposalIds(Database& database, const ProposalFilter& filter, ProposalOrder order) {
    Condition condition;
    condition.addAnyOf("p.status", filter.statuses);
    condition.addAnyOf("p.kind", filter.kinds);
    if (filter.feedId) {
        condition.add("p.feed_id = ?", {*filter.feedId});
    }
    if (filter.proposerId) {
        condition.add("p.proposer_id = ?", {*filter.proposerId});
    }
    if (filter.inOutbox) {
        condition.add(std::string(isWaiting));
    }
    if (filter.handoverId) {
        condition.add("o.handover_id = ?", {*filter.handoverId});
    }
    if (!filter.period.empty()) {
        condition.add("v.in_period = ?", {filter.period});
    }
    if (!filter.text.empty()) {
        condition.add('(' + isLike("p.label", database.engine()) + " OR " + isLike("v.voucher_no", database.engine()) +
                          ')',
                      Values(2, containing(filter.text)));
    }
    constexpr std::array clauses{"p.id", "p.id DESC", "(v.id IS NULL), v.in_period, v.sequence_no, p.id",
                                 "(v.id IS NULL) DESC, v.in_period DESC, v.sequence_no DESC, p.id DESC"};
    return database.collect("SELECT p.id" + joined + "WHERE " + condition.sql + " ORDER BY " +
                                clauses.at(static_cast<std::size_t>(order)),
                            condition.values, &Row::integer);
}

Result<std::vector<std::int64_t>> overdueProposals(Database& database, Instant now, std::int64_t most) {
    return database.collect("SELECT id FROM proposals WHERE status = 'pending' AND due_at BETWEEN 1 AND ? AND "
                            "escalated = 0 ORDER BY due_at LIMIT " +
                                std::to_string(most),
                            {now}, &Row::integer);
}

Result<std::int64_t> countAwaiting(Database& database, std::int64_t userId) {
    return database.first(
        "SELECT COUNT(*) FROM proposals p WHERE status = 'pending' AND proposer_id <> ? AND NOT EXISTS "
        "(SELECT 1 FROM approvals WHERE proposal_id = p.id AND user_id = ?)",
        {userId, userId}, &Row::integer);
}

} // namespace recondesk::store
