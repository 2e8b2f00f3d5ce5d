#include "Commands.h"
#include "workflow/Books.h"
#include "workflow/Browse.h"
#include "workflow/Deciding.h"
#include "workflow/Proposing.h"
#include "workflow/Users.h"

namespace recondesk::cli {
namespace {

using workflow::Outcomes;

std::vector<workflow::Target> targetsOf(const Arguments& arguments) {
    return eachOf(arguments.ids, [](std::int64_t id) { return workflow::Target{id}; });
}

/// Takes the refused items out, and tells of each.
ExitStatus tellRefusals(Outcomes& outcomes, const char* noun) {
    ExitStatus status = ExitStatus::Done;
    for (const auto& [id, proposalId, error] : outcomes) {
        status = error ? std::max(status, complain(*error, noun + (' ' + std::to_string(id)) + ": ")) : status;
    }
    std::erase_if(outcomes, [](const workflow::Outcome& outcome) { return outcome.error.has_value(); });
    return status;
}

Outcome printDiffs(Session& session, Result<Outcomes> result, Output& output) {
    RD_TRY(Outcomes outcomes, std::move(result));
    const ExitStatus status = tellRefusals(outcomes, "diff");
    RD_TRY(const auto changed, workflow::diffsById(session, eachOf(outcomes, &workflow::Outcome::id)));
    for (std::size_t index = 0; const StoredDiff& diff : changed) {
        const std::int64_t proposalId = outcomes[index++].proposalId;
        output.row({{"id", diff.id},
                    {"trade_no", diff.subject.tradeNo},
                    {"status", codeOf(diff.status)},
                    {"assignee", diff.ticket.assigneeName},
                    {"priority", codeOf(diff.ticket.priority)},
                    proposalId == 0 ? Field{"proposal"} : Field{"proposal", proposalId}});
    }
    return status;
}

Result<> printProposals(Session& session, std::span<const std::int64_t> ids, Output& output) {
    RD_TRY(const auto changed, workflow::proposalsById(session, ids));
    for (const Proposal& proposal : changed) {
        output.row({{"id", proposal.id},
                    {"kind", codeOf(proposal.draft.kind)},
                    {"trade_no", proposal.draft.subject.tradeNo},
                    {"status", statusOf(proposal)},
                    {"approvals", std::ssize(proposal.approvals)},
                    {"approvals_needed", std::int64_t{proposal.approvalsNeeded}},
                    proposal.posted() ? Field{"number", proposal.number} : Field{"number"}});
    }
    return {};
}

Outcome printDecided(Session& session, Result<Outcomes> result, Output& output) {
    RD_TRY(Outcomes outcomes, std::move(result));
    const ExitStatus status = tellRefusals(outcomes, "proposal");
    return printProposals(session, eachOf(outcomes, &workflow::Outcome::id), output).transform([&] { return status; });
}

Outcome printProposed(Session& session, Result<std::int64_t> result, Output& output) {
    RD_TRY(const std::int64_t id, std::move(result));
    return printProposals(session, {&id, 1}, output).transform([] { return ExitStatus::Done; });
}

} // namespace

Outcome claim(Session& session, const Arguments& arguments, Output& output) {
    return printDiffs(session, workflow::claim(session, targetsOf(arguments), arguments.request), output);
}

Outcome assign(Session& session, const Arguments& arguments, Output& output) {
    RD_TRY(const User user, workflow::userNamed(session, arguments.name));
    return printDiffs(session, workflow::assign(session, targetsOf(arguments), user.id, arguments.request), output);
}

Outcome handBack(Session& session, const Arguments& arguments, Output& output) {
    return printDiffs(session, workflow::handBack(session, targetsOf(arguments), arguments.request), output);
}

Outcome prioritise(Session& session, const Arguments& arguments, Output& output) {
    return printDiffs(
        session, workflow::prioritise(session, targetsOf(arguments), arguments.priority, arguments.request), output);
}

Outcome addNote(Session& session, const Arguments& arguments, Output& output) {
    return printDiffs(session, workflow::addNote(session, targetsOf(arguments), arguments.request), output);
}

Outcome attach(Session& session, const Arguments& arguments, Output& output) {
    RD_CHECK(workflow::attach(session, arguments.id, arguments.file, arguments.request));
    return printDiffs(session, Outcomes{{arguments.id}}, output);
}

Outcome propose(Session& session, const Arguments& arguments, Output& output) {
    RD_TRY(Outcomes outcomes,
           workflow::propose(session, targetsOf(arguments), arguments.fix, arguments.cause, arguments.request));
    const ExitStatus status = tellRefusals(outcomes, "diff");
    auto ids = eachOf(outcomes, &workflow::Outcome::proposalId);
    sortUnique(ids);
    return printProposals(session, ids, output).transform([&] { return status; });
}

Outcome closeDiffs(Session& session, const Arguments& arguments, Output& output) {
    return printDiffs(session, workflow::closeDiffs(session, targetsOf(arguments), arguments.cause, arguments.request),
                      output);
}

Outcome approve(Session& session, const Arguments& arguments, Output& output) {
    return printDecided(session, workflow::approve(session, arguments.ids, arguments.request), output);
}

Outcome reject(Session& session, const Arguments& arguments, Output& output) {
    return printDecided(session, workflow::reject(session, arguments.ids, arguments.request), output);
}

Outcome withdraw(Session& session, const Arguments& arguments, Output& output) {
    return printDecided(session, workflow::withdraw(session, arguments.ids, arguments.request), output);
}

Outcome cancel(Session& session, const Arguments& arguments, Output& output) {
    return printProposed(session, workflow::proposeCancellation(session, arguments.id, arguments.request), output);
}

Outcome clear(Session& session, const Arguments& arguments, Output& output) {
    return printProposed(session, workflow::proposeClearing(session, arguments.ids, arguments.name, arguments.request),
                         output);
}

} // namespace recondesk::cli
