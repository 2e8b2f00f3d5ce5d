#include "workflow/Submitter.h"

#include "accounting/Drafter.h"
#include "domain/Vectors.h"
#include "store/Schema.h"
#include "workflow/Ending.h"
#include "workflow/Holding.h"

namespace recondesk::workflow {

Result<> Submitter::prepare(std::span<const Draft* const> drafts) {
    store::Database& database = m_act.database();
    std::vector<store::SubjectKey> keys;
    std::vector<std::int64_t> diffIds;
    for (const Draft* draft : drafts) {
        append(keys, store::subjectsOf(*draft));
        append(diffIds, draft->diffIds);
    }
    sortUnique(diffIds);
    RD_TRY(const auto uses, store::usesOf(database, keys));
    for (const store::SubjectUse& use : uses) {
        m_lastUses[use.key] = use;
    }
    RD_TRY(m_earlier,
           store::findProposals(database, eachOf(m_lastUses, [](const auto& use) { return use.second.proposalId; })));
    RD_TRY(m_attachments, store::countActions(database, AuditAction::Attached, diffIds));
    RD_TRY(m_nextId, store::takeIds(database, "proposals", 0));
    return m_act.loadDiffs(diffIds);
}

Result<int> Submitter::approvalsFor(const Draft& draft) const {
    RD_TRY(const int needed, accounting::approvalsNeeded(draft, m_act.settings().policy));
    // One approval can wait for a first supervisor to be named. Two from people who do not exist would never come.
    if (needed > 1 && m_act.supervisors(m_act.user().id) < needed) {
        return fail(ErrorCode::TooFewSupervisors, {std::to_string(needed)});
    }
    return needed;
}

/// An amendment has the proposal that it replaces as its "before".
FieldChanges Submitter::changesOf(const Proposal& proposal) const {
    const Draft& draft = proposal.draft;
    const Proposal none;
    const Proposal* amended = &none;
    if (const auto use = m_lastUses.find(store::tradeKey(draft.feedId, draft.subject)); use != m_lastUses.end()) {
        const Proposal& last = m_earlier.at(use->second.proposalId);
        amended = last.status != ProposalStatus::Approved ? &last : amended;
    }
    const auto valuesOf = [&](const Proposal& each) {
        return &each == &none
                   ? FieldValues()
                   : FieldValues{{"kind", std::string(codeOf(each.draft.kind))}, {"root_cause", each.rootCause}};
    };
    FieldChanges changes = changesBetween(valuesOf(*amended), valuesOf(proposal));
    changes.push_back({"status", "", std::string(codeOf(proposal.status))});
    append(changes, lineChanges(amended->draft.entries, draft.entries));
    append(changes, draft.changes);
    return changes;
}

Result<std::int64_t> Submitter::submit(Draft draft, std::string label) {
    if (const auto covered = m_coveredBy.find(draft.diffIds.empty() ? 0 : draft.diffIds.front());
        covered != m_coveredBy.end()) {
        return covered->second;
    }
    const auto keys = store::subjectsOf(draft);
    for (const store::SubjectKey key : keys) {
        if (const auto use = m_lastUses.find(key); use != m_lastUses.end() && use->second.live) {
            return fail(ErrorCode::AwaitsApproval);
        }
    }
    for (const std::int64_t id : draft.diffIds) {
        RD_CHECK(checkNotOthers(m_act, m_act.diff(id)));
    }
    RD_TRY(const int needed, approvalsFor(draft));

    Proposal& proposal = m_made.emplace_back(Proposal{.id = m_nextId++,
                                                      .draft = std::move(draft),
                                                      .label = std::move(label),
                                                      .rootCause = m_cause,
                                                      .proposed = m_act.decision(),
                                                      .approvalsNeeded = needed,
                                                      .due = m_act.deadlines().approval});
    for (const std::int64_t id : proposal.draft.diffIds) {
        giveTo(m_act, m_act.diff(id), m_act.user(), AuditAction::Claimed);
    }
    m_act.logOn(proposal, {.action = AuditAction::Proposed, .changes = changesOf(proposal)});
    for (const std::int64_t id : proposal.draft.diffIds) {
        StoredDiff diff = m_act.diff(id);
        diff.status = DiffStatus::AwaitingApproval;
        diff.ticket.rootCause = m_cause;
        m_act.edit(std::move(diff), citing(proposal, {.action = AuditAction::Proposed}));
        proposal.attachments += m_attachments[id];
        m_coveredBy[id] = proposal.id;
    }
    for (const store::SubjectKey key : keys) {
        m_lastUses[key] = {key, proposal.id, true};
    }
    return proposal.id;
}

Result<> Submitter::finish() {
    RD_CHECK(store::takeIds(m_act.database(), "proposals", std::ssize(m_made)));
    return store::insertProposals(m_act.database(), m_made);
}

Result<std::int64_t> submitOne(Act& act, Draft draft, std::string label) {
    Submitter submitter(act, "");
    RD_CHECK(submitter.prepare(std::array<const Draft*, 1>{&draft}));
    RD_TRY(const std::int64_t id, submitter.submit(std::move(draft), std::move(label)));
    RD_CHECK(submitter.finish());
    return id;
}

} // namespace recondesk::workflow
