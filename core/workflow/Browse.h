#pragma once

#include "domain/Balances.h"
#include "domain/Pool.h"
#include "domain/Proposal.h"
#include "domain/Run.h"
#include "workflow/Session.h"

#include <span>

namespace recondesk::workflow {

/// A list is these ids, and its rows are fetched a page at a time with diffsById.
Result<std::vector<std::int64_t>> diffIds(Session& session, const DiffFilter& filter, DiffOrder order = {});
/// In the order of `ids`.
Result<std::vector<StoredDiff>> diffsById(Session& session, std::span<const std::int64_t> ids);
Result<PoolSummary> summarise(Session& session, const DiffFilter& filter);
/// Of a selection.
Result<PoolSummary> summarise(Session& session, std::span<const std::int64_t> ids);

/// A record with the row that it came from.
struct EvidenceRow : Evidence {
    std::string fileName;
    std::string localTime;                                  ///< In the feed's zone.
    std::vector<std::pair<std::string, std::string>> cells; ///< Every column's name and value.
};

struct DiffDetail {
    StoredDiff diff;
    std::vector<EvidenceRow>
        evidence;                   ///< By source, each one's lead first. Empty for a remainder whose records are gone.
    bool threeWay = false;          ///< The order system took part in the comparison.
    std::vector<StoredDiff> others; ///< The trade's other diffs, open or closed, oldest first.
    Run raisedBy;
    std::optional<Run> closedBy;
    std::vector<Proposal>
        proposals;                 ///< All that were made for its trade, oldest first. See Draft::diffIds for its own.
    std::vector<AuditRow> history; ///< Of the diff and of its own proposals, oldest first, with notes and attachments.
};

Result<DiffDetail> diffDetail(Session& session, std::int64_t id);

/// Replaced runs too; by day, then by age.
Result<std::vector<Run>> listRuns(Session& session, std::optional<std::int64_t> feedId = {});

struct RunDetail {
    Run run;
    std::vector<RunFile> files;
    std::vector<Proof> proofs;       ///< One per currency, as they stood when the day was run.
    std::vector<PeriodShift> shifts; ///< Into and out of its day, as they stand now.
};

Result<RunDetail> runDetail(Session& session, std::int64_t runId);
/// The trades behind one line of a proof.
Result<std::vector<ProofTrade>> proofTrades(Session& session, std::int64_t runId, Currency currency, ProofItem item);
/// All that the feed now knows of one of those trades.
Result<std::vector<EvidenceRow>> tradeEvidence(Session& session, std::int64_t feedId, const ProofTrade& trade);

/// A payment or one of its refunds, in one feed.
struct FoundTrade {
    std::int64_t feedId = 0;
    Subject subject;
    std::vector<EvidenceRow> evidence; ///< By source. Each record's origin has the day whose run took it.
    std::vector<StoredDiff> diffs;     ///< Open and closed, oldest first. With none, it matched or is in transit.
    bool inTransit = false;            ///< It waits for the next day's files.
};
/// An order, matched or not, from every feed and every day's current run. The number must be whole and exact.
Result<std::vector<FoundTrade>> findOrder(Session& session, const std::string& tradeNo);

} // namespace recondesk::workflow
