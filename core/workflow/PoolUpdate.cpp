#include "workflow/PoolUpdate.h"

#include "domain/Vectors.h"
#include "store/Journal.h"
#include "store/Movements.h"
#include "store/Schema.h"
#include "workflow/Ending.h"

namespace recondesk::workflow {
namespace {

AuditRow byRun(AuditAction action) {
    return {.rule = "run", .action = action};
}

Result<> voidProposals(Act& act, std::int64_t feedId, const PoolChanges& changes,
                       std::span<const std::int64_t> touched) {
    RD_TRY(const auto live, store::liveSubjects(act.database()));
    std::vector<std::int64_t> ids;
    const auto note = [&](const Subject& subject) {
        if (const auto found = live.empty() ? live.end() : live.find(store::tradeKey(feedId, subject));
            found != live.end()) {
            ids.push_back(found->second);
        }
    };
    for (const std::int64_t id : touched) {
        note(act.diff(id).subject);
    }
    for (const FoundDiff& found : changes.raised) {
        note(found.diff.subject);
    }
    for (const Correction& correction : changes.sighted) {
        note(correction.subject);
    }
    sortUnique(ids);
    RD_CHECK(act.loadProposals(ids));
    for (const std::int64_t id : ids) {
        // The cache also knows of those that this very act has decided.
        if (act.proposal(id).status == ProposalStatus::Pending) {
            endProposal(act, id, ProposalStatus::Void, byRun(AuditAction::Voided));
        }
    }
    return {};
}

Result<> raise(Act& act, const Finder& finder, std::int64_t feedId, std::int64_t firstId,
               const std::vector<FoundDiff>& raised) {
    if (raised.empty()) {
        return {};
    }
    std::vector<StoredDiff> diffs;
    std::vector<store::DiffGrounds> grounds;
    store::RaisedDigest digest;
    diffs.reserve(raised.size());
    for (const FoundDiff& found : raised) {
        StoredDiff& diff = diffs.emplace_back(StoredDiff{found.diff, firstId + std::ssize(diffs), feedId, finder.day});
        diff.raisedByRun = finder.runId;
        diff.keyHash = found.keyHash;
        diff.ticket.due = act.deadlines().of(diff.type());
        diff.fingerprint = found.grounds.fingerprint;
        grounds.emplace_back(diff.id, &found.grounds);
        digest.add(diff, stakeText(diff), diff.fingerprint);
    }
    const std::int64_t row = act.log({.rule = "run",
                                      .action = AuditAction::DiffsRaised,
                                      .object = AuditObject::Diff,
                                      .objectId = firstId,
                                      .label = diffs.size() == 1 ? diffs.front().subject.tradeNo : "",
                                      .changes = {{"count", "", std::to_string(diffs.size())},
                                                  {"run", "", std::to_string(finder.runId)},
                                                  {"digest", "", digest.finish()}}});
    for (std::size_t index = 0; index < diffs.size(); ++index) {
        diffs[index].raisedIn = row;
        if (raised[index].looped) {
            StoredDiff looped = act.remember(diffs[index]);
            looped.status = DiffStatus::Ticket;
            looped.ticket.looped = true;
            looped.ticket.priority = Priority::High;
            act.edit(std::move(looped), {.rule = "loop", .action = AuditAction::Looped});
        }
    }
    RD_CHECK(store::insertDiffs(act.database(), diffs));
    return store::insertGrounds(act.database(), finder.runId, grounds);
}

/// Evidence follows the files that now hold it. The version moves only if what it says has changed.
Result<> refresh(Act& act, const Finder& finder, const std::vector<PoolChanges::Standing>& standing) {
    std::vector<store::DiffGrounds> grounds;
    for (const auto& [id, newEvidence, now] : standing) {
        grounds.emplace_back(id, &now.grounds);
        if (newEvidence) {
            StoredDiff diff = act.diff(id);
            static_cast<Diff&>(diff) = now.diff;
            diff.fingerprint = now.grounds.fingerprint;
            act.edit(std::move(diff), byRun(AuditAction::EvidenceChanged));
        }
    }
    return store::replaceGrounds(act.database(), finder.runId, grounds);
}

/// A trade that was moved to another feed counts there until the feed that it left has dropped it.
Result<> rejudgePartners(Act& act, std::span<const Correction> sighted) {
    std::vector<std::int64_t> voucherIds;
    for (const Correction& correction : sighted) {
        if (correction.original && !correction.replacement) {
            voucherIds.push_back(correction.voucherId);
        }
    }
    RD_TRY(auto partners, store::correctionsOfVouchers(act.database(), voucherIds));
    std::erase_if(partners,
                  [](const Correction& each) { return !each.standing || each.original || !each.replacement; });
    return rejudge(act, partners);
}

Result<> storeRevision(Act& act, const Finder& finder, const FeedRevision& revision) {
    const PoolChanges& changes = revision.changes;
    RD_CHECK(store::replaceCarried(act.database(), revision.feedId, revision.keys, revision.carried));
    RD_CHECK(store::replaceKeyMovements(act.database(), revision.feedId, revision.keys, revision.movements));
    std::vector<std::int64_t> touched = eachOf(changes.closed, &PoolChanges::Closing::id);
    for (const PoolChanges::Standing& standing : changes.standing) {
        if (standing.newEvidence) {
            touched.push_back(standing.id);
        }
    }
    RD_CHECK(act.loadDiffs(touched));
    if (!std::ranges::all_of(touched, [&](std::int64_t id) { return isOpen(act.diff(id).status); })) {
        return fail(ErrorCode::Conflict);
    }
    RD_TRY(const std::int64_t firstId, store::takeIds(act.database(), "diffs", std::ssize(changes.raised)));
    RD_CHECK(voidProposals(act, revision.feedId, changes, touched));
    RD_CHECK(raise(act, finder, revision.feedId, firstId, changes.raised));
    for (const auto& [id, successor] : changes.closed) {
        StoredDiff diff = act.diff(id);
        diff.status = successor ? DiffStatus::Superseded : DiffStatus::FalseAlarm;
        diff.supersededBy = successor ? firstId + static_cast<std::int64_t>(*successor) : 0;
        diff.closedByRun = finder.isRunning ? finder.runId : 0;
        act.edit(std::move(diff), byRun(successor ? AuditAction::Superseded : AuditAction::FalseAlarm));
    }
    RD_CHECK(refresh(act, finder, changes.standing));
    RD_CHECK(store::saveSightings(act.database(), changes.sighted));
    return act.flush();
}

} // namespace

Result<> updatePool(Act& act, const Finder& finder, std::span<const FeedRevision> revisions) {
    std::vector<Correction> sighted;
    for (const FeedRevision& revision : revisions) {
        RD_CHECK(storeRevision(act, finder, revision));
        append(sighted, revision.changes.sighted);
    }
    return rejudgePartners(act, sighted);
}

Result<> rejudge(Act& act, std::int64_t feedId, std::vector<matching::KeyHash> keys) {
    sortUnique(keys);
    RD_TRY(const LedgerGroup group, LedgerGroup::of(act.database(), act.settings(), feedId));
    RD_TRY(const auto doubtful, doubtfulKeysOf(act.database(), group));
    Progress unwatched;
    const Judging judging{act.database(), group, keys, doubtful, 1, unwatched};
    RD_TRY(auto shares, judging.lookUp(keys));
    RD_TRY(const auto revisions, judging.revise(std::move(shares)));
    RD_CHECK(store::reviseFeeds(act.database(), eachOf(revisions, &FeedRevision::feedId)));
    const auto& runs = group.member(feedId).runs;
    return runs.empty() ? fail(ErrorCode::NotFound)
                        : updatePool(act, {runs.back().index.id, runs.back().day, false}, revisions);
}

Result<> rejudge(Act& act, std::span<const Correction> corrections) {
    std::map<std::int64_t, std::vector<matching::KeyHash>> keysByFeed;
    for (const Correction& correction : corrections) {
        keysByFeed[correction.feedId].push_back(correction.keyHash);
    }
    for (auto& [feedId, keys] : keysByFeed) {
        RD_CHECK(rejudge(act, feedId, std::move(keys)));
    }
    return {};
}

} // namespace recondesk::workflow
