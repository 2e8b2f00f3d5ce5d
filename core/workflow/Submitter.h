#pragma once

#include "workflow/Act.h"

namespace recondesk::workflow {

/// Turns drafts into pending proposals.
class Submitter {
public:
    Submitter(Act& act, std::string cause) : m_act(act), m_cause(std::move(cause)) {}

    /// Reads at once all that submitting these needs.
    Result<> prepare(std::span<const Draft* const> drafts);
    /// Gives the proposal's id. For a diff that an earlier draft of this act has covered, it gives that one's.
    Result<std::int64_t> submit(Draft draft, std::string label);
    Result<> finish();

private:
    Result<int> approvalsFor(const Draft& draft) const;
    FieldChanges changesOf(const Proposal& proposal) const;

    Act& m_act;
    std::string m_cause;
    std::int64_t m_nextId = 0;
    std::map<store::SubjectKey, store::SubjectUse> m_lastUses;
    store::ById<Proposal> m_earlier;
    std::map<std::int64_t, int> m_attachments;
    std::map<std::int64_t, std::int64_t> m_coveredBy;
    std::vector<Proposal> m_made;
};

Result<std::int64_t> submitOne(Act& act, Draft draft, std::string label);

} // namespace recondesk::workflow
