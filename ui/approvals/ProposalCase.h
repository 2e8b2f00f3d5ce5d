#pragma once

#include "workflow/Browse.h"

namespace recondesk::ui {

/// A proposal, with all that is needed to decide on it.
struct ProposalCase {
    Proposal proposal;
    std::optional<workflow::DiffDetail> detail; ///< Of the diff that it was drafted for, if it has one.
    std::vector<StoredDiff> alsoCloses;

    static Result<ProposalCase> load(workflow::Session& session, std::int64_t id);

    /// The proposal that has since been made for the same diff, or null.
    const Proposal* successor() const;
    /// The one that it amends, if a supervisor rejected that; or null.
    const Proposal* rejectedBefore() const;
};

} // namespace recondesk::ui
