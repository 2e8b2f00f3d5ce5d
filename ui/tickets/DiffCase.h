#pragma once

#include "workflow/Browse.h"

namespace recondesk::ui {

/// A status word that a run could not read, and how far its mapping has come.
struct StrangeWord {
    enum Step : std::uint8_t { Unmapped, Proposed, Mapped };

    Step step = Unmapped;
    Source source{};
    std::string word;
    std::int64_t proposalId = 0; ///< While it is proposed.
};

/// A diff, with what decides which ways forward are offered.
struct DiffCase : workflow::DiffDetail {
    bool fixable = false;
    std::optional<StrangeWord> strangeWord; ///< Of its trade's, the one that has come least far.

    static Result<DiffCase> load(workflow::Session& session, std::int64_t id);
};

/// The newest proposal that was made to close this very diff, or null.
const Proposal* lastProposal(const workflow::DiffDetail& detail);
/// The same, if it was a fix that was rejected or withdrawn and the diff is waiting for another.
const Proposal* proposalToAmend(const workflow::DiffDetail& detail);

} // namespace recondesk::ui
