#include "support/Office.h"
#include "workflow/Act.h"

namespace recondesk::test {
namespace {

using namespace workflow;

/// Where a diff stands. "Mine" is held, or proposed, by the person who then acts.
enum class Stage : std::uint8_t {
    New,
    AutoFixing,
    Ticket,
    Mine,
    Theirs,
    MyProposal,
    TheirProposal,
    AutoFixed,
    Resolved,
    Corrected,
    FalseAlarm,
    Superseded,
};
constexpr std::size_t stageCount = 12;

struct Case {
    std::int64_t diffId = 0;
    std::int64_t proposalId = 0;
};

struct Action {
    std::string name;
    std::function<Result<Outcomes>(Session&, const Case&)> perform;
    /// A word for each stage: the diff's status afterwards, "=" for the same, or the refusal.
    std::string forOperator;
    std::string forSupervisor = forOperator;
};

const std::map<std::string, ErrorCode> refusals{
    {"ROLE", ErrorCode::RoleNeeded}, {"OFF", ErrorCode::UserDisabled},    {"LATE", ErrorCode::Overtaken},
    {"FREE", ErrorCode::NotClaimed}, {"HELD", ErrorCode::HeldByOther},    {"WAIT", ErrorCode::AwaitsApproval},
    {"OWN", ErrorCode::OwnProposal}, {"NOTMINE", ErrorCode::NotProposer}, {"NONE", ErrorCode::NotFound}};

std::string everywhere(const std::string& word) {
    std::string words;
    for (std::size_t stage = 0; stage < stageCount; ++stage) {
        words += word + ' ';
    }
    return words;
}

std::vector<Action> actions(const std::string& attachment) {
    const std::string closed = " LATE LATE LATE LATE LATE";
    const std::string taken = "in_progress in_progress in_progress ";
    const std::string none = "NONE NONE NONE NONE NONE ";
    const std::string decided = " NONE LATE LATE LATE LATE";
    const Request why{"why"};
    return {
        {"claim", [](Session& by, const Case& at) { return claim(by, one(at.diffId)); },
         taken + "= HELD WAIT WAIT" + closed},
        {"assign", [](Session& by, const Case& at) { return assign(by, one(at.diffId), 2); },
         taken + "= HELD WAIT WAIT" + closed, taken + "= = WAIT WAIT" + closed},
        {"hand back", [](Session& by, const Case& at) { return handBack(by, one(at.diffId)); },
         "FREE FREE FREE ticket HELD WAIT WAIT" + closed, "FREE FREE FREE ticket ticket WAIT WAIT" + closed},
        {"prioritise", [](Session& by, const Case& at) { return prioritise(by, one(at.diffId), Priority::High); },
         "= = = = = = =" + closed},
        {"note", [=](Session& by, const Case& at) { return addNote(by, one(at.diffId), why); }, everywhere("=")},
        {"attach",
         [=](Session& by, const Case& at) {
             return attach(by, at.diffId, attachment).transform([] { return Outcomes(1); });
         },
         everywhere("=")},
        {"propose", [=](Session& by, const Case& at) { return propose(by, one(at.diffId), {}, "other", why); },
         "FREE FREE FREE awaiting_approval HELD WAIT WAIT" + closed},
        {"close", [=](Session& by, const Case& at) { return closeDiffs(by, one(at.diffId), "other", why); },
         "FREE FREE FREE awaiting_approval HELD WAIT WAIT" + closed},
        {"approve", [](Session& by, const Case& at) { return approve(by, {&at.proposalId, 1}); }, everywhere("ROLE"),
         none + "OWN corrected" + decided},
        {"reject", [=](Session& by, const Case& at) { return reject(by, {&at.proposalId, 1}, why); },
         everywhere("ROLE"), none + "OWN in_progress" + decided},
        {"withdraw", [](Session& by, const Case& at) { return withdraw(by, {&at.proposalId, 1}); },
         none + "in_progress NOTMINE" + decided},
    };
}

class Life : public Office {
protected:
    /// The statuses that only an automatic handler gives.
    void moveByRule(std::int64_t id, DiffStatus status) {
        must(Act::performOne(*session, {}, [&](Act& act) -> Result<std::int64_t> {
            RD_CHECK(act.loadDiffs({&id, 1}));
            StoredDiff diff = act.diff(id);
            diff.status = status;
            act.edit(diff, {.rule = "run", .action = AuditAction::Resolved});
            return 0;
        }));
    }

