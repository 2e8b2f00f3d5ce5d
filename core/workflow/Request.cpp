#include "workflow/Request.h"

namespace recondesk::workflow {

Result<std::int64_t> only(Result<Outcomes> outcomes) {
    RD_TRY(const Outcomes all, std::move(outcomes));
    const Outcome& outcome = all.at(0);
    return outcome.error ? Result<std::int64_t>(Failure(*outcome.error)) : outcome.proposalId;
}

} // namespace recondesk::workflow
