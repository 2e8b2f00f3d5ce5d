#pragma once

#include "workflow/Tickets.h"

#include <QString>

namespace recondesk::ui {

/// What an action is about to be done to, as the person is shown it first.
struct Preview {
    using Ids = std::vector<std::int64_t>;
    using Load = Result<Preview> (*)(workflow::Session&, const Ids&);

    std::vector<workflow::Target> targets; ///< With their versions, so that a later change is not acted on unseen.
    std::vector<QString> labels;           ///< One for each target.
    QString heading;                       ///< How many they are, or which one it is.
    QString sums;

    static Result<Preview> ofDiffs(workflow::Session& session, const Ids& ids);
    static Result<Preview> ofProposals(workflow::Session& session, const Ids& ids);
};

/// What is done to them. It runs on a worker.
using Action = std::function<Result<workflow::Outcomes>(workflow::Session&, workflow::Targets)>;

/// For an action that only a diff's holder may take: it claims the diffs that nobody holds, and goes on with all that
/// are then this person's.
Action afterClaiming(Action action);

} // namespace recondesk::ui