    Case bringTo(Stage stage, std::int64_t id, Session& actor) {
        if (stage == Stage::AutoFixing || stage == Stage::AutoFixed) {
            moveByRule(id, stage == Stage::AutoFixing ? DiffStatus::AutoFixing : DiffStatus::AutoFixed);
        }
        if (stage < Stage::Ticket || stage == Stage::AutoFixed) {
            return {id};
        }
        Session& holder = stage == Stage::Mine || stage == Stage::MyProposal ? actor : *session;
        must(only(claim(holder, one(id))));
        if (stage == Stage::Ticket) {
            must(only(handBack(holder, one(id))));
        }
        if (stage < Stage::MyProposal) {
            return {id};
        }
        const Case made{id, must(only(stage == Stage::Resolved ? closeDiffs(holder, one(id), "other", {"why"})
                                                               : propose(holder, one(id), {}, "other", {"why"})))};
        if (stage == Stage::Resolved || stage == Stage::Corrected) {
            approved(made.proposalId);
        }
        return made;
    }

    /// A diff for each stage, `rounds` times over.
    std::vector<Case> prepare(std::size_t rounds, Session& actor) {
        Lines ledger;
        Lines channel;
        Lines corrected;
        for (std::size_t index = 0; index < rounds * stageCount; ++index) {
            const auto stage = static_cast<Stage>(index % stageCount);
            const std::string trade = std::to_string(1000 + index);
            ledger.push_back(trade + " 10 14T10:00");
            channel.push_back(trade + " 12 14T10:00");
            corrected.push_back(trade +
                                (stage == Stage::FalseAlarm   ? " 12"
                                 : stage == Stage::Superseded ? " 11"
                                                              : " 10") +
                                " 14T10:00");
        }
        run(14, ledger, channel);
        std::vector<Case> cases;
        for (const StoredDiff& diff : diffs({})) {
            cases.push_back(bringTo(static_cast<Stage>(cases.size() % stageCount), diff.id, actor));
        }
        run(14, corrected, channel);
        return cases;
    }

    void checkEveryPair(Role role, bool disabled = false) {
        Session actor = hire("actor", {Role::Operator, Role::Auditor});
        const std::vector<Action> all = actions(folder.write("receipt.txt", "paid"));
        const std::vector<Case> cases = prepare(all.size(), actor);
        // The session stays open, so this also shows that a change of roles binds it.
        if (const std::int64_t id = must(changeAccess(*session, actor.user().id, {role}, disabled)); id != 0) {
            approved(id);
        }
        auto at = cases.begin();
        for (const Action& action : all) {
            const bool adminsOwn = role == Role::Admin && action.name == "withdraw";
            std::istringstream words(disabled                              ? everywhere("OFF")
                                     : role == Role::Supervisor            ? action.forSupervisor
                                     : role == Role::Operator || adminsOwn ? action.forOperator
                                                                           : everywhere("ROLE"));
            for (std::size_t stage = 0; stage < stageCount; ++stage, ++at) {
                std::string word;
                words >> word;
                SCOPED_TRACE(action.name + " at stage " + std::to_string(stage) + " should give " + word);
                const StoredDiff before = diffById(at->diffId);
                const auto result = only(action.perform(actor, *at));
                const StoredDiff after = diffById(at->diffId);
                if (refusals.contains(word)) {
                    EXPECT_TRUE(!result && result.error().code == refusals.at(word))
                        << (result ? "done" : message(result.error()));
                    EXPECT_EQ(ticketValues(after), ticketValues(before));
                } else {
                    EXPECT_TRUE(result) << message(result.error());
                    const auto released = adminsOwn ? "ticket" : word;
                    EXPECT_EQ(codeOf(after.status), word == "=" ? codeOf(before.status) : released);
                }
            }
        }
        for (std::size_t stage = 7; stage < stageCount; ++stage) {
            EXPECT_EQ(diffById(cases.at(stage).diffId).status, static_cast<DiffStatus>(stage - 2));
        }
    }
};
ON_EACH_DATABASE(Life);

} // namespace

TEST_P(Life, EveryActionOnEveryStatusByAnOperator) {
    checkEveryPair(Role::Operator);
}

TEST_P(Life, EveryActionOnEveryStatusByASupervisor) {
    checkEveryPair(Role::Supervisor);
}

TEST_P(Life, EveryActionOnEveryStatusByAnAuditor) {
    checkEveryPair(Role::Auditor);
}

TEST_P(Life, EveryActionOnEveryStatusByAnAdmin) {
    checkEveryPair(Role::Admin);
}

TEST_P(Life, EveryActionOnEveryStatusByADisabledSupervisor) {
    checkEveryPair(Role::Supervisor, true);
}

} // namespace recondesk::test
