#pragma once

#include "support/Workspace.h"
#include "workflow/Books.h"
#include "workflow/Deciding.h"
#include "workflow/Proposing.h"
#include "workflow/Trail.h"

namespace recondesk::test {

/// A workspace whose admin, `session`, works tickets, and whose supervisor is `boss`.
/// It must pass `verify` when the test ends.
class Office : public OnEachDatabase {
protected:
    void SetUp() override;
    void TearDown() override;

    /// Adds a user and signs them in. `boss` approves what needs it.
    workflow::Session hire(const std::string& name, Roles roles);
    /// The trade's first open diff.
    StoredDiff diffOf(const std::string& tradeNo);
    StoredDiff diffById(std::int64_t id);
    /// Claims the diff and proposes its fix. Gives the proposal's id.
    std::int64_t proposeFix(std::int64_t diffId, const FixOptions& options = {});
    Proposal approved(std::int64_t proposalId);
    /// Changes settings by path, with `boss`'s approval if it is needed.
    void set(const FieldValues& values);

    std::optional<workflow::Session> boss;
    bool mustVerify = true;
};

inline std::vector<workflow::Target> one(std::int64_t id, std::optional<std::int64_t> version = {}) {
    return {{id, version}};
}

/// The refusal of an action on one item.
inline ErrorCode refusalOf(Result<workflow::Outcomes> outcomes) {
    return errorOf(workflow::only(std::move(outcomes))).code;
}

/// Such as "red 101201 -100.00 0.00": colour, account, debit and credit.
Lines linesOf(const Entries& entries);

} // namespace recondesk::test
