#pragma once

#include "domain/Proposal.h"
#include "store/Lists.h"

/// Proposals and their approvals. The writes belong inside a transaction.
namespace recondesk::store {

/// Stands for a trade, a setting or a user, each of which can have one live proposal.
using SubjectKey = std::int64_t;
SubjectKey tradeKey(std::int64_t feedId, const Subject& subject);
SubjectKey settingKey(const std::string& path);
SubjectKey userKey(std::int64_t userId);
/// Sorted.
std::vector<SubjectKey> subjectsOf(const Draft& draft);

struct SubjectUse {
    SubjectKey key = 0;
    std::int64_t proposalId = 0;
    bool live = false;
};
/// Oldest first.
Result<std::vector<SubjectUse>> usesOf(Database& database, std::span<const SubjectKey> keys);
/// The live proposals' ids.
Result<std::map<SubjectKey, std::int64_t>> liveSubjects(Database& database);

Result<> insertProposals(Database& database, std::span<const Proposal> proposals);
/// The hash that a Password proposal would set. It is dropped once the proposal is decided.
Result<> keepPasswordHash(Database& database, std::int64_t proposalId, const std::string& hash);
Result<std::string> passwordHashOf(Database& database, std::int64_t proposalId);

struct ProposalEdit {
    std::int64_t fromVersion = 0;
    std::size_t fromApprovals = 0;
    const Proposal* proposal = nullptr;
};
/// Each is a compare-and-set on a pending proposal.
Result<> saveProposals(Database& database, const std::map<std::int64_t, ProposalEdit>& edits);

/// Ids without a proposal are left out. A posted voucher's entries and corrections come from the journal.
Result<ById<Proposal>> findProposals(Database& database, std::span<const std::int64_t> ids);
/// In the order of `ids`.
Result<std::vector<Proposal>> proposalsById(Database& database, std::span<const std::int64_t> ids);
Result<std::vector<std::int64_t>> proposalIds(Database& database, const ProposalFilter& filter, ProposalOrder order);
Result<std::vector<std::int64_t>> overdueProposals(Database& database, Instant now, std::int64_t most);
/// The pending ones that this person neither proposed nor has approved.
Result<std::int64_t> countAwaiting(Database& database, std::int64_t userId);

} // namespace recondesk::store
