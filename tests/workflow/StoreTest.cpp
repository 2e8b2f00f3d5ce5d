#include "domain/Parallel.h"
#include "store/Bytes.h"
#include "store/Inputs.h"
#include "support/Workspace.h"

namespace recondesk::test {

using workflow::Session;

class Store : public OnEachDatabase {};
ON_EACH_DATABASE(Store);

TEST_P(Store, SignsInAndChecksRoles) {
    must(workflow::addUser(*session, " 陈静 ", "auditor's word", {Role::Auditor}));
    EXPECT_EQ(errorOf(workflow::addUser(*session, "陈静", password, {Role::Admin})).code, ErrorCode::NameTaken);
    EXPECT_EQ(errorOf(workflow::addUser(*session, "x", "short", {Role::Admin})).code, ErrorCode::PasswordTooShort);
    EXPECT_EQ(errorOf(workflow::addFeed(*session, "a\nb")).code, ErrorCode::BadName);
    EXPECT_EQ(errorOf(Session::signIn(location, "陈静", password)).code, ErrorCode::SignInFailed);
    EXPECT_EQ(errorOf(Session::signIn(location, "nobody", "")).code, ErrorCode::SignInFailed);

    Session auditor = must(Session::signIn(location, "陈静", "auditor's word"));
    EXPECT_EQ(errorOf(workflow::reconcile(auditor, request(14, {}, {}), progress)).code, ErrorCode::RoleNeeded);
    EXPECT_EQ(errorOf(workflow::addFeed(auditor, "f")).code, ErrorCode::RoleNeeded);
    EXPECT_EQ(errorOf(workflow::addUser(auditor, "u", password, {Role::Admin})).code, ErrorCode::RoleNeeded);
    EXPECT_EQ(must(workflow::listFeeds(auditor)).at(0).name, "微信 😀");
    EXPECT_TRUE(must(session->database().first("SELECT password_hash FROM users", {}, &store::Row::text))
                    .starts_with("$argon2id$"));
}

TEST_P(Store, LeavesAnExistingOrNewerWorkspaceAlone) {
    EXPECT_EQ(errorOf(Session::create(location, "other", password)).code, ErrorCode::WorkspaceExists);
    must(session->database().execute("UPDATE recondesk_counters SET counted = 999 WHERE name = 'format'"));
    const Error error = errorOf(Session::signIn(location, "admin", password));
    EXPECT_EQ(error.code, ErrorCode::WorkspaceTooNew);
    EXPECT_EQ(message(error).find("tester:"), std::string::npos);
}

TEST_P(Store, KeepsKeysAndAmountsExact) {
    run(14, {"007 1 14T10:00", "abc 1 14T10:00", "😀'%? 90071992547409.93 14T10:00"},
        {"7 1 14T10:00", "ABC 1 14T10:00"});
    EXPECT_EQ(open(), (Lines{"007 E3 missing channel -1.00", "7 E3 missing ledger 1.00", "ABC E3 missing ledger 1.00",
                             "abc E3 missing channel -1.00", "😀'%? E3 missing channel -90071992547409.93"}));
    EXPECT_EQ(must(workflow::summarise(*session, DiffFilter{})).stakes.at(0).shortMinor, -9007199254741193);
    EXPECT_EQ(diffs({.text = "aB"}).size(), 2U);
    EXPECT_EQ(diffs({.text = "'%"}).size(), 1U);
    EXPECT_EQ(diffs({.text = "_"}).size(), 0U);
}

TEST_P(Store, FiltersSortsAndGroupsThePool) {
    run(14, {"A 1 14T10:00 NEW", "B 2 14T10:00 NEW", "C 3 14T10:00 new", "D 50 14T10:00"},
        {"A 1 14T10:00", "B 2 14T10:00", "C 3.5 14T10:00"});
    run(15, {}, {"E 9 15T10:00"});
    const PoolSummary summary = must(workflow::summarise(*session, DiffFilter{}));
    EXPECT_EQ(summary.countByType, (std::array<std::int64_t, 5>{1, 3, 2, 0, 0}));
    EXPECT_EQ(summary.stakes.at(0).longMinor, 950);
    EXPECT_EQ(summary.causes.at(0).cause, (Cause{Reason::UnmappedStatus, {Source::Ledger}, "NEW"}));
    EXPECT_EQ(diffs({.cause = summary.causes.at(0).cause}).size(), 2U);
    EXPECT_EQ(diffs({.types = {DiffType::E1, DiffType::E3}, .to = september(14)}).size(), 2U);
    EXPECT_EQ(diffs({}, {DiffOrder::By::Stake, true}).at(0).subject.tradeNo, "D");
    EXPECT_EQ(diffs({}, {DiffOrder::By::Day, true}).at(0).subject.tradeNo, "E");
    for (const auto by : {DiffOrder::By::Type, DiffOrder::By::Status, DiffOrder::By::Feed}) {
        EXPECT_EQ(diffs({}, {by}).at(0).subject.tradeNo, by == DiffOrder::By::Type ? "C" : "A");
    }
    const auto ids = must(workflow::diffIds(*session, {.text = "c"}));
    EXPECT_EQ(must(workflow::summarise(*session, ids)).count, 2);
    EXPECT_EQ(must(workflow::diffDetail(*session, ids.at(0))).others.at(0).id, ids.at(1));
}

TEST_P(Store, KeepsEachInputWholeUnderItsHash) {
    const Lines rows(9000, "A 1 14T10:00 CLOSED");
    const RunFile file = must(workflow::runDetail(*session, run(14, rows, rows).run.id)).files.at(0);
    std::string bytes;
    must(must(store::openInput(session->database(), file.sha256))->append(0, file.size, bytes));
    EXPECT_EQ(bytes, plainFile(rows));
    EXPECT_EQ(file.sha256, store::Sha256().add(bytes).finish());
    EXPECT_EQ(store::Sha256().add("abc").finish().substr(0, 16), "ba7816bf8f01cfea");
    EXPECT_EQ(rowCounts().at("inputs"), 1);
}

TEST_P(Store, StoresNothingOfABadOrCancelledRun) {
    const auto before = rowCounts();
    EXPECT_EQ(errorOf(workflow::reconcile(*session, request(14, {"A 1 14T10:00"}, {"A x 14T10:00"}), progress)).line,
              2);
    progress.cancel();
    EXPECT_EQ(errorOf(workflow::reconcile(*session, request(14, {"A 1 14T10:00"}, {}), progress)).code,
              ErrorCode::Cancelled);
    EXPECT_EQ(rowCounts(), before);
}

TEST_P(Store, CommitsARunWholeOrNotAtAll) {
    run(14, {"A 1 14T10:00", "B 1 14T10:00"}, {});
    const auto rerun = request(14, {"A 2 14T10:00", "C 1 14T23:59:59"}, {"D 1 14T10:00"});
    const auto before = rowCounts();
    const Lines openBefore = open();
    store::Database& database = session->database();
    const bool postgres = GetParam() == store::Engine::Postgres;
    if (postgres) {
        must(database.execute(
            "CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE ''full''; END'"));
    }
    const char* refusal =
        std::array{"BEGIN SELECT RAISE(ABORT, 'full'); END", "EXECUTE FUNCTION refuse()", "SIGNAL SQLSTATE '45000'"}.at(
            static_cast<std::size_t>(GetParam()));
    for (const std::string table : {"inputs", "input_blocks", "runs", "run_files", "run_lists", "proofs", "proof_lines",
                                    "key_prints", "key_places", "diffs", "diff_evidence", "carried"}) {
        must(database.execute("CREATE TRIGGER broken BEFORE INSERT ON " + table + " FOR EACH ROW " + refusal));
        EXPECT_EQ(errorOf(workflow::reconcile(*session, rerun, progress)).code, ErrorCode::Database) << table;
        must(database.execute("DROP TRIGGER broken" + (postgres ? " ON " + table : "")));
        EXPECT_EQ(rowCounts(), before) << table;
        EXPECT_EQ(open(), openBefore) << table;
    }
    must(workflow::reconcile(*session, rerun, progress));
    EXPECT_EQ(open(), (Lines{"A E3 missing channel -2.00", "D E3 missing ledger 1.00"}));
}

TEST_P(Store, RunsAtTheSameMomentEndAsIfInTurn) {
    const std::array requests{request(14, {"A 1 14T23:00"}, {}), request(15, {}, {"A 1 15T01:00"}),
                              request(16, {}, {"A 1 16T01:00"}), request(14, {"A 1 14T23:00"}, {})};
    must(forEachIndex(requests.size(), requests.size(), [&](std::size_t index, unsigned) -> Result<> {
        RD_TRY(Session own, Session::resume(session->pass()));
        Progress ownProgress;
        RD_CHECK(workflow::reconcile(own, requests.at(index), ownProgress));
        return {};
    }));
    EXPECT_EQ(open(), (Lines{"A E3 duplicate channel 1.00", "A E4 cross_day"}));
    EXPECT_EQ(rowCounts().at("runs"), 3);
}

TEST(Location, IsNotOpenedUnlessItIsAWorkspace) {
    const Folder folder;
    const std::string text = plainFile(Lines(100, "A 1 14T10:00"));
    const std::string path = folder.write("ledger.csv", text);
    EXPECT_EQ(errorOf(Session::signIn(path, "a", "b")).code, ErrorCode::NotAWorkspace);
    EXPECT_EQ(errorOf(Session::create(path, "a", "long enough")).code, ErrorCode::WorkspaceExists);
    EXPECT_EQ(contentOf(path), text);
    EXPECT_EQ(errorOf(Session::signIn(folder.path("none"), "a", "b")).code, ErrorCode::WorkspaceMissing);
}

} // namespace recondesk::test
