#include "workflow/Act.h"

#include "domain/Vectors.h"
#include "store/Requests.h"
#include "workflow/Names.h"

#include <ranges>
#include <utility>

namespace recondesk::store {

template <>
struct Fields<Error> {
    static auto of(auto& error) { return std::tie(error.code, error.details, error.file); }
};
template <>
struct Fields<workflow::Outcome> {
    static auto of(auto& outcome) { return std::tie(outcome.id, outcome.proposalId, outcome.error); }
};

} // namespace recondesk::store

namespace recondesk::workflow {
namespace {

FieldValues decisionValues(const Proposal& proposal) {
    return {{"status", std::string(codeOf(proposal.status))},
            {"approvals", std::to_string(proposal.approvals.size()) + '/' + std::to_string(proposal.approvalsNeeded)}};
}

template <typename Item>
std::vector<std::int64_t> notIn(const store::ById<Item>& known, std::span<const std::int64_t> ids) {
    std::vector<std::int64_t> others;
    std::ranges::copy_if(ids, std::back_inserter(others), [&](std::int64_t id) { return !known.contains(id); });
    sortUnique(others);
    return others;
}

} // namespace

Act::Act(Session& session, store::AuditLog log, std::string note)
    : m_session(session), m_log(std::move(log)), m_note(std::move(note)), m_now(session.now()) {}

Result<Outcomes> Act::perform(Session& session, const Terms& terms, const std::function<Result<Outcomes>(Act&)>& work) {
    store::Database& database = session.database();
    RD_TRY(const std::string note, cleanNote(terms.request.note));
    const std::string& id = terms.request.id;
    const std::string asked = store::packed(session.user().id, note, terms.asked);
    Outcomes outcomes;
    RD_CHECK(database.transaction([&]() -> Result<> {
        RD_TRY(store::AuditLog log, store::AuditLog::open(database));
        RD_TRY(const auto answer, id.empty() ? std::nullopt : store::answerTo(database, id, asked));
        if (answer) {
            const auto first = store::unpacked<Outcomes>(*answer);
            outcomes = first.value_or(Outcomes());
            return first ? Result<>() : fail(ErrorCode::StoredDataDamaged, {"a request"});
        }
        Act act(session, std::move(log), note);
        RD_CHECK(act.reload());
        RD_CHECK(terms.role ? requireRole(act.user(), *terms.role) : Result<>());
        RD_TRY(outcomes, work(act));
        RD_CHECK(act.flush());
        return id.empty() ? Result<>() : store::insertAnswer(database, id, asked, store::packed(outcomes));
    }));
    return outcomes;
}

Result<std::int64_t> Act::performOne(Session& session, const Terms& terms,
                                     const std::function<Result<std::int64_t>(Act&)>& work) {
    return only(perform(session, terms, [&](Act& act) {
        return work(act).transform([](std::int64_t id) { return Outcomes{{.proposalId = id}}; });
    }));
}

Result<> Act::reload() {
    RD_TRY(m_logins, store::logins(database()));
    RD_TRY(m_user, login(m_session.user().id).transform(partOf(&store::Login::user)));
    RD_TRY(m_settings, store::loadSettings(database()));
    RD_TRY(m_calendar, Calendar::inZone(m_settings.policy.hours.timeZone));
    m_deadlines = Deadlines::from(m_now, m_settings.policy, *m_calendar);
    return {};
}

Result<store::Login> Act::login(std::int64_t userId) const {
    const auto found = std::ranges::find(m_logins, userId, [](const store::Login& each) { return each.user.id; });
    return found != m_logins.end() ? Result<store::Login>(*found)
                                   : fail(ErrorCode::UnknownUser, {std::to_string(userId)});
}

std::int64_t Act::supervisors(std::int64_t butUserId) const {
    return std::ranges::count_if(m_logins, [&](const store::Login& each) {
        return each.user.id != butUserId && each.user.mayActAs(Role::Supervisor);
    });
}

std::int64_t Act::log(AuditRow row) {
    row.time = m_now;
    if (row.rule.empty()) {
        row.userName = m_user.name;
        row.why = m_note;
    }
    return m_log.add(row);
}

Failure Act::overtaken(AuditObject object, std::int64_t id) {
    auto rows = m_log.flush().and_then([&] { return store::auditOf(database(), object, {&id, 1}); });
    if (!rows) {
        return Failure(std::move(rows.error()));
    }
    for (const AuditRow& row : std::views::reverse(*rows)) {
        if (!row.after(object == AuditObject::Diff ? "version" : "status").empty()) {
            return fail(ErrorCode::Overtaken,
                        {row.userName, std::string(codeOf(row.action)), m_calendar->localText(row.time)});
        }
    }
    return fail(ErrorCode::NotFound);
}

Result<> Act::loadDiffs(std::span<const std::int64_t> ids) {
    RD_TRY(auto found, store::findDiffs(database(), notIn(m_diffs, ids)));
    m_diffs.merge(found);
    return {};
}

void Act::edit(StoredDiff after, AuditRow row) {
    StoredDiff& diff = m_diffs.at(after.id);
    store::DiffEdit& edit = m_diffEdits.try_emplace(diff.id, diff.status, diff.version).first->second;
    const bool newEvidence = after.fingerprint != diff.fingerprint;
    const bool moved = newEvidence || after.status != diff.status || after.ticket.assigneeId != diff.ticket.assigneeId;
    after.version = diff.version + (moved ? 1 : 0);
    append(row.changes, changesBetween(ticketValues(diff), ticketValues(after)));
    if (newEvidence) {
        row.changes.push_back({"evidence", diff.fingerprint, after.fingerprint});
        row.changes.push_back({"stake", stakeText(diff), stakeText(after)});
    }
    logOn(diff, std::move(row));
    edit.newEvidence = edit.newEvidence || newEvidence;
    edit.diff = &(diff = std::move(after));
}

void Act::logOn(const StoredDiff& diff, AuditRow row) {
    row.object = AuditObject::Diff;
    row.objectId = diff.id;
    row.label = diff.subject.tradeNo;
    log(std::move(row));
}

Result<> Act::loadProposals(std::span<const std::int64_t> ids) {
    RD_TRY(auto found, store::findProposals(database(), notIn(m_proposals, ids)));
    std::vector<std::int64_t> diffIds;
    for (const auto& [id, proposal] : found) {
        append(diffIds, proposal.draft.diffIds);
    }
    m_proposals.merge(found);
    return loadDiffs(diffIds);
}

void Act::edit(Proposal after, AuditRow row) {
    Proposal& proposal = m_proposals.at(after.id);
    m_proposalEdits.try_emplace(proposal.id, proposal.version, proposal.approvals.size(), &proposal);
    append(row.changes, changesBetween(decisionValues(proposal), decisionValues(after)));
    after.version = proposal.version + (row.changes.empty() ? 0 : 1);
    logOn(proposal, std::move(row));
    proposal = std::move(after);
}

void Act::logOn(const Proposal& proposal, AuditRow row) {
    row.object = AuditObject::Proposal;
    row.objectId = proposal.id;
    row.label = proposal.label;
    log(std::move(row));
}

Result<> Act::flush() {
    RD_CHECK(store::saveDiffs(database(), std::exchange(m_diffEdits, {}), m_now, m_moment));
    RD_CHECK(store::saveProposals(database(), std::exchange(m_proposalEdits, {})));
    return m_log.flush();
}

Result<Outcomes> forEachItem(std::span<const std::int64_t> ids,
                             const std::function<Result<std::int64_t>(std::size_t)>& step) {
    Outcomes outcomes;
    for (const std::int64_t id : ids) {
        auto done = step(outcomes.size());
        if (!done && (done.error().code == ErrorCode::Database || done.error().code == ErrorCode::Conflict)) {
            return Failure(std::move(done.error()));
        }
        outcomes.push_back(done ? Outcome{id, *done} : Outcome{id, 0, std::move(done.error())});
    }
    return outcomes;
}

} // namespace recondesk::workflow
