#include "workflow/Proposing.h"

#include "domain/Vectors.h"
#include "store/DraftFields.h"
#include "store/PoolQueries.h"
#include "workflow/Dossier.h"
#include "workflow/Holding.h"
#include "workflow/Submitter.h"
#include "workflow/Unwinding.h"

namespace recondesk::workflow {
namespace {

template <typename T>
Result<T> inSnapshot(Session& session, const std::function<Result<T>(const Settings&)>& read) {
    std::optional<T> value;
    RD_CHECK(session.database().snapshot([&]() -> Result<> {
        RD_TRY(value, store::loadSettings(session.database()).and_then(read));
        return {};
    }));
    return std::move(*value);
}

Result<> checkCause(const std::string& cause, const Policy& policy) {
    std::vector<std::string> causes(builtInCauses.begin(), builtInCauses.end());
    append(causes, policy.moreCauses);
    std::string list;
    for (const std::string& each : causes) {
        list += (list.empty() ? "" : ", ") + each;
    }
    return std::ranges::contains(causes, cause) ? Result<>() : fail(ErrorCode::UnknownCause, {cause, list});
}

using Drafting = std::function<Result<Draft>(Dossier&, const StoredDiff&)>;

/// Submits a draft for each held diff, but for the closure of one with nothing at stake, which is done at once.
Result<Outcomes> settle(Act& act, Targets targets, const std::string& cause, const Drafting& drafting) {
    RD_CHECK(checkCause(cause, act.settings().policy));
    RD_CHECK(act.needNote());
    const auto ids = eachOf(targets, &Target::id);
    RD_CHECK(act.loadDiffs(ids));
    const auto held = eachOf(targets, [&](const Target& target) { return heldDiff(act, target); });
    std::vector<StoredDiff> diffs;
    for (const Result<StoredDiff>& diff : held) {
        if (diff) {
            diffs.push_back(*diff);
        }
    }
    Dossier dossier(act.database(), act.settings());
    RD_CHECK(dossier.load(diffs));
    auto drafts = eachOf(held, [&](const Result<StoredDiff>& diff) {
        return diff.and_then([&](const StoredDiff& each) { return drafting(dossier, each); });
    });
    std::vector<const Draft*> drafted;
    for (const Result<Draft>& draft : drafts) {
        if (draft) {
            drafted.push_back(&*draft);
        }
    }
    Submitter submitter(act, cause);
    RD_CHECK(submitter.prepare(drafted));
    RD_TRY(Outcomes outcomes, forEachItem(ids, [&](std::size_t index) -> Result<std::int64_t> {
               RD_TRY(Draft draft, std::move(drafts[index]));
               if (draft.kind != ProposalKind::Closure || held[index]->exposure != Exposure::None) {
                   return submitter.submit(std::move(draft), held[index]->subject.tradeNo);
               }
               RD_TRY(StoredDiff diff, heldDiff(act, targets[index]));
               diff.status = DiffStatus::Resolved;
               diff.ticket.rootCause = cause;
               act.edit(std::move(diff), {.action = AuditAction::Resolved});
               return 0;
           }));
    RD_CHECK(submitter.finish());
    return outcomes;
}

Result<std::int64_t> proposeDraft(Session& session, const Request& request, std::string asked,
                                  const std::function<Result<Draft>(Act&)>& drafting) {
    return Act::performOne(session, {Role::Operator, request, std::move(asked)}, [&](Act& act) -> Result<std::int64_t> {
        RD_CHECK(act.needNote());
        RD_TRY(const Draft draft, drafting(act));
        return submitOne(act, draft, draft.subject.tradeNo);
    });
}

} // namespace

Result<DraftedFix> draftFix(Session& session, std::int64_t diffId, const FixOptions& options) {
    return inSnapshot<DraftedFix>(session, [&](const Settings& settings) -> Result<DraftedFix> {
        RD_TRY(const auto diffs, store::diffsById(session.database(), {&diffId, 1}));
        if (!isOpen(diffs.front().status)) {
            return fail(ErrorCode::DiffClosed);
        }
        Dossier dossier(session.database(), settings);
        RD_CHECK(dossier.load(diffs));
        return dossier.draftFix(diffs.front(), options);
    });
}

Result<Outcomes> propose(Session& session, Targets diffs, const FixOptions& options, const std::string& cause,
                         const Request& request) {
    const Terms terms{Role::Operator, request, store::packed(std::string("propose"), diffs, options, cause)};
    return Act::perform(session, terms, [&](Act& act) {
        return settle(act, diffs, cause, [&](Dossier& dossier, const StoredDiff& diff) {
            return dossier.draftFix(diff, options).transform(partOf(&DraftedFix::draft));
        });
    });
}

Result<Outcomes> closeDiffs(Session& session, Targets diffs, const std::string& cause, const Request& request) {
    const Terms terms{Role::Operator, request, store::packed(std::string("close"), diffs, cause)};
    return Act::perform(session, terms, [&](Act& act) { return settle(act, diffs, cause, &Dossier::draftClosure); });
}

Result<Draft> draftCancellation(Session& session, std::int64_t voucherId) {
    return inSnapshot<Draft>(
        session, [&](const Settings& settings) { return cancellationOf(session.database(), settings, voucherId); });
}

Result<std::int64_t> proposeCancellation(Session& session, std::int64_t voucherId, const Request& request) {
    return proposeDraft(session, request, store::packed(std::string("cancel"), voucherId),
                        [&](Act& act) { return cancellationOf(act.database(), act.settings(), voucherId); });
}

Result<Draft> draftClearing(Session& session, std::span<const std::int64_t> itemIds, const std::string& account) {
    return inSnapshot<Draft>(session, [&](const Settings& settings) {
        return clearingOf(session.database(), settings, {itemIds.begin(), itemIds.end()}, account);
    });
}

Result<std::int64_t> proposeClearing(Session& session, std::span<const std::int64_t> itemIds,
                                     const std::string& account, const Request& request) {
    return proposeDraft(session, request, store::packed(std::string("clear"), itemIds, account), [&](Act& act) {
        return clearingOf(act.database(), act.settings(), {itemIds.begin(), itemIds.end()}, account);
    });
}

} // namespace recondesk::workflow
